package train

import (
	"math"
	"math/rand/v2"

	"github.com/dam/dam/pkg/ai/internal/eval"
)

const (
	networkRate = 1.0 / 32
	// The units start apart, or they would all learn the same.
	networkSpread = 2
	// The engine rounds each sum down, so each of the eight rows adds its share of a half.
	halfShare = 0.5 / 8
)

type units [eval.UnitCount]float32

// addUp sums the terms, eight units at a time so that they stay in registers.
func addUp(terms []*units) (sums units) {
	for i := 0; i <= len(sums)-8; i += 8 {
		var a, b, c, d, e, f, g, h float32
		for _, term := range terms {
			t := (*[8]float32)(term[i:])
			a, b, c, d, e, f, g, h = a+t[0], b+t[1], c+t[2], d+t[3], e+t[4], f+t[5], g+t[6], h+t[7]
		}
		*(*[8]float32)(sums[i:]) = [8]float32{a, b, c, d, e, f, g, h}
	}
	return sums
}

// A network is one of the evaluation's while it is fitted. An input's weights
// are a sum of terms: its own, one for each of its pieces, and in the first row
// a bias. So a rare input learns from the common ones that are like it.
type network struct {
	eval.Network
	terms [][]*units // by input

	// What the last prediction saw.
	seen []*units
	sums units
}

func newNetwork(shape eval.Network, random *rand.Rand) network {
	n := network{Network: shape, terms: make([][]*units, 8*shape.Fillings())}
	var bias units
	var pieces [32][5]units // by square and digit
	for square := range pieces {
		for digit := range pieces[square] {
			for unit := range eval.UnitCount {
				pieces[square][digit][unit] = (random.Float32() - 0.5) * networkSpread
			}
		}
	}
	for input := range n.terms {
		row, filling := input/n.Fillings(), input%n.Fillings()
		terms := []*units{new(units)}
		if row == 0 {
			terms = append(terms, &bias)
		}
		for square := 4 * row; filling > 0; square, filling = square+1, filling/n.Base {
			if digit := filling % n.Base; digit > 0 {
				terms = append(terms, &pieces[square][digit])
			}
		}
		n.terms[input] = terms
	}
	return n
}

// predict returns the network's part of the score.
func (n *network) predict(inputs [8]uint16) (score float32) {
	n.seen = n.seen[:0]
	for _, input := range inputs {
		n.seen = append(n.seen, n.terms[input]...)
	}
	n.sums = addUp(n.seen)
	for unit, sum := range &n.sums {
		// Reading the sign bit avoids a branch that cannot be predicted.
		active := 1 - int(math.Float32bits(sum)>>31)
		score += sum * sum * float32(active*eval.Sign(unit))
	}
	return score / eval.Scale
}

// learn moves the last prediction by a step in proportion to miss.
func (n *network) learn(miss float32) {
	for unit, sum := range &n.sums {
		if sum > 0 {
			step := sum * float32(eval.Sign(unit)) * miss * networkRate
			for _, term := range n.seen {
				term[unit] += step
			}
		}
	}
}

func (n *network) roundInto(p *eval.Parameters) {
	for input, terms := range n.terms {
		for unit, weight := range addUp(terms) {
			p.Networks[n.First+input][unit] = round((weight + halfShare) * eval.UnitScale)
		}
	}
}

// resume puts all of an input's weights in its own term.
func (n *network) resume(p *eval.Parameters) {
	for input, terms := range n.terms {
		for _, shared := range terms[1:] {
			*shared = units{}
		}
		for unit, weight := range &p.Networks[n.First+input] {
			terms[0][unit] = float32(weight)/eval.UnitScale - halfShare
		}
	}
}
