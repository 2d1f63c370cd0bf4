package puzzle

import (
	"strings"
	"testing"
)

func TestDifficultyFollowsTheKindOfMove(t *testing.T) {
	for _, c := range []struct {
		name, fen, moves string
		first            tactic
		difficulty       int
		meanders         bool
	}{
		{"a two-for-one", "B:WK6,8,21:B12,13,K18", "13-17 21x14 18x9x2", offer, 1, false},
		{"a man that cannot get away", "B:WK1,18,32:B10,12,K25", "25-22 32-28 22x15", attack, 2, false},
		{"a piece that is left to be taken", "B:W7,K14,15:B12,K16,17", "16-19 14x21 19x10x3", hiddenOffer, 2, false},
		{"a waiting move", "B:W13,15,19,21,23,27:B2,6,8,10,12,20", "10-14 13-9 6x13", quiet, 5, false},
		{"a quiet move and an attack", "B:W9,14,32:BK15,20,28", "15-18 14-10 18-14 10-6 14x5", quiet, 7, false},
		{"two waiting moves", "B:WK3,21,23:B13,14,K15", "15-11 23-19 13-17 19-15 11x18", quiet, 7, true},
	} {
		l, err := Puzzle{FEN: c.fen, Moves: strings.Fields(c.moves), Goal: Piece}.replay()
		if err != nil {
			t.Fatalf("%s: %v", c.name, err)
		}
		first := tacticOf(l.positions[0], l.moves[0])
		if first != c.first || l.difficulty() != c.difficulty || l.meanders() != c.meanders {
			t.Errorf("%s: the tactic is %d, the difficulty %d, and it meanders: %v", c.name, first, l.difficulty(), l.meanders())
		}
	}
}
