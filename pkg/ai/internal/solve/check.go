package solve

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/dam/dam/pkg/ai/internal/endgame"
	"github.com/dam/dam/pkg/ai/internal/search"
	"github.com/dam/dam/pkg/internal/bitboard"
	"github.com/dam/dam/pkg/rules"
)

// Check lets the search, with the embedded tables, play random won endings
// against the solution's perfect defence, and returns how many it won. Each
// starts at the last count at which it is won, so one wasted move throws it away.
func (s *Solution) Check(random *rand.Rand, pieces, games int) (won int) {
	const nodes = 100
	searcher := search.New(search.Embedded(), nodes)
	limits := search.Limits{Nodes: nodes, TablePieces: endgame.MaxPieces}
	for range games {
		b := RandomBoard(random, pieces)
		for s.Value(b).Result != endgame.Win {
			b = RandomBoard(random, pieces)
		}
		quiet := rules.DrawPlies - s.Value(b).Plies
		attacking := true
		moves := b.AppendMoves(nil)
		for ; len(moves) > 0 && quiet < rules.DrawPlies; attacking = !attacking {
			m := s.stoutestDefence(b, moves)
			if attacking {
				m = searcher.Search(context.Background(), b, quiet, moves, limits).Move
			}
			b, quiet = b.Play(m), m.QuietAfter(quiet)
			moves = b.AppendMoves(nil)
		}
		if len(moves) == 0 && !attacking {
			won++
		}
	}
	return won
}

func (s *Solution) stoutestDefence(b bitboard.Board, moves []bitboard.Move) bitboard.Move {
	resistance := func(m bitboard.Move) int {
		if v := s.Value(b.Play(m)); v.Result == endgame.Win {
			return v.Plies
		}
		return rules.DrawPlies + 1
	}
	return slices.MaxFunc(moves, func(a, b bitboard.Move) int { return resistance(a) - resistance(b) })
}
