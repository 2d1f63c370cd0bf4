package train

import (
	"context"
	"math/bits"
	"math/rand/v2"

	"github.com/dam/dam/pkg/ai/internal/endgame"
	"github.com/dam/dam/pkg/ai/internal/eval"
	"github.com/dam/dam/pkg/ai/internal/search"
	"github.com/dam/dam/pkg/internal/bitboard"
	"github.com/dam/dam/pkg/rules"
)

const (
	// A game is cut short once it is decided, or has become a level shuffle.
	decidedScore = 130
	// One game in playedOutShare goes on further, to teach how a win is finished.
	playedOutShare = 6
	playedOutScore = 350
	levelScore     = 12
	shufflePlies   = 16
	// maxSampleQuiet keeps out labels that the nearing draw has shrunk.
	maxSampleQuiet = 24
	maxOpeningEdge = 110
	// One move in strayShare may stray, so that the samples cover what a search meets.
	strayShare = 4
	variety    = 8
)

// openingEnd is the number of pieces at which a game of openings is cut short.
const openingEnd = 14

// Terms says how games are played and labelled.
type Terms struct {
	// Nodes is the search for each move.
	Nodes int
	// A label is the mean of the scores from there on, each ply weighing Lambda times the one before.
	Lambda float64
	// Openings keeps to full boards, as real games begin, and stops before the ending.
	Openings bool
	Seed     uint64
}

// SelfPlay plays games against itself. The same arguments give the same games.
type SelfPlay struct {
	Terms
	searcher *search.Searcher
	random   *rand.Rand
}

// NewSelfPlay returns a player with these weights.
func NewSelfPlay(weights *eval.Weights, terms Terms) *SelfPlay {
	k := search.Knowledge{Weights: weights, Tables: search.Embedded().Tables}
	k.Tables.KeepUnpacked()
	return &SelfPlay{terms, search.New(k, 8*terms.Nodes), rand.New(rand.NewPCG(terms.Seed, 0))}
}

// Game plays one game, and returns its labelled quiet boards.
func (p *SelfPlay) Game(ctx context.Context) []Sample {
	type turn struct {
		board    bitboard.Board
		score    int
		searched bool
		sampled  bool
	}
	var turns []turn
	decided := decidedScore
	if p.random.IntN(playedOutShare) == 0 {
		decided = playedOutScore
	}
	b, quiet, last := p.opening(), 0, 0
	for {
		moves := b.AppendMoves(nil)
		if score, over := p.finalScore(b, quiet, len(moves)); over {
			last = score
			break
		}
		t, move := turn{board: b}, moves[0]
		if len(moves) > 1 {
			found := p.searcher.Search(ctx, b, quiet, moves, p.limits())
			move, last = found.Move, found.Score
			t.score, t.searched, t.sampled = last, true, move.Taken == 0 && quiet <= maxSampleQuiet
			edge := max(last, -last)
			shuffling := edge < levelScore && quiet > shufflePlies && b.Kings != 0
			lopsided := edge > maxOpeningEdge && len(turns) < 2
			if edge > decided || shuffling || lopsided || p.Openings && b.Pieces() <= openingEnd {
				break
			}
		}
		turns = append(turns, t)
		b, quiet = b.Play(move), move.QuietAfter(quiet)
	}

	var samples []Sample
	expected := expectation(float64(last))
	for i := len(turns) - 1; i >= 0; i-- {
		t := turns[i]
		expected = 1 - expected
		if t.searched {
			expected = p.Lambda*expected + (1-p.Lambda)*expectation(float64(t.score))
		}
		if t.sampled {
			samples = append(samples, Sample{t.board, float32(expected)})
		}
	}
	return samples
}

func (p *SelfPlay) limits() search.Limits {
	limits := search.Limits{Nodes: p.Nodes, TablePieces: endgame.MaxPieces, Hasty: true}
	if p.random.IntN(strayShare) == 0 {
		limits.Variety, limits.Seed = variety, p.random.Uint64()
	}
	return limits
}

func (p *SelfPlay) finalScore(b bitboard.Board, quiet, moves int) (score int, over bool) {
	switch {
	case moves == 0:
		return -search.Win, true
	case b.Pieces() <= endgame.MaxPieces:
		return search.Win * int(p.searcher.Tables.Probe(b)), true
	}
	return 0, quiet >= rules.DrawPlies
}

// opening takes up to three men from each side, now and then one more from one
// of them, and plays some random moves, drawing again if one allows a capture.
func (p *SelfPlay) opening() bitboard.Board {
	b, taken, plies := bitboard.Start, 2*p.random.IntN(4)+p.random.IntN(12)/11, 2+p.random.IntN(14)
	if p.Openings {
		taken, plies = 0, 2+p.random.IntN(7)
	}
	for range taken {
		b.Own &^= p.randomSquare(b.Own)
		b = b.Flip()
	}
	for range plies {
		moves := b.AppendMoves(nil)
		if len(moves) == 0 {
			break
		}
		next := b.Play(moves[p.random.IntN(len(moves))])
		if next.CanCapture() {
			next = b.Play(moves[p.random.IntN(len(moves))])
		}
		b = next
	}
	return b
}

func (p *SelfPlay) randomSquare(set uint32) uint32 {
	for range p.random.IntN(bits.OnesCount32(set)) {
		set &= set - 1
	}
	return set & -set
}
