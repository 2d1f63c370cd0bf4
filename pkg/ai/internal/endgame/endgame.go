// Package endgame plays endings of up to five pieces perfectly under Dam's
// draw rule, from tables that are unpacked as they are needed.
//
// Only a capture resets the count, so an ending's value is its result together
// with the distance to the capture, or the block, that settles it.
package endgame

import (
	"slices"

	"github.com/dam/dam/pkg/internal/bitboard"
)

// Result is what perfect play gives the side to move.
type Result int

// The results, ordered so that negating one gives the opponent's.
const (
	Loss Result = iota - 1
	Draw
	Win
)

// Value is a board's result when the count is 0. Unless that is a draw, the
// winner can force the next capture, or the block, in Plies and no fewer.
type Value struct {
	Result Result
	Plies  int
}

// Probe returns the result of a board when the count is 0.
func (t *Tables) Probe(b bitboard.Board) Result { return t.estimate(b).result }

// SoundMoves returns those of moves that have the best result when the count is 0.
func (t *Tables) SoundMoves(b bitboard.Board, moves []bitboard.Move) []bitboard.Move {
	result := Loss
	for _, m := range moves {
		result = max(result, -t.Probe(b.Play(m)))
	}
	return slices.DeleteFunc(slices.Clone(moves), func(m bitboard.Move) bool { return -t.Probe(b.Play(m)) < result })
}

// bounds is a result whose distance lies from least to most plies.
type bounds struct {
	result      Result
	least, most int
}

// estimate returns what is known of b without a search among its steps.
func (t *Tables) estimate(b bitboard.Board) bounds {
	if b.CanCapture() {
		var buffer [16]bitboard.Move
		best := Loss
		for _, m := range b.AppendCaptures(buffer[:0]) {
			best = max(best, -t.Probe(b.Play(m)))
		}
		return bounds{best, 1, 1}
	}
	switch {
	case !b.CanStep():
		return bounds{result: Loss}
	case b.Opp == 0: // only from a FEN; any move ends the game
		return bounds{Win, 1, 1}
	}
	return t.lookUp(Index(b))
}
