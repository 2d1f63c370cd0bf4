package api_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/dam/dam/internal/testkit"
)

const (
	twoRoutes  = "B:W6,7,14,15:B2"
	kingCircle = "B:W6,7,14,15,29:BK2"
	doubleJump = "B:W8,15,29:B1,4"
)

func (f fixture) from(fen string) testkit.Game {
	return f.NewGame(fmt.Sprintf(`{"level":1,"fen":%q}`, fen))
}

func TestNewGame(t *testing.T) {
	f := start(t)
	for _, test := range []struct {
		body, want string
	}{
		{``, "level 3, white, 0 plies, practice false, fen false"},
		{` null `, "level 3, white, 0 plies, practice false, fen false"},
		{`{"level":null,"fen":null,"moves":null,"player":null,"seed":null,"later":1}`, "level 3, white, 0 plies, practice false, fen false"},
		{`{"level":1,"player":"black"}`, "level 1, black, 1 plies, practice false, fen false"},
		{`{"practice":true}`, "level 3, white, 0 plies, practice true, fen false"},
		{`{"seed":0,"practice":false}`, "level 3, white, 0 plies, practice true, fen false"},
		{`{"moves":[]}`, "level 3, white, 0 plies, practice true, fen false"},
		{`{"moves":["11x15"]}`, "level 3, black, 1 plies, practice true, fen false"},
		{`{"moves":["11-15"],"player":"white"}`, "level 3, white, 2 plies, practice true, fen false"},
		{`{"fen":"B:W21-32:B1-12"}`, "level 3, white, 0 plies, practice true, fen false"},
		{`{"fen":"W:W21-32:B1-12"}`, "level 3, black, 0 plies, practice true, fen true"},
	} {
		g := f.NewGame(test.body)
		got := fmt.Sprintf("level %d, %s, %d plies, practice %v, fen %v", g.Level, g.Player, len(g.Moves), g.Practice, g.FEN != nil)
		if got != test.want || g.Turn != g.Player || g.Result != nil || g.EndedAt != nil {
			t.Errorf("%s: got %s (%+v), want %s", test.body, got, g, test.want)
		}
		f.ExpectStored(g)
	}
}

func TestEveryStrengthIsKeptAndItsLevelIsTheWholePart(t *testing.T) {
	f := start(t)
	for tenths := 10; tenths <= 60; tenths++ {
		g := f.NewGame(fmt.Sprintf(`{"strength":%d.%d,"level":null}`, tenths/10, tenths%10))
		if g.Strength != float64(tenths)/10 || g.Level != tenths/10 || g.Practice {
			t.Errorf("%d tenths: got %+v", tenths, g)
		}
		f.ExpectStored(g)
	}
}

func TestSeedReplaysAGame(t *testing.T) {
	f := start(t)
	play := func(settings string) string {
		g := f.NewGame(settings)
		for range 6 {
			if g.Result == nil {
				g = f.Play(g, g.LegalMoves[0])
			}
		}
		return strings.Join(g.Moves, " ")
	}
	const seeded = `{"level":1,"seed":-9223372036854775808}`
	first := play(seeded)
	if again := play(seeded); again != first {
		t.Errorf("one seed gave %s and %s", first, again)
	}
	if whole := play(strings.Replace(seeded, "level", "strength", 1)); whole != first {
		t.Errorf("level 1 gave %s, and strength 1 gave %s", first, whole)
	}
	unseeded := play(`{"level":1}`)
	for range 20 {
		if play(`{"level":1}`) != unseeded {
			return
		}
	}
	t.Errorf("every game without a seed is %s", unseeded)
}

func TestResultsAndPoints(t *testing.T) {
	f := start(t)
	shuffle := slices.Repeat([]string{"1-5", "32-28", "5-1", "28-32"}, 20)
	kingsAt := func(plies int) string {
		return fmt.Sprintf(`{"fen":"B:WK32:BK1","moves":["%s"]}`, strings.Join(shuffle[:plies], `","`))
	}
	for _, test := range []struct {
		name, settings, move string
		want                 testkit.Result
	}{
		{"a win with five left", `{"fen":"B:W15:B1-4,11"}`, "11x18", testkit.Result{Winner: "white", Reason: "no-pieces", Points: 150}},
		{"a win as Black", `{"fen":"W:WK18,30:B15"}`, "18x11", testkit.Result{Winner: "black", Reason: "no-pieces", Points: 120}},
		{"a win by blocking", `{"fen":"B:W5:BK6"}`, "6-1", testkit.Result{Winner: "white", Reason: "blocked", Points: 110}},
		{"a loss after taking two", `{"fen":"B:W8,15,22,25:B4"}`, "4x18", testkit.Result{Winner: "black", Reason: "no-pieces", Points: 10}},
		{"a draw on the reply", kingsAt(78), "5-1", testkit.Result{Reason: "forty-moves", Points: 40}},
		{"a draw on the move", kingsAt(79), "28-32", testkit.Result{Reason: "forty-moves", Points: 40}},
	} {
		before := f.NewGame(test.settings)
		g := f.Play(before, test.move)
		if g.Result == nil || *g.Result != test.want || g.EndedAt == nil || len(g.LegalMoves) != 0 {
			t.Fatalf("%s: got %+v with %+v", test.name, g, g.Result)
		}
		f.ExpectSame(f.Play(before, test.move), g)
		f.ExpectSame(f.Expect(f.Move(g, "1-5"), http.StatusConflict, "game-over").Game, g)
		f.ExpectSame(f.Expect(f.Resign(g), http.StatusConflict, "game-over").Game, g)
		f.ExpectStored(g)
	}
}

