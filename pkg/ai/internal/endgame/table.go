package endgame

import (
	_ "embed"
	"encoding/binary"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/klauspost/compress/flate" // twice as fast as the standard one here

	"github.com/dam/dam/pkg/internal/bitboard"
	"github.com/dam/dam/pkg/rules"
)

// The file holds four bits for each index, low bits first, in deflated blocks.
// It begins with each block's offset and then the file's size, as 32-bit
// little-endian numbers.
//
//go:embed tables.bin
var file string

// BlockSize is the number of indexes in a block.
const BlockSize = 1 << 15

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

// lookUp reads a board on which the side to move has a step and no capture.
func lookUp(b bitboard.Board) bounds {
	index := Index(b)
	switch code := int(loadBlock(index / BlockSize)[index%BlockSize/2] >> (index % 2 * 4) & 15); code {
	case drawCode:
		return bounds{}
	case lossCode:
		return bounds{Loss, 1, rules.DrawPlies}
	default:
		band := code - winCode
		return bounds{Win, bandEdges[band] + 1, bandEdges[band+1]}
	}
}

type block [BlockSize / 2]byte

// maxCachedBlocks keeps the unpacked blocks within 24 MiB.
const maxCachedBlocks = 24 << 20 / len(block{})

var cache = struct {
	blocks []atomic.Pointer[block]

	sync.Mutex       // guards the rest
	kept       []int // oldest first
	unbounded  bool
	inflater   io.ReadCloser
}{blocks: make([]atomic.Pointer[block], Slices[len(Slices)-1].End/BlockSize+1)}

// KeepUnpacked lets the whole process keep each block that it unpacks, about
// 94 MB in the end. It is for self-play, which jumps from one ending to another.
func KeepUnpacked() {
	cache.Lock()
	defer cache.Unlock()
	cache.unbounded = true
}

func loadBlock(n int) *block {
	if b := cache.blocks[n].Load(); b != nil {
		return b
	}
	cache.Lock()
	defer cache.Unlock()
	if cache.kept = append(cache.kept, n); len(cache.kept) > maxCachedBlocks && !cache.unbounded {
		cache.blocks[cache.kept[0]].Store(nil)
		cache.kept = cache.kept[1:]
	}
	b := new(block)
	if err := inflate(b, file[offset(n):offset(n+1)]); err != nil {
		panic(fmt.Sprintf("endgame: block %d of the embedded tables is damaged: %v", n, err))
	}
	cache.blocks[n].Store(b)
	return b
}

func offset(n int) uint32 { return binary.LittleEndian.Uint32([]byte(file[4*n : 4*n+4])) }

func inflate(b *block, packed string) error {
	if cache.inflater == nil {
		cache.inflater = flate.NewReader(strings.NewReader(packed))
	} else if err := cache.inflater.(flate.Resetter).Reset(strings.NewReader(packed), nil); err != nil {
		return err
	}
	_, err := io.ReadFull(cache.inflater, b[:])
	return err
}
