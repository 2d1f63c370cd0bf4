package ai

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/dam/dam/pkg/ai/internal/book"
	"github.com/dam/dam/pkg/internal/bitboard"
	"github.com/dam/dam/pkg/rules"
)

const (
	// bookQuietPlies is more than any line of the book has. At a higher count its scores may not hold.
	bookQuietPlies = 24
	// A book move may be bookLeeway worse than the best, but not if that takes it
	// below bookFloor. Most of the top level's losses begin with a worse opening.
	bookLeeway = 10
	bookFloor  = -10
)

// fromBook picks evenly among the book's moves that are as good as its best.
func (c *Computer) fromBook(p rules.Position, seed uint64) (choice Choice, known bool) {
	b := boardOf(p)
	entries := slices.Clone(c.book()[b])
	if len(entries) == 0 || p.QuietPlies() > bookQuietPlies {
		return Choice{}, false
	}
	best := slices.MaxFunc(entries, func(a, b book.Entry) int { return a.Score - b.Score }).Score
	bar := max(best-bookLeeway, min(best, bookFloor))
	entries = slices.DeleteFunc(entries, func(e book.Entry) bool { return e.Score < bar })
	entry := entries[diceFor(b, seed).IntN(len(entries))]
	move := ruleMove(p, entry.Move)
	return Choice{Move: move, Score: whiteScore(p.Turn(), entry.Score), Line: []rules.Move{move}}, true
}

// diceFor returns random numbers that a seed repeats for a board.
func diceFor(b bitboard.Board, seed uint64) *rand.Rand {
	return rand.New(rand.NewPCG(seed, uint64(b.Own)<<32|uint64(b.Opp)))
}

// openingVariety returns how much worse than the best a move may seem and still
// be played. It is gone after about six plies.
func openingVariety(b bitboard.Board, noise int) int {
	switch {
	case b == bitboard.Start:
		return 100 // every first move is sound
	case b.Kings == 0 && b.Pieces() >= 20 && pliesPlayed(b) < 6:
		return 20 + noise/2 // noise makes a forcing move seem better than a quiet one
	}
	return 0
}

// pliesPlayed estimates an opening's length from how far the men have come.
func pliesPlayed(b bitboard.Board) int {
	const rowsPerCapture = 3 // about how far a man has come when it is taken
	captured := bitboard.Start.Pieces() - b.Pieces()
	return rows(b.Own) + rows(b.Flip().Own) - 2*rows(bitboard.Start.Own) + rowsPerCapture*captured
}

func rows(men uint32) (sum int) {
	for ; men != 0; men &= men - 1 {
		sum += bits.TrailingZeros32(men) / 4
	}
	return sum
}
