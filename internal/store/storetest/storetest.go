// Package storetest is the one test suite that every store must pass.
package storetest

import (
	"errors"
	"log/slog"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/dam/dam/internal/api"
	"github.com/dam/dam/internal/game"
	"github.com/dam/dam/internal/testkit"
)

// Run tests the store, which open returns empty.
func Run(t *testing.T, open func(*testing.T) game.Store) {
	for name, test := range map[string]func(*testing.T, game.Store){
		"saves are conditional":                  conditionalSaves,
		"one of seven moves at once wins":        racingMoves,
		"the same move at once is played once":   racingRepeats,
		"a move and a resignation both count":    racingResignation,
		"a game expires 30 days after last move": expiry,
		"what cannot be read is left alone":      unreadableGames,

		"one of seven visitors gets the seat":      withLostReplies(racingJoins),
		"one of a friend's seven moves wins":       withLostReplies(racingFriendsMoves),
		"offers at once make one draw":             withLostReplies(racingDraws),
		"a game is drawn or resigned, not both":    withLostReplies(racingAnswersToADraw),
		"offers at once make one rematch":          withLostReplies(racingRematches),
		"a game never outlives its rematch":        rematchOutlivesItsGame,
		"a friend's damaged game is left alone":    unreadableFriends,
		"every history is one that a model allows": histories,
	} {
		t.Run(name, func(t *testing.T) { test(t, open(t)) })
	}
}

func serve(t *testing.T, store game.Store, now func() time.Time) testkit.Client {
	games := &game.Service{Store: store, Now: now}
	return testkit.Serve(t, api.New(slog.New(slog.DiscardHandler), append(api.Play(games), api.NewGame(games), api.ReadGame(games))...))
}

func conditionalSaves(t *testing.T, store game.Store) {
	first := game.Record{ID: "a", Format: 1, Expires: time.Unix(2e9, 0).UTC(), Game: `{"text":"<æ>"}`}
	second, otherFormat := first, first
	second.Game, second.Expires = strings.Repeat("9x18 ", 3000), first.Expires.Add(time.Hour)
	otherFormat.Format = 2
	if _, err := store.Load(t.Context(), "a"); !errors.Is(err, game.ErrNotFound) {
		t.Fatalf("loading nothing: %v", err)
	}
	for _, step := range []struct {
		name     string
		next     game.Record
		previous *game.Record
		want     error
		stored   game.Record
	}{
		{"replace nothing", second, &first, game.ErrConflict, game.Record{}},
		{"create", first, nil, nil, first},
		{"create again", second, nil, game.ErrConflict, first},
		{"replace another format", second, &otherFormat, game.ErrConflict, first},
		{"replace", second, &first, nil, second},
		{"replace what is gone", first, &first, game.ErrConflict, second},
	} {
		err := store.Save(t.Context(), step.next, step.previous)
		if stored, _ := store.Load(t.Context(), "a"); !errors.Is(err, step.want) || stored != step.stored {
			t.Fatalf("%s: got %v and %.60v, want %v and %.60v", step.name, err, stored, step.want, step.stored)
		}
	}
}

func atOnce(n int, send func(i int) testkit.Reply) []testkit.Reply {
	replies := make([]testkit.Reply, n)
	var senders sync.WaitGroup
	for i := range n {
		senders.Go(func() { replies[i] = send(i) })
	}
	senders.Wait()
	return replies
}

func racingMoves(t *testing.T, store game.Store) {
	c := serve(t, store, nil)
	g := c.NewGame(`{"level":1}`)
	racers := serve(t, newRace(store, 7), nil)
	replies := atOnce(7, func(i int) testkit.Reply { return racers.Move(g, g.LegalMoves[i]) })
	stored := c.Read(g).Game
	expectOneWinner(c, replies, stored, "out-of-date", func(i int) bool { return stored.Moves[0] == g.LegalMoves[i] })
}

func racingRepeats(t *testing.T, store game.Store) {
	c := serve(t, store, nil)
	g := c.NewGame(`{"level":1}`)
	racers := serve(t, newRace(store, 7), nil)
	for _, reply := range atOnce(7, func(int) testkit.Reply { return racers.Move(g, "11-15") }) {
		c.ExpectStored(c.Expect(reply, http.StatusOK, "").Game)
		if len(reply.Game.Moves) != 2 {
			t.Fatalf("moves: %v", reply.Game.Moves)
		}
	}
}

