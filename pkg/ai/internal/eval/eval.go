// Package eval judges a quiet board for the side to move, in hundredths of a
// man: the material, trained weights for the patterns on the board, and small
// trained networks for what no pattern can see.
package eval

import (
	"math/bits"

	"github.com/dam/dam/pkg/internal/bitboard"
)

const (
	manValue  = 100
	kingBonus = 30
	// A lead grows as the pieces go, so the side that is ahead exchanges.
	exchangeBonus = 2
)

// Material returns the part of the evaluation that is not trained.
func Material(b bitboard.Board) int {
	own, opp := count(b.Own), count(b.Opp)
	return (manValue+exchangeBonus*(16-own-opp))*(own-opp) + kingBonus*(count(b.Own&b.Kings)-count(b.Opp&b.Kings))
}

// FullPhase is the [Phase] of the opening.
const FullPhase = 16

// Phase falls from [FullPhase] to 0 as the pieces go.
func Phase(b bitboard.Board) int { return min(max(b.Pieces()-6, 0), FullPhase) }

// Evaluate returns the score of b for the side to move.
func (w *Weights) Evaluate(b bitboard.Board) int {
	opening, ending := w.patterns.sum(b).split()
	phase := Phase(b)
	trained := opening*phase + ending*(FullPhase-phase) + w.networks.output(b)*FullPhase
	return Material(b) + trained/(FullPhase*Scale)
}

func count(set uint32) int { return bits.OnesCount32(set) }
