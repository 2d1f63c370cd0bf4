package endgame

import (
	_ "embed"
	"encoding/binary"
	"slices"
)

// A File holds four bits for each index, low bits first, in deflated blocks.
// It begins with each block's offset and then the file's size, as 32-bit
// little-endian numbers. The indexes of fewer pieces come first, so a shorter
// file holds the smaller endings.
type File []byte

// Embedded is the file of all the tables.
//
//go:embed tables.bin
var Embedded File

// BlockSize is the number of indexes in a block.
const BlockSize = 1 << 15

// UpTo returns a file of the endings with at most so many pieces.
func (f File) UpTo(pieces int) File {
	blocks := blocksFor(pieces)
	if blocks >= f.blockCount() {
		return f
	}
	var header []byte
	for n := range blocks + 1 {
		header = binary.LittleEndian.AppendUint32(header, uint32(f.offset(n)-f.offset(0)+4*(blocks+1)))
	}
	return slices.Concat(header, f[f.offset(0):f.offset(blocks)])
}

// blocksFor counts the blocks that hold the endings with at most so many pieces.
func blocksFor(pieces int) (blocks int) {
	for _, s := range Slices {
		if s.Pieces() <= pieces {
			blocks = s.End/BlockSize + 1
		}
	}
	return blocks
}

// isWhole reports whether the file is as long as it says. An empty one is, and holds no endings.
func (f File) isWhole() bool {
	return len(f) == 0 || len(f) >= 4 && f.offset(0) >= 4 && f.offset(0) <= len(f) && f.offset(f.blockCount()) == len(f)
}

func (f File) blockCount() int {
	if len(f) == 0 {
		return 0
	}
	return f.offset(0)/4 - 1
}

func (f File) offset(n int) int { return int(binary.LittleEndian.Uint32(f[4*n:])) }
