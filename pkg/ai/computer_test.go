package ai

import (
	"context"
	"reflect"
	"slices"
	"testing"

	"github.com/dam/dam/pkg/rules"
)

func load(t *testing.T, tablePieces int) *Computer {
	t.Helper()
	c, err := Load(EmbeddedData(tablePieces))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// Two kings beat one, but it takes longer than a short search can see.
const twoKingsAgainstOne = "B:WK32:BK1,K2"

func TestAComputerProvesWhatItsTablesHold(t *testing.T) {
	won, drawn := position(t, twoKingsAgainstOne), position(t, "B:WK32,K28:BK1,K5")
	for pieces, want := range map[int]struct{ win, draw bool }{0: {}, 3: {win: true}, 4: {true, true}} {
		c := load(t, pieces)
		choice, err := c.Choose(t.Context(), won, 3, 1)
		if err != nil || (choice.Score == WinScore) != want.win || c.HoldsDraw(drawn) != want.draw {
			t.Errorf("with %d pieces: got %+v, %v, and a draw is %v", pieces, choice, err, c.HoldsDraw(drawn))
		}
	}
}

func TestAComputerWithAllTheDataAnswersAsTheFunctionsDo(t *testing.T) {
	p := position(t, "B:W32,28,27:B1,5,10")
	got, _ := load(t, 5).Choose(t.Context(), p, 5, 7)
	if want, _ := Choose(t.Context(), p, 5, 7); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestLoadRefusesAFileThatIsCutShort(t *testing.T) {
	whole := EmbeddedData(3)
	for _, data := range []Data{{}, {Weights: whole.Weights[1:]}, {Weights: whole.Weights, Tables: whole.Tables[:999]}, {Weights: whole.Weights, Book: whole.Book[:999]}} {
		if _, err := Load(data); err == nil {
			t.Errorf("took %d bytes of weights and %d of tables", len(data.Weights), len(data.Tables))
		}
	}
}

func TestAnAnalysisDeepensUntilItIsStopped(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	p := rules.Start().Play(rules.Start().LegalMoves()[0])
	var depths []int
	for choices := range load(t, 0).Analyse(ctx, p) {
		bestForBlack := slices.IsSortedFunc(choices, func(a, b Choice) int { return a.Score - b.Score })
		if len(choices) != len(p.LegalMoves()) || !bestForBlack {
			t.Errorf("got %+v", choices)
		}
		if depths = append(depths, choices[0].Depth); len(depths) == 3 {
			stop()
		}
	}
	if len(depths) != 3 || depths[2] <= depths[0] {
		t.Errorf("the depths were %v", depths)
	}
}

func TestAnAnalysisOfASolvedEndingKnowsTheCount(t *testing.T) {
	for quiet, want := range map[int]int{0: WinScore, 78: 0} {
		rounds := slices.Collect(load(t, 4).Analyse(t.Context(), position(t, twoKingsAgainstOne).WithQuietPlies(quiet)))
		if len(rounds) != 1 || rounds[0][0].Score != want {
			t.Errorf("after %d quiet plies: got %+v", quiet, rounds)
		}
	}
}
