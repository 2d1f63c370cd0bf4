package endgame

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"sync"
	"sync/atomic"

	"github.com/klauspost/compress/flate" // twice as fast as the standard one here
)

// Tables reads a [File], and keeps the latest blocks unpacked. It is safe for
// concurrent use. Ask it only about boards with at most [Tables.Pieces] pieces.
type Tables struct {
	file   File
	pieces int
	blocks []atomic.Pointer[block]

	mutex     sync.Mutex // guards the rest
	kept      []int      // oldest first
	unbounded bool
	inflater  io.ReadCloser
}

type block [BlockSize / 2]byte

// maxCachedBlocks keeps the unpacked blocks within 24 MiB.
const maxCachedBlocks = 24 << 20 / len(block{})

// Open returns the tables in a file, which may be empty. It unpacks nothing yet.
func Open(file File) (*Tables, error) {
	if !file.isWhole() {
		return nil, errors.New("the endgame tables are not whole")
	}
	t := &Tables{file: file, blocks: make([]atomic.Pointer[block], file.blockCount())}
	for pieces := 2; pieces <= MaxPieces && blocksFor(pieces) <= len(t.blocks); pieces++ {
		t.pieces = pieces
	}
	return t, nil
}

// Pieces returns the most pieces that a board in the tables has, or 0 if there are none.
func (t *Tables) Pieces() int { return t.pieces }

// KeepUnpacked keeps each block that is unpacked, about 94 MB in the end. It is
// for self-play, which jumps from one ending to another.
func (t *Tables) KeepUnpacked() {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.unbounded = true
}

func (t *Tables) loadBlock(n int) *block {
	if b := t.blocks[n].Load(); b != nil {
		return b
	}
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.kept = append(t.kept, n); len(t.kept) > maxCachedBlocks && !t.unbounded {
		t.blocks[t.kept[0]].Store(nil)
		t.kept = t.kept[1:]
	}
	b := new(block)
	if err := t.inflate(b, t.file[t.file.offset(n):t.file.offset(n+1)]); err != nil {
		panic(fmt.Sprintf("endgame: block %d of the tables is damaged: %v", n, err))
	}
	t.blocks[n].Store(b)
	return b
}

func (t *Tables) inflate(b *block, packed []byte) error {
	if t.inflater == nil {
		t.inflater = flate.NewReader(bytes.NewReader(packed))
	} else if err := t.inflater.(flate.Resetter).Reset(bytes.NewReader(packed), nil); err != nil {
		return err
	}
	_, err := io.ReadFull(t.inflater, b[:])
	return err
}
