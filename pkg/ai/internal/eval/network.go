package eval

import (
	"math/bits"

	"github.com/dam/dam/pkg/internal/bitboard"
)

// A network has one hidden layer, and an input for each way to fill each row.
// A unit sums its weights for the eight rows, and if that is positive, adds its
// square to the score or takes it away.
const (
	UnitCount = 64
	// UnitScale is how many units of a weight make 1 in a sum.
	UnitScale = 1 << fractionBits

	fractionBits = 7
)

// Sign returns 1 for the units that add to the score, and -1 for the others.
func Sign(unit int) int { return 1 - unit/(UnitCount/2)*2 }

// Boards with men alone are judged by two networks together, and the others by
// a third, since patterns see more of what matters there.
const (
	menInputs  = 8 * 3 * 3 * 3 * 3
	kingInputs = 8 * 5 * 5 * 5 * 5

	// InputCount is the number of inputs of all the networks.
	InputCount = 2*menInputs + kingInputs
)

// A Network is a range of the inputs. A row's four squares are digits in Base:
// 0 when empty, then the own man, the other man, the own king and the other king.
type Network struct {
	First, Base int
}

// Networks lists the two for men, and then the one for kings.
var Networks = [...]Network{{0, 3}, {menInputs, 3}, {2 * menInputs, 5}}

// Fillings returns the number of ways to fill a row.
func (n Network) Fillings() int { return n.Base * n.Base * n.Base * n.Base }

// Judges returns the range of [Networks] that judges b.
func Judges(b bitboard.Board) (from, to int) {
	if b.Kings == 0 {
		return 0, 2
	}
	return 2, 3
}

// Inputs returns the inputs that are on in each network that judges b, counted from its first.
func Inputs(b bitboard.Board) (on [8]uint16) {
	near, far := inputs(b)
	for row := range 4 {
		on[row], on[row+4] = uint16(near>>(16*row)), uint16(far>>(16*row))
	}
	return on
}

// digits turns two rows of a set into two 16-bit lanes of digits.
type digits [256]uint32

var threes, fives = newDigits(3), newDigits(5)

func newDigits(base uint32) (table digits) {
	row := func(r uint32) uint32 { return r&1 + base*(r>>1&1+base*(r>>2&1+base*(r>>3&1))) }
	for rows := range uint32(len(table)) {
		table[rows] = row(rows) | row(rows>>4)<<16
	}
	return table
}

// half returns the lanes for the four lowest rows of set.
func (d *digits) half(set uint32) uint64 { return uint64(d[uint8(set)]) | uint64(d[uint8(set>>8)])<<32 }

// inputs returns each row's input in a 16-bit lane.
func inputs(b bitboard.Board) (near, far uint64) {
	const nearRows, farRows = 0x0003_0002_0001_0000, 0x0007_0006_0005_0004
	if b.Kings == 0 {
		return menInputs/8*nearRows + threes.half(b.Own) + 2*threes.half(b.Opp),
			menInputs/8*farRows + threes.half(b.Own>>16) + 2*threes.half(b.Opp>>16)
	}
	return kingInputs/8*nearRows + fives.half(b.Own) + 2*(fives.half(b.Opp)+fives.half(b.Kings)),
		kingInputs/8*farRows + fives.half(b.Own>>16) + 2*(fives.half(b.Opp>>16)+fives.half(b.Kings>>16))
}

// sums holds the units in 16-bit lanes, so that plain integer arithmetic does
// four at a time on any processor.
type sums [UnitCount / 4]uint64

// networks holds the weights of each input, and each network's lifts.
//
// A lane has little room to spare, and a unit's sum can reach further below 0
// than above. So the first row's weights hold a zero for each unit, high in the
// lane. Its lift raises that zero to signBit, once the fraction is gone.
type networks struct {
	rows  [InputCount]sums
	lifts [len(Networks)]sums
}

const (
	eachLane  = 0x0001_0001_0001_0001
	wholeBits = 16 - fractionBits
	signBit   = 1 << wholeBits
)

func (s *sums) add(unit, value int) { s[unit/4] += uint64(value) << (unit % 4 * 16) }

func (n *networks) pack(weights *[InputCount][UnitCount]int16) {
	for input := range n.rows {
		for i := range n.rows[input] {
			w := weights[input][4*i:][:4]
			n.rows[input][i] = uint64(w[0]) + uint64(w[1])<<16 + uint64(w[2])<<32 + uint64(w[3])<<48
		}
	}
	for i, network := range Networks {
		for unit, zero := range network.zeros(weights) {
			for input := range network.Fillings() {
				n.rows[network.First+input].add(unit, zero)
			}
			n.lifts[i].add(unit, signBit-zero/UnitScale)
		}
	}
}

func (n *networks) output(b bitboard.Board) (sum int) {
	near, far := inputs(b)
	for i, to := Judges(b); i < to; i++ {
		sum += output(n.rows[Networks[i].First:], &n.lifts[i], near, far)
	}
	return sum
}

func output(rows []sums, lifts *sums, near, far uint64) int {
	r0, r1, r2, r3 := &rows[uint16(near)], &rows[uint16(near>>16)], &rows[uint16(near>>32)], &rows[near>>48]
	r4, r5, r6, r7 := &rows[uint16(far)], &rows[uint16(far>>16)], &rows[uint16(far>>32)], &rows[far>>48]

	// Two loops, since one would need more registers than amd64 has.
	var units sums
	const half = len(units) / 2
	for i := range half {
		j := i + half
		units[i] = r0[i] + r1[i] + r2[i] + r3[i] + r4[i] + r5[i] + r6[i] + r7[i]
		units[j] = r0[j] + r1[j] + r2[j] + r3[j] + r4[j] + r5[j] + r6[j] + r7[j]
	}
	score := 0
	for i := range half {
		score += squares(units[i], lifts[i]) - squares(units[i+half], lifts[i+half])
	}
	return score
}

// squares returns the sum of the squares of the positive lanes' whole parts.
// Multiplying by the lanes in reverse order puts it in the top lane.
func squares(lanes, lifts uint64) int {
	lanes = lanes>>fractionBits&((signBit-1)*eachLane) + lifts
	signs := lanes & (signBit * eachLane)
	lanes &= signs - signs>>wholeBits
	return int(lanes * (bits.ReverseBytes64(lanes) >> 8) >> 48)
}