func TestGameMayBeOverFromTheStart(t *testing.T) {
	f := start(t)
	g := f.NewGame(`{"fen":"B:W15:B11","player":"black"}`)
	if g.Result == nil || *g.Result != (testkit.Result{Winner: "white", Reason: "no-pieces"}) {
		t.Errorf("got %+v", g.Result)
	}
	f.ExpectStored(g)
}

func TestResign(t *testing.T) {
	f := start(t)
	g := f.Play(f.from(doubleJump), "4x18")
	resigned := f.Expect(f.Resign(g), http.StatusOK, "").Game
	if want := (testkit.Result{Winner: "black", Reason: "resigned", Points: 10}); *resigned.Result != want || len(resigned.LegalMoves) != 0 {
		t.Errorf("got %+v with %+v", resigned, resigned.Result)
	}
	f.ExpectSame(f.Expect(f.Resign(g), http.StatusOK, "").Game, resigned)
	f.ExpectSame(f.Expect(f.Move(g, g.LegalMoves[0]), http.StatusConflict, "game-over").Game, resigned)
}

func TestRepeatsAreSafeHoweverSpelt(t *testing.T) {
	f := start(t)
	for _, test := range []struct {
		fen, played     string
		same, different []string
	}{
		{"B:W21-32:B1-12", "11-15", []string{"11-15", "11x15"}, []string{"11-16", "1-5"}},
		{doubleJump, "4x11x18", []string{"4x18", "4-11-18"}, []string{"4x11"}},
		{twoRoutes, "2x9x18", []string{"2-9-18"}, []string{"2x11x18", "2x18"}},
		{kingCircle, "2x11x18x9x2", []string{"2x2"}, []string{"2x9x18x11x2"}},
		{kingCircle, "2x9x18x11x2", []string{"2x2"}, []string{"2x11x18x9x2"}},
	} {
		first := f.from(test.fen)
		g := f.Play(first, test.played)
		if g.Result == nil {
			g = f.Play(g, g.LegalMoves[0]) // a repeat may come late
		}
		for _, move := range test.same {
			f.ExpectSame(f.Play(first, move), g)
		}
		for _, move := range test.different {
			f.ExpectSame(f.Expect(f.Move(first, move), http.StatusConflict, "out-of-date").Game, g)
		}
	}
}

func TestComputersMoveIsNoRepeat(t *testing.T) {
	f := start(t)
	g := f.Play(f.NewGame(`{"level":1}`), "11-15")
	reply := g.Moves[1]
	g.Moves = g.Moves[:1]
	f.Expect(f.Move(g, reply), http.StatusConflict, "out-of-date")
}

func TestPracticeBeginsWithAnAcceptedRequestAndLasts(t *testing.T) {
	f := start(t)
	g := f.NewGame(`{"level":1}`)
	send := func(action, rest string) testkit.Game {
		return f.Do("POST", "/api/games/"+g.ID+"/"+action, fmt.Sprintf(`{"key":%q,%s}`, g.Key, rest)).Game
	}
	if send("moves", `"ply":0,"move":"1-5","practice":true`); f.Read(g).Game.Practice {
		t.Error("a refused move made it practice")
	}
	next := send("moves", `"ply":0,"move":"11-15","practice":true`)
	last := send("moves", fmt.Sprintf(`"ply":2,"move":%q,"practice":false`, next.LegalMoves[0]))
	if !next.Practice || !last.Practice {
		t.Errorf("practice is %v, then %v", next.Practice, last.Practice)
	}

	g = f.NewGame("")
	if !send("resign", `"practice":true`).Practice {
		t.Error("resigning did not make it practice")
	}
	g = f.NewGame("")
	if f.Resign(g); send("resign", `"practice":true`).Practice {
		t.Error("a repeat changed a finished game")
	}
}
