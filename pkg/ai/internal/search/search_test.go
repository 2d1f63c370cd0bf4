//go:build !race

package search

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/dam/dam/pkg/ai/internal/endgame"
	"github.com/dam/dam/pkg/internal/bitboard"
	"github.com/dam/dam/pkg/rules"
)

func TestTheTreeAllocatesNothing(t *testing.T) {
	s, moves := New(Embedded(), 100_000), bitboard.Start.AppendMoves(nil)
	allocations := func(nodes int) float64 {
		return testing.AllocsPerRun(1, func() { s.Search(t.Context(), bitboard.Start, 0, moves, Limits{Nodes: nodes}) })
	}
	if small, large := allocations(10), allocations(100_000); large > small {
		t.Errorf("%v allocations for 10 nodes, and %v for 100,000", small, large)
	}
}

// One searcher sees each board at several counts. Without the tables, whatever
// it proves must be what the tables say at that count.
func TestScoresFromAnotherCountAreNotTrusted(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	s := New(Embedded(), 100_000)
	oracle := endgame.Oracle{Tables: Embedded().Tables}
	proofs := 0
	for range 150 {
		var squares [3]uint32
		for i, square := range random.Perm(32)[:3] {
			squares[i] = 1 << square
		}
		b := bitboard.Board{Own: squares[0] | squares[1], Opp: squares[2], Kings: squares[0] | squares[1] | squares[2]}
		value := oracle.Value(b)
		if value.Result != endgame.Win || value.Plies < 2 || value.Plies > 9 {
			continue
		}
		lastChance := rules.DrawPlies - value.Plies
		for _, quiet := range []int{0, lastChance + 1, lastChance, lastChance + 1} {
			score := s.Search(t.Context(), b, quiet, b.AppendMoves(nil), Limits{Nodes: 20_000}).Score
			if quiet > lastChance && Proven(score) {
				t.Errorf("%+v is drawn at count %d, and scored %d", b, quiet, score)
			}
			if quiet == lastChance && Proven(score) {
				proofs++
			}
		}
	}
	if proofs < 10 {
		t.Errorf("only %d wins were found at their last chance", proofs)
	}
}

// After 10-14, the reply 21-17 gives a man away, and the six others do not.
func TestVarietyStraysOnlyAsFarAsItMay(t *testing.T) {
	b := bitboard.Start.Flip()
	b.Opp ^= 1<<(32-10) | 1<<(32-14)
	played := func(limits Limits) map[bitboard.Move]bool {
		moves := map[bitboard.Move]bool{}
		for seed := range uint64(60) {
			limits.Depth, limits.Seed = 4, seed
			moves[New(Embedded(), 1000).Search(t.Context(), b, 1, b.AppendMoves(nil), limits).Move] = true
		}
		return moves
	}
	isGift := func(m bitboard.Move) bool { return m.From() == 32-21 }
	if got := len(played(Limits{})); got != 1 {
		t.Errorf("%d moves were played without variety", got)
	}
	if got := len(played(Limits{Variety: 500})); got != 7 {
		t.Errorf("%d of the 7 moves were played with boundless variety", got)
	}
	for _, limits := range []Limits{{Variety: 20}, {Whim: true}, {Whim: true, Opening: true}} {
		moves := slices.Collect(maps.Keys(played(limits)))
		if len(moves) < 2 || slices.ContainsFunc(moves, isGift) {
			t.Errorf("%+v played %v", limits, moves)
		}
	}
}

func TestTheReserveIsSpentOnlyInDanger(t *testing.T) {
	behind, manUp := bitboard.Start, bitboard.Start
	behind.Own &^= 1 << 3
	manUp.Opp &^= 1 << 28
	for b, want := range map[bitboard.Board]int{behind: 30_000, manUp: 10_000} {
		found := New(Embedded(), want).Search(t.Context(), b, 0, b.AppendMoves(nil), Limits{Nodes: 10_000, Reserve: 20_000})
		if found.Nodes < want || found.Nodes > want+500 {
			t.Errorf("%+v: got %+v, want %d nodes", b, found, want)
		}
	}
}

func TestLeewayGrowsWithEitherSidesLead(t *testing.T) {
	for best, want := range map[int][2]int{ // in the opening, and later
		Win - 9: {0, 0}, 300: {30, 30}, 30: {18, 18}, 10: {11, 11}, 9: {11, 1}, 0: {8, 1},
		-1: {6, 1}, -25: {15, 2}, -50: {30, 3}, -149: {30, 8}, -150: {30, 30}, 9 - Win: {0, 0},
	} {
		for i, opening := range []bool{true, false} {
			r := root{Searcher: &Searcher{limits: Limits{Opening: opening}}}
			if got := r.leeway(best); got != want[i] {
				t.Errorf("at %d, with opening %t: got %d, want %d", best, opening, got, want[i])
			}
		}
	}
}

func TestInDangerWhimsCostLessAfterTheOpening(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var early, late int
	for seed := range uint64(1000) {
		b := bitboard.Start
		for range 8 {
			moves := b.AppendMoves(nil)
			b = b.Play(moves[random.IntN(len(moves))])
		}
		score := func(limits Limits) int {
			limits.Depth, limits.Seed = 4, seed
			return New(Embedded(), 1000).Search(t.Context(), b, 0, b.AppendMoves(nil), limits).Score
		}
		if best := score(Limits{}); inDanger(best) {
			early += best - score(Limits{Whim: true, Opening: true})
			late += best - score(Limits{Whim: true})
		}
	}
	if early <= 2*late {
		t.Errorf("whims cost %d in the opening, and %d after it", early, late)
	}
}

func TestATieDoesNotAlwaysGoToTheFirstMove(t *testing.T) {
	r := root{Searcher: new(Searcher), board: bitboard.Start, whim: 8}
	moves, upsets := r.board.AppendMoves(nil), 0
	for r.limits.Seed = range uint64(1000) {
		if r.favour(moves[1]) > r.favour(moves[0]) {
			upsets++
		}
	}
	if upsets < 400 || upsets > 500 {
		t.Errorf("the second of two equal moves came first %d times in 1000", upsets)
	}
}

func TestAWhimLeavesTheScoreAlone(t *testing.T) {
	only := bitboard.Start.AppendMoves(nil)[:1]
	score := func(limits Limits) int {
		return New(Embedded(), 1000).Search(t.Context(), bitboard.Start, 0, only, limits).Score
	}
	for seed := range uint64(20) {
		if got, want := score(Limits{Depth: 1, Whim: true, Seed: seed}), score(Limits{Depth: 1}); got != want {
			t.Errorf("seed %d: got %d, want %d", seed, got, want)
		}
	}
}
