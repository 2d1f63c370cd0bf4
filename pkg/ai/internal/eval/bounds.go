package eval

import "math"

const (
	rowSquares = 4
	sidePieces = 12
	impossible = math.MinInt32
)

// zeros returns, for each unit, the value of its lane that stands for a sum of 0.
func (n Network) zeros(weights *[InputCount][UnitCount]int16) (zeros [UnitCount]int) {
	under := func(highest int) int { return (math.MaxUint16 - max(highest, 0)) &^ (UnitScale - 1) }
	boards := n.legalFillings()
	low, high := boards.roughBounds(weights)
	for unit := range zeros {
		// Few units need the exact bound, which would slow a cold start.
		if under(high[unit])+low[unit] < 0 {
			high[unit] = boards.highest(func(input int) int { return int(weights[input][unit]) })
		}
		zeros[unit] = under(high[unit])
	}
	return zeros
}

// A filling is an input, and how many pieces of each side it stands for.
type filling struct{ input, own, opp int }

// fillings lists a network's inputs by row.
type fillings [8][]filling

// legalFillings leaves out the rows that have a man where it would be a king.
func (n Network) legalFillings() (rows fillings) {
	for row := range rows {
		for digits := range n.Fillings() {
			var count [5]int
			for rest := digits; rest > 0; rest /= n.Base {
				count[rest%n.Base]++
			}
			if (row < 7 || count[1] == 0) && (row > 0 || count[2] == 0) {
				rows[row] = append(rows[row], filling{n.First + row*n.Fillings() + digits, count[1] + count[3], count[2] + count[4]})
			}
		}
	}
	return rows
}

// roughBounds bounds each unit's sum as if a side could have any number of pieces.
func (f *fillings) roughBounds(weights *[InputCount][UnitCount]int16) (low, high [UnitCount]int) {
	for _, row := range f {
		var least, most [UnitCount]int16
		for _, filling := range row {
			for unit, w := range &weights[filling.input] {
				least[unit], most[unit] = min(least[unit], w), max(most[unit], w)
			}
		}
		for unit := range UnitCount {
			low[unit] += int(least[unit])
			high[unit] += int(most[unit])
		}
	}
	return low, high
}

// highest returns the most that the weights of a board's inputs add up to, over
// all boards with at most twelve pieces a side.
func (f *fillings) highest(weight func(input int) int) int {
	// best is for the rows so far, by the most pieces that each side may have there.
	var best [sidePieces + 1][sidePieces + 1]int
	for _, row := range f {
		before := best
		for own := range best {
			for opp := range best {
				best[own][opp] = impossible
			}
		}
		for own, weights := range heaviest(row, weight) {
			for opp, weight := range weights[:rowSquares+1-own] {
				for i := own; i <= sidePieces; i++ {
					for j := opp; j <= sidePieces; j++ {
						best[i][j] = max(best[i][j], before[i-own][j-opp]+weight)
					}
				}
			}
		}
	}
	return best[sidePieces][sidePieces]
}

// heaviest returns a row's highest weight for each number of pieces of each side.
func heaviest(row []filling, weight func(input int) int) (weights [rowSquares + 1][rowSquares + 1]int) {
	for own := range weights {
		for opp := range weights {
			weights[own][opp] = impossible
		}
	}
	for _, f := range row {
		weights[f.own][f.opp] = max(weights[f.own][f.opp], weight(f.input))
	}
	return weights
}
