//go:build !race

// These tests use one goroutine, and the race detector makes them twenty times slower.

package solve

import (
	"math/rand/v2"
	"testing"

	"github.com/dam/dam/pkg/ai/internal/endgame"
	"github.com/dam/dam/pkg/ai/internal/search"
)

func TestTheEmbeddedTablesAreWhatTheSolverFinds(t *testing.T) {
	solution := Solve(3)
	oracle := endgame.Oracle{Tables: search.Embedded().Tables}
	for _, slice := range solution.slices {
		for index, b := range boards(slice) {
			if got := endgame.Index(b); got != index {
				t.Fatalf("%+v has index %d, and came from %d", b, got, index)
			}
			if index%7 != 0 {
				continue
			}
			if got, want := oracle.Value(b), solution.Value(b); got != want {
				t.Fatalf("%+v: the tables say %+v, the solver %+v", b, got, want)
			}
		}
	}
	if won := solution.Check(rand.New(rand.NewPCG(1, 1)), 3, 100); won != 100 {
		t.Errorf("won %d of 100 won endings", won)
	}
}

// Too large to solve in a test, the bigger endings must at least agree with themselves.
func TestEachValueFollowsFromTheNext(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 200 {
		oracle := endgame.Oracle{Tables: search.Embedded().Tables}
		b := RandomBoard(random, 4+i%2)
		moves := b.AppendMoves(nil)
		if len(moves) == 0 || b.CanCapture() {
			continue
		}
		next := oracle.Value(b.Play(oracle.BestMoves(b, moves, func() bool { return false })[0]))
		want := endgame.Value{Result: -next.Result, Plies: next.Plies + 1}
		if next.Result == endgame.Draw || want.Plies > 80 {
			want = endgame.Value{}
		}
		if got := oracle.Value(b); got != want {
			t.Errorf("%+v is %+v, but its best move leads to %+v", b, got, next)
		}
	}
}
