// Package search finds the best move by iterative deepening. It uses integers
// alone, so that a search bounded by nodes plays alike on every machine.
package search

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"github.com/dam/dam/pkg/ai/internal/endgame"
	"github.com/dam/dam/pkg/internal/bitboard"
)

// Scores are in hundredths of a man, for the side to move. A win is worth less
// for each ply that it takes.
const (
	Win      = 10000
	tableWin = 9000 // reaching an ending that the tables say is won
	proven   = 8000
)

const (
	maxPly   = 120
	maxMoves = 128
	// checkNodes is how often the clock is read: about every 0.1 ms.
	checkNodes = 512
	// tieBreakNodes bounds the search among moves that the tables find equal.
	tieBreakNodes = 5000
	// never is a count of nodes that no search reaches.
	never = math.MaxInt
)

// Limits bounds a search, and says how it errs. The zero value is full strength
// without end, but also without the endgame tables.
type Limits struct {
	Depth, Nodes int
	// Reserve is more nodes, for when the mover is behind or may be about to fall behind.
	Reserve int
	// TablePieces is the most pieces for which the endgame tables are used, if they have as many.
	TablePieces int
	// Blind judges a board even while a capture is due.
	Blind bool
	// Hasty trusts a clear lead after a shallow search. That reaches deeper
	// in the same time, but can hide the refutation of a slow sacrifice.
	Hasty bool
	// Noise is the most by which a board is misjudged.
	Noise int
	// Variety makes any move as likely as the best, if it is behind by less than this.
	Variety int
	// Whim favours each move by a small amount of its own, to vary among equals at no cost in nodes.
	Whim bool
	// Opening lets the whims be large even when the mover is not ahead.
	Opening bool
	// Seed picks the noise and the whims, and among the moves that Variety allows.
	Seed uint64
}

// Result is the outcome of a search.
type Result struct {
	Move                bitboard.Move
	Score, Depth, Nodes int
}

// Proven reports whether score is a sure win or loss.
func Proven(score int) bool { return score >= proven || score <= -proven }

// Searcher searches one board at a time, and learns from each for the next.
type Searcher struct {
	Knowledge
	judged  []judged
	table   table
	history [2]history
	oracle  endgame.Oracle
	stack   [maxPly]frame
	line    [maxPly]uint64 // the hashes from the root down

	ctx              context.Context
	limits           Limits
	ration           endgame.Ration
	nodes, nextCheck int
	earlierNodes     int
	stopped          bool
	meetingThreat    bool
}

// New returns a Searcher whose hash table suits searches of about this many nodes.
func New(k Knowledge, nodes int) *Searcher {
	const maxBuckets = 8 << 20 / 16
	return &Searcher{
		Knowledge: k,
		oracle:    endgame.Oracle{Tables: k.Tables},
		ration:    endgame.Ration{Tables: k.Tables},
		judged:    make([]judged, min(nodes+1, maxJudged)),
		table:     table{buckets: make([][2]entry, min(nodes/8+64, maxBuckets))},
	}
}

// Search returns the best of moves, which are legal on b, when quiet plies have
// passed since the last capture. It always finishes the first ply, even when
// ctx has ended.
func (s *Searcher) Search(ctx context.Context, b bitboard.Board, quiet int, moves []bitboard.Move, limits Limits) Result {
	s.begin(ctx, limits)
	s.ration = endgame.Ration{Tables: s.Tables}
	if b.Pieces() > s.limits.TablePieces {
		return root{s, b, quiet, slices.Clone(moves), 0}.choose()
	}

	// The tables choose. Among their equals the evaluation picks the move that
	// presses hardest, in case the opponent is not perfect.
	moves = s.oracle.BestMoves(b, moves, s.outOfTime)
	s.limits.TablePieces, s.limits.Nodes, s.limits.Reserve = 0, min(s.limits.Nodes, tieBreakNodes), 0
	if len(moves) == 1 {
		s.limits.Depth = 1
	}
	result := root{s, b, quiet, moves, 0}.choose()
	result.Score = s.solvedScore(b, result.Move, quiet)
	return result
}

func (s *Searcher) begin(ctx context.Context, limits Limits) {
	limits.Depth, limits.Nodes = cmp.Or(limits.Depth, maxDepth), cmp.Or(limits.Nodes, never)
	limits.TablePieces = min(limits.TablePieces, s.Tables.Pieces())
	s.ctx, s.limits = ctx, limits
}

// solvedScore returns the score of m on a board that is in the tables.
func (s *Searcher) solvedScore(b bitboard.Board, m bitboard.Move, quiet int) int {
	return -tableWin * int(s.oracle.Result(b.Play(m), m.QuietAfter(quiet)))
}

// Work returns the nodes of all searches so far, and the unpacking of tables
// since the last [Searcher.Search], counted as the nodes that would take as long.
func (s *Searcher) Work() int { return s.earlierNodes + s.nodes + s.ration.Cost() }

// outOfTime reads the deadline itself, since a busy thread may delay the context's timer.
func (s *Searcher) outOfTime() bool {
	deadline, timed := s.ctx.Deadline()
	return s.ctx.Err() != nil || timed && !time.Now().Before(deadline)
}

func (s *Searcher) mustStop() bool {
	s.stopped = s.nodes >= s.limits.Nodes || s.outOfTime()
	if !s.stopped {
		s.nextCheck = min(s.nodes+checkNodes, s.limits.Nodes)
	}
	return s.stopped
}

// Expected returns the move that the last search found best on b, if it has one.
func (s *Searcher) Expected(b bitboard.Board) (bitboard.Move, bool) {
	moves := b.AppendMoves(nil)
	if len(moves) == 1 {
		return moves[0], true
	}
	if slot, found := s.table.find(hash(b)); found && slot.bestIndex() < len(moves) {
		return moves[slot.bestIndex()], true
	}
	return bitboard.Move{}, false
}
