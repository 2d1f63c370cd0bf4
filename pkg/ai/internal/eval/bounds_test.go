//go:build !race

package eval

import (
	"math"
	"testing"

	"github.com/dam/dam/pkg/internal/bitboard"
)

func trainedParameters(t *testing.T) *Parameters {
	t.Helper()
	p, err := DecodeParameters(Embedded)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// Each bound holds for every legal board, so this is a proof.
func TestNoLaneOfANetworkCanOverflow(t *testing.T) {
	p := trainedParameters(t)
	for _, network := range Networks {
		boards, zeros := network.legalFillings(), network.zeros(&p.Networks)
		// highest is the most that four units reach, each times its factor.
		highest := func(first int, factors [4]int) int {
			return boards.highest(func(input int) (sum int) {
				for lane, factor := range factors {
					sum += factor * int(p.Networks[input][first+lane])
				}
				return sum
			})
		}
		for first := 0; first < UnitCount; first += 4 {
			var tops [4]int
			for lane := range tops {
				var up, down [4]int
				up[lane], down[lane] = 1, -1
				high, low := highest(first, up), -highest(first, down)
				tops[lane] = max(high, 0) / UnitScale
				if zero := zeros[first+lane]; zero+low < 0 || zero+high > math.MaxUint16 || tops[lane] > math.MaxUint8 {
					t.Errorf("%+v, unit %d: its sum runs from %d to %d", network, first+lane, low, high)
				}
			}
			// A square is at most the unit times its top, whichever units are positive.
			// The product's lower lanes never exceed the sum of the squares.
			for positive := range 1 << len(tops) {
				factors := tops
				for lane := range factors {
					factors[lane] *= positive >> lane & 1
				}
				if bound := highest(first, factors) / UnitScale; bound > math.MaxUint16 {
					t.Errorf("%+v, units from %d: their squares may add up to %d", network, first, bound)
				}
			}
		}
	}
}

func TestNoLaneOfThePatternsCanOverflow(t *testing.T) {
	p := trainedParameters(t)
	// The opening's lane holds all the layers, and the ending's one at a time.
	for phase, together := range []int{layerCount, 1} {
		for first := 0; first < layerCount; first += together {
			var low, high int
			for window := range 9 * together {
				var least, most int16
				for _, weights := range p.Patterns[(first+window/9)*layerSize+window%9*windowPatterns:][:windowPatterns] {
					least, most = min(least, weights[phase]), max(most, weights[phase])
				}
				low, high = low+int(least), high+int(most)
			}
			if low <= math.MinInt16 || high > math.MaxInt16 {
				t.Errorf("phase %d, from layer %d: the sum may run from %d to %d", phase, first, low, high)
			}
		}
	}
}

func TestBoardsThatTakeAUnitFarBelowZero(t *testing.T) {
	p := trainedParameters(t)
	for _, b := range []bitboard.Board{{Own: 0x0f427821, Opp: 0x8000}, {Own: 0xff004019, Opp: 0x40b800, Kings: 0xf0003000}} {
		if got, want := p.weights().Evaluate(b), plainSum(p, b); got != want {
			t.Errorf("%+v: got %d, want %d", b, got, want)
		}
	}
}

func TestHighestKeepsToLegalBoards(t *testing.T) {
	for _, network := range Networks {
		boards := network.legalFillings()
		// worth gives each of the digits a weight, times its row's number from 1.
		worth := func(digits [5]int) int {
			return boards.highest(func(input int) (sum int) {
				input -= network.First
				for rest := input % network.Fillings(); rest > 0; rest /= network.Base {
					sum += digits[rest%network.Base] * (input/network.Fillings() + 1)
				}
				return sum
			})
		}
		if own, both := worth([5]int{1: 1}), worth([5]int{1: 1, 2: 1}); own != 4*(7+6+5) || both != 4*(8+7+6+5+4+3) {
			t.Errorf("%+v: got %d and %d", network, own, both)
		}
	}
}
