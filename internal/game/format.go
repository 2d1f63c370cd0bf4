package game

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/dam/dam/internal/notation"
	"github.com/dam/dam/pkg/ai"
	"github.com/dam/dam/pkg/rules"
)

// storedGame is Record.Game, as JSON. It is terse because DynamoDB bills a
// write by the kilobyte. A new field needs a new format, and every earlier
// format must go on being read. Each store's testdata holds a sample of each.
type storedGame struct {
	KeyHash  string `json:"keyHash"`
	Level    int    `json:"level,omitempty"`
	Player   string `json:"player"`
	Seed     int64  `json:"seed,omitempty"`
	Created  int64  `json:"created"`
	Ended    int64  `json:"ended,omitempty"`
	Practice bool   `json:"practice,omitempty"`
	Resigned bool   `json:"resigned,omitempty"` // by Player
	FEN      string `json:"fen,omitempty"`
	Moves    string `json:"moves"`

	// Format 2 adds these.
	Agreed bool          `json:"agreed,omitempty"`
	Friend *storedFriend `json:"friend,omitempty"`

	// Format 3 has this in place of Level, for a strength between two levels.
	Strength ai.Strength `json:"strength,omitempty"`
}

// storedFriend is the other seat, and what only a game between friends has.
type storedFriend struct {
	KeyHash    string `json:"keyHash,omitempty"`
	Name       string `json:"name,omitempty"`
	Resigned   bool   `json:"resigned,omitempty"`
	PlayerName string `json:"playerName,omitempty"`
	Draw       string `json:"draw,omitempty"`
	Rematch    string `json:"rematch,omitempty"`
	Next       string `json:"next,omitempty"`
	Revision   int    `json:"revision"`
}

// format is the earliest that holds the game, so that a rollback leaves as many
// games as possible readable.
func (s storedGame) format() int {
	switch {
	case s.Strength != 0:
		return 3
	case s.Agreed || s.Friend != nil:
		return 2
	}
	return 1
}

func encode(g *Game, now time.Time) (Record, error) {
	player, other := g.Seats[g.Player], g.Seats[g.Player.Opponent()]
	stored := storedGame{
		KeyHash: player.keyHash, Player: g.Player.String(), Seed: g.seed,
		Created: g.CreatedAt.Unix(), Practice: g.Practice,
		Resigned: g.ending == resignationOf(g.Player), Agreed: g.ending == agreedDraw,
		FEN: g.FEN(), Moves: strings.Join(notation.Spell(g.Moves), " "),
	}
	stored.Level, stored.Strength = encodeStrength(g.Strength)
	if g.BetweenFriends() {
		stored.Friend = &storedFriend{
			KeyHash: other.keyHash, Name: other.Name, Resigned: g.ending == resignationOf(g.Player.Opponent()),
			PlayerName: player.Name, Draw: encodeOffer(g.DrawOffer), Rematch: encodeOffer(g.RematchOffer),
			Next: g.NextGame, Revision: g.changes,
		}
	}
	expires := now.Add(Lifetime)
	if g.over() {
		// Asking for a rematch gives no more time, so a game never outlives its NextGame.
		stored.Ended, expires = g.EndedAt.Unix(), g.EndedAt.Add(Lifetime)
	}
	text, err := json.Marshal(stored)
	return Record{ID: g.ID, Format: stored.format(), Expires: expires, Game: string(text)}, err
}

// decode refuses whatever it does not understand in full, since saving such a
// game again would lose the rest.
func decode(record Record) (*Game, error) {
	var stored storedGame
	decoder := json.NewDecoder(strings.NewReader(record.Game))
	decoder.DisallowUnknownFields()
	switch err := decoder.Decode(&stored); {
	case err != nil:
		return nil, fmt.Errorf("in format %d: %w", record.Format, err)
	case decoder.InputOffset() != int64(len(record.Game)):
		return nil, errors.New("something follows the game")
	case record.Format != stored.format():
		return nil, fmt.Errorf("it has format %d, and the fields of format %d", record.Format, stored.format())
	}
	return stored.game(record.ID)
}

func (s storedGame) game(id string) (*Game, error) {
	line, err := notation.ReplayFrom(s.FEN, strings.Fields(s.Moves))
	if err != nil {
		return nil, err
	}
	player, knownSide := ParseSide(s.Player)
	if !knownSide || !IsToken(s.KeyHash) {
		return nil, errors.New("its player or key is impossible")
	}
	strength := cmp.Or(s.Strength, ai.Strength(s.Level))
	if level, between := encodeStrength(strength); level != s.Level || between != s.Strength {
		return nil, errors.New("its strength is in the wrong field")
	}
	g := &Game{Line: line, ID: id, Strength: strength, Player: player, Practice: s.Practice, CreatedAt: time.Unix(s.Created, 0).UTC(), seed: s.Seed}
	g.Seats[player].keyHash, g.Seats[player.Opponent()].computer = s.KeyHash, s.Friend == nil
	if s.Ended != 0 {
		g.EndedAt = time.Unix(s.Ended, 0).UTC()
	}
	for ending, holds := range map[rules.Outcome]bool{
		agreedDraw: s.Agreed, resignationOf(player): s.Resigned, resignationOf(player.Opponent()): s.Friend != nil && s.Friend.Resigned,
	} {
		if holds && g.over() {
			return nil, errors.New("it has ended twice")
		} else if holds {
			g.ending = ending
		}
	}
	switch {
	case g.awaitsComputer() || g.over() == g.EndedAt.IsZero():
		return nil, errors.New("its moves do not end where a turn ends")
	case s.Friend != nil:
		return g, s.Friend.addTo(g)
	case !strength.Valid():
		return nil, errors.New("its strength is impossible")
	}
	return g, nil
}

func (f storedFriend) addTo(g *Game) error {
	g.Seats[g.Player].Name, g.Seats[g.Player.Opponent()] = f.PlayerName, Seat{Name: f.Name, keyHash: f.KeyHash}
	g.DrawOffer, g.RematchOffer, g.NextGame, g.changes = decodeOffer(f.Draw), decodeOffer(f.Rematch), f.Next, f.Revision
	switch {
	case g.Strength != 0 || g.changes < 0 || g.Joined() && !IsToken(f.KeyHash) || f.Next != "" && !IsToken(f.Next):
		return errors.New("its strength, revision, friend or next game is impossible")
	case encodeOffer(g.DrawOffer) != f.Draw || encodeOffer(g.RematchOffer) != f.Rematch:
		return errors.New("an offer is from no side")
	case g.over() && f.Draw != "" || !g.over() && f.Rematch+f.Next != "":
		return errors.New("an offer is out of its time")
	}
	return nil
}

// encodeStrength stores a whole strength as a level, which every format holds.
func encodeStrength(s ai.Strength) (level int, between ai.Strength) {
	if s == ai.Strength(s.Level()) {
		return s.Level(), 0
	}
	return 0, s
}

func encodeOffer(offer *rules.Side) string {
	if offer == nil {
		return ""
	}
	return offer.String()
}

func decodeOffer(name string) *rules.Side {
	if side, ok := ParseSide(name); ok {
		return &side
	}
	return nil
}
