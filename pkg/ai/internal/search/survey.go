package search

import (
	"context"
	"slices"

	"github.com/dam/dam/pkg/ai/internal/endgame"
	"github.com/dam/dam/pkg/internal/bitboard"
	"github.com/dam/dam/pkg/rules"
)

// Option is one legal move, as [Searcher.Survey] finds it.
type Option struct {
	Score, Depth int
	// Line is the move and the play that follows. Unless the game ends first, it
	// holds the reply, and it never stops while a capture is due.
	Line []bitboard.Move
}

// linePlies is where a line is cut, once its captures are played out.
const linePlies = 16

// Survey searches every legal move of b to the same depth, so that their scores
// can be compared. It returns them in the order of [bitboard.Board.AppendMoves].
// Surveys share one ration of the endgame tables, with each other and the last search.
func (s *Searcher) Survey(ctx context.Context, b bitboard.Board, quiet, nodes int) []Option {
	s.begin(ctx, Limits{Nodes: nodes, TablePieces: endgame.MaxPieces})
	solved := b.Pieces() <= s.Tables.Pieces()
	if solved { // the search has only to find the lines
		s.limits.Nodes = min(nodes, 4*tieBreakNodes)
	}
	r := root{s, b, quiet, b.AppendMoves(nil), 0}
	options := r.survey()
	for i, m := range r.moves {
		if solved {
			options[i].Score = settle(s.solvedScore(b, m, quiet), options[i].Score)
		}
		options[i].Line = s.complete(b, quiet, options[i].Line)
	}
	return options
}

// settle joins the tables' score for a move to the search's, so that a win or
// loss that the search has seen counts as sooner than one that it has not.
func settle(solved, searched int) int {
	switch {
	case solved > 0:
		return max(searched, proven)
	case solved < 0:
		return min(searched, -proven)
	}
	return 0
}

// survey returns the options of the last depth that it finishes.
func (r root) survey() []Option {
	r.reset()
	options := make([]Option, len(r.moves))
	for depth := 1; depth <= maxDepth; depth++ {
		deeper := slices.Clone(options)
		for i, m := range r.moves {
			if last := options[i].Score; pliesToProof(last) >= depth {
				deeper[i] = Option{r.exactScore(m, last, depth), depth, r.expectedLine(m, depth)}
			}
			if r.stopped {
				return options
			}
		}
		options = deeper
		// The next depth would take about as much as all those before it.
		if r.mustStop() || r.nodes > r.limits.Nodes*3/5 {
			break
		}
	}
	return options
}

// exactScore looks near the expected score first, and further out until it finds m's.
func (r root) exactScore(m bitboard.Move, expected, depth int) int {
	for width := 2 * aspiration; ; width *= 4 {
		low, high := max(expected-width, -Win), min(expected+width, Win)
		expected = r.score(m, low, high, depth)
		if r.stopped || low < expected && expected < high {
			return expected
		}
	}
}

// expectedLine reads the play after m from the hash table, as far as it was searched.
func (r root) expectedLine(m bitboard.Move, depth int) (line []bitboard.Move) {
	b, quiet := r.board, r.quiet
	for known := true; known && depth > 0 && quiet < rules.DrawPlies && len(line) < linePlies; m, known = r.Expected(b) {
		if m.Taken == 0 {
			depth--
		}
		line, b, quiet = append(line, m), b.Play(m), m.QuietAfter(quiet)
	}
	return line
}

// complete adds the reply and the captures that line lacks. Within the endgame
// tables it also replaces a move that would throw the result away.
func (s *Searcher) complete(b bitboard.Board, quiet int, line []bitboard.Move) []bitboard.Move {
	s.stopped, s.nextCheck = false, never
	for ply := 1; ; ply++ {
		b, quiet = b.Play(line[ply-1]), line[ply-1].QuietAfter(quiet)
		moves := s.soundMoves(b)
		switch {
		case len(moves) == 0 || quiet >= rules.DrawPlies:
			return line[:ply]
		case ply < len(line) && slices.Contains(moves, line[ply]):
		case ply == 1 || b.CanCapture():
			line = append(line[:ply], s.glance(b, quiet, moves))
		default:
			return line[:ply]
		}
	}
}

// soundMoves returns the moves of b, without those that the tables know to be worse.
func (s *Searcher) soundMoves(b bitboard.Board) []bitboard.Move {
	moves := b.AppendMoves(nil)
	if len(moves) > 1 && b.Pieces() <= s.Tables.Pieces() {
		return s.Tables.SoundMoves(b, moves)
	}
	return moves
}

// glance returns the best of moves when only the captures are played out.
func (s *Searcher) glance(b bitboard.Board, quiet int, moves []bitboard.Move) bitboard.Move {
	best, alpha := moves[0], -Win
	for _, m := range moves {
		if score := -s.quiesce(b.Play(m), -Win, -alpha, 1, m.QuietAfter(quiet)); score > alpha {
			best, alpha = m, score
		}
	}
	return best
}
