package eval

import "github.com/dam/dam/pkg/internal/bitboard"

// A layer is a table of weights that looks at two sets of pieces through nine
// overlapping windows of 4×4 squares. A window has eight dark squares, each
// empty or in one of the sets: 3^8 patterns.
type layer [layerSize]weight

// Only the first layer counts while there are no kings.
const (
	menLayer = iota
	piecesLayer
	ownKingsLayer
	oppKingsLayer
	layerCount

	windowPatterns = 6561
	layerPatterns  = 9 * windowPatterns
	// A layer has room for any 16-bit index, so that none needs checking.
	layerSize = 1 << 16

	// PatternCount bounds the indexes from [AppendPatterns].
	PatternCount = layerCount * layerSize
)

// A weight is two 16-bit values, for the opening and for the ending, packed so
// that one addition sums both.
type weight int32

func packWeight(opening, ending int16) weight { return weight(opening) + weight(ending)<<16 }

// A total is a sum of weights. It is wider, since the ending's values in all
// the layers together may need more than 16 bits.
type total int64

func (t total) split() (opening, ending int) { return int(int16(t)), int((t + 1<<15) >> 16) }

// strips turns two rows of a set into three 16-bit lanes, one for each column
// of windows. A lane holds its four squares as base-3 digits.
var strips = func() (table [256]uint64) {
	for rows := range table {
		for lane := range 3 {
			r := uint64(rows >> lane)
			table[rows] |= (r&1 + r>>1&1*3 + r>>4&1*9 + r>>5&1*27) << (16 * lane)
		}
	}
	return table
}()

// windows returns the nine indexes into a pattern layer, in the low three lanes
// of three words.
func windows(own, opp uint32) (near, middle, far uint64) {
	const (
		lanes   = 1 | 1<<16 | 1<<32
		offsets = windowPatterns * (1<<16 | 2<<32)
	)
	a := strips[uint8(own)] + 2*strips[uint8(opp)]
	b := strips[uint8(own>>8)] + 2*strips[uint8(opp>>8)]
	c := strips[uint8(own>>16)] + 2*strips[uint8(opp>>16)]
	d := strips[own>>24] + 2*strips[opp>>24]
	return a + 81*b + offsets,
		b + 81*c + offsets + 3*windowPatterns*lanes,
		c + 81*d + offsets + 6*windowPatterns*lanes
}

func (l *layer) sum(own, opp uint32) total {
	near, middle, far := windows(own, opp)
	return total(l[uint16(near)] + l[uint16(near>>16)] + l[uint16(near>>32)] +
		l[uint16(middle)] + l[uint16(middle>>16)] + l[uint16(middle>>32)] +
		l[uint16(far)] + l[uint16(far>>16)] + l[uint16(far>>32)])
}

type patterns [layerCount]layer

func (p *patterns) sum(b bitboard.Board) total {
	sum := p[menLayer].sum(b.Own&^b.Kings, b.Opp&^b.Kings)
	if b.Kings != 0 {
		sum += p[piecesLayer].sum(b.Own, b.Opp)
	}
	if kings := b.Own & b.Kings; kings != 0 {
		sum += p[ownKingsLayer].sum(kings, b.Opp)
	}
	if kings := b.Opp & b.Kings; kings != 0 {
		sum += p[oppKingsLayer].sum(b.Own, kings)
	}
	return sum
}

// AppendPatterns appends the indexes of the weights that count for b.
func AppendPatterns(list []int32, b bitboard.Board) []int32 {
	add := func(layer int32, own, opp uint32) {
		near, middle, far := windows(own, opp)
		for _, word := range [...]uint64{near, middle, far} {
			for lane := range 3 {
				list = append(list, layer*layerSize+int32(uint16(word>>(16*lane))))
			}
		}
	}
	add(menLayer, b.Own&^b.Kings, b.Opp&^b.Kings)
	if b.Kings != 0 {
		add(piecesLayer, b.Own, b.Opp)
	}
	if kings := b.Own & b.Kings; kings != 0 {
		add(ownKingsLayer, kings, b.Opp)
	}
	if kings := b.Opp & b.Kings; kings != 0 {
		add(oppKingsLayer, b.Own, kings)
	}
	return list
}
