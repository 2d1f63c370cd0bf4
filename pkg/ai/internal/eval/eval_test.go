//go:build !race

package eval

import (
	"math/rand/v2"
	"sync"
	"testing"

	"github.com/dam/dam/pkg/internal/bitboard"
)

// The trainer works from the lists of patterns and inputs, so the packed
// arithmetic must give just what they add up to.
func TestEvaluateIsThePlainSum(t *testing.T) {
	p := trainedParameters(t)
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		b := randomBoard(random)
		for ply := 0; ply < 50 && b.AppendMoves(nil) != nil; ply++ {
			if got, want := trained().Evaluate(b), plainSum(p, b); got != want {
				t.Fatalf("%+v: got %d, want %d", b, got, want)
			}
			moves := b.AppendMoves(nil)
			b = b.Play(moves[random.IntN(len(moves))])
		}
	}
}

func randomBoard(random *rand.Rand) (b bitboard.Board) {
	if random.IntN(2) == 0 {
		return bitboard.Start
	}
	squares := random.Perm(32)
	for i := range 1 + random.IntN(12) {
		b.Own |= 1 << squares[i]
	}
	for i := range 1 + random.IntN(12) {
		b.Opp |= 1 << squares[12+i]
	}
	b.Kings = (b.Own|b.Opp)&random.Uint32() | b.Own&bitboard.FarRow | b.Opp&bitboard.NearRow
	return b
}

func plainSum(p *Parameters, b bitboard.Board) int {
	score := 0
	for _, index := range AppendPatterns(nil, b) {
		score += int(p.Patterns[index][0])*Phase(b) + int(p.Patterns[index][1])*(FullPhase-Phase(b))
	}
	from, to := Judges(b)
	inputs := Inputs(b)
	for _, network := range Networks[from:to] {
		for unit := range UnitCount {
			sum := 0
			for _, input := range inputs {
				sum += int(p.Networks[network.First+int(input)][unit])
			}
			sum = max(sum, 0) / UnitScale
			score += sum * sum * Sign(unit) * FullPhase
		}
	}
	return Material(b) + score/(FullPhase*Scale)
}

var trained = sync.OnceValue(func() *Weights {
	p, _ := DecodeParameters(Embedded)
	return p.weights()
})

func TestTrainedWeightsKnowALeadFromALevelGame(t *testing.T) {
	manUp := bitboard.Start
	manUp.Opp &^= 1 << 21
	level, ahead, behind := trained().Evaluate(bitboard.Start), trained().Evaluate(manUp), trained().Evaluate(manUp.Flip())
	if level < -15 || level > 15 || ahead < 50 || behind > -50 {
		t.Errorf("the start is %d, a man up %d, and a man down %d", level, ahead, behind)
	}
}

func TestDecodeRefusesAnotherSize(t *testing.T) {
	if _, err := Decode(make([]byte, 100)); err == nil {
		t.Error("got no error")
	}
}
