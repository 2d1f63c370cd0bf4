package endgame

import (
	"slices"

	"github.com/dam/dam/pkg/rules"
)

// A code holds a board's result, and for a win the band that its distance is in.
// Exact distances would take several times the space, and a short search
// recovers them.
const (
	drawCode = iota
	lossCode
	winCode // plus the band
)

// bandEdges holds the distances between the bands. They come in pairs because
// that search meets the winner only on every other ply.
var bandEdges = []int{0, 15, 16, 31, 32, 47, 48, 63, 64, rules.DrawPlies}

// Code returns the four bits that stand for v in the file.
func (v Value) Code() byte {
	switch v.Result {
	case Win:
		band, _ := slices.BinarySearch(bandEdges[1:], v.Plies)
		return winCode + byte(band)
	case Loss:
		return lossCode
	default:
		return drawCode
	}
}

// lookUp reads the index of a board on which the side to move has a step and no capture.
func (t *Tables) lookUp(index int) bounds {
	switch code := int(t.loadBlock(index / BlockSize)[index%BlockSize/2] >> (index % 2 * 4) & 15); code {
	case drawCode:
		return bounds{}
	case lossCode:
		return bounds{Loss, 1, rules.DrawPlies}
	default:
		band := code - winCode
		return bounds{Win, bandEdges[band] + 1, bandEdges[band+1]}
	}
}