func racingResignation(t *testing.T, store game.Store) {
	c := serve(t, store, nil)
	for range 5 {
		g := c.NewGame(`{"level":1}`)
		racers := serve(t, newRace(store, 2), nil)
		replies := atOnce(2, func(i int) testkit.Reply {
			if i == 0 {
				return racers.Resign(g)
			}
			return racers.Move(g, "11-15")
		})
		final := c.Expect(replies[0], http.StatusOK, "").Game
		c.ExpectStored(final)
		if len(final.Moves) == 0 {
			c.Expect(replies[1], http.StatusConflict, "game-over")
		} else if moved := c.Expect(replies[1], http.StatusOK, "").Game; !slices.Equal(moved.Moves, final.Moves) {
			t.Fatalf("confirmed %v, stored %v", moved.Moves, final.Moves)
		}
	}
}

const days30 = 30 * 24 * 60 * 60

func expiry(t *testing.T, store game.Store) {
	var clock atomic.Int64
	clock.Store(time.Now().Unix())
	c := serve(t, store, func() time.Time { return time.Unix(clock.Load(), 0) })
	g := c.NewGame(`{"level":1}`)
	clock.Add(days30 - 1)
	g = c.Play(g, "11-15")
	clock.Add(days30 - 1)
	c.ExpectStored(g)
	clock.Add(1)
	for _, reply := range []testkit.Reply{c.Read(g), c.Move(g, g.LegalMoves[0]), c.Resign(g)} {
		c.Expect(reply, http.StatusNotFound, "not-found")
	}
}

func unreadableGames(t *testing.T, store game.Store) {
	c := serve(t, store, nil)
	for name, damage := range map[string]func(*game.Record){
		"a newer format":   func(r *game.Record) { r.Format = 4 },
		"the wrong format": func(r *game.Record) { r.Format = 2 },
		"cut short":        func(r *game.Record) { r.Game = r.Game[:len(r.Game)-3] },
		"more after it":    func(r *game.Record) { r.Game += "{}" },
		"nothing in it":    func(r *game.Record) { r.Game = "{}" },
		"an unknown field": replace("{", `{"clock":5,`),
		"an illegal move":  replace("11-15", "11-18"),
		"a lost reply":     replace(" 24-20", ""),
		"a bad level":      replace(`"level":1`, `"level":9`),
		"a bad strength":   inFormat3(`"strength":1.25`),
		"a whole strength": inFormat3(`"strength":2`),
		"two strengths":    inFormat3(`"level":1,"strength":1.5`),
		"a bad side":       replace("white", "green"),
		"a bad FEN":        replace("{", `{"fen":"x",`),
		"a false end":      replace("{", `{"ended":5,`),
	} {
		t.Log(name)
		expectUnreadable(t, c, store, c.NewGame(`{"level":1,"moves":["11-15","24-20"]}`), damage)
	}
}

func replace(old, new string) func(*game.Record) {
	return func(r *game.Record) { r.Game = strings.Replace(r.Game, old, new, 1) }
}

func inFormat3(strength string) func(*game.Record) {
	return func(r *game.Record) {
		r.Format = 3
		replace(`"level":1`, strength)(r)
	}
}

func expectUnreadable(t *testing.T, c testkit.Client, store game.Store, g testkit.Game, damage func(*game.Record)) {
	sound := testkit.Must(store.Load(t.Context(), g.ID))
	damaged := sound
	damage(&damaged)
	testkit.Check(t, store.Save(t.Context(), damaged, &sound))
	for _, reply := range []testkit.Reply{c.Read(g), c.Move(g, g.LegalMoves[0]), c.Resign(g), c.Draw(g), c.Join(g, "")} {
		c.Expect(reply, http.StatusInternalServerError, "unreadable-game")
	}
	if stored := testkit.Must(store.Load(t.Context(), g.ID)); stored != damaged {
		t.Fatalf("it was overwritten with %v", stored)
	}
}
