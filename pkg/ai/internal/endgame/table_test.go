package endgame

import (
	"math/rand/v2"
	"testing"

	"github.com/dam/dam/pkg/internal/bitboard"
)

func open(t *testing.T, file File) *Tables {
	t.Helper()
	tables, err := Open(file)
	if err != nil {
		t.Fatal(err)
	}
	return tables
}

func TestAShorterFileHoldsTheSmallerEndings(t *testing.T) {
	whole := open(t, Embedded)
	for pieces, want := range []int{0, 0, 2, 3, 4, 5, 5} {
		part := open(t, Embedded.UpTo(pieces))
		if part.Pieces() != want {
			t.Errorf("up to %d pieces: the tables have %d", pieces, part.Pieces())
		}
		for n := 0; n < len(part.blocks); n += 1 + n/8 {
			if last := len(part.blocks) - 1 - n; *part.loadBlock(last) != *whole.loadBlock(last) {
				t.Fatalf("up to %d pieces: block %d differs", pieces, last)
			}
		}
	}
}

func TestAFileThatIsCutShortIsRefused(t *testing.T) {
	file := Embedded.UpTo(3)
	for _, size := range []int{1, 4, 40, len(file) - 1} {
		if _, err := Open(file[:size]); err == nil {
			t.Errorf("%d of %d bytes were taken for whole", size, len(file))
		}
	}
}

func TestTheCacheDropsOnlyWhatItMust(t *testing.T) {
	tables := open(t, Embedded)
	for n := range maxCachedBlocks + 100 {
		if b := tables.loadBlock(n); tables.loadBlock(n) != b {
			t.Fatalf("block %d was not kept", n)
		}
	}
	kept := 0
	for n := range tables.blocks {
		if tables.blocks[n].Load() != nil {
			kept++
		}
	}
	if kept != maxCachedBlocks {
		t.Errorf("%d blocks are kept, want %d", kept, maxCachedBlocks)
	}
}

func TestARationAllowsWhatTheCacheHoldsAndThenNothingNew(t *testing.T) {
	random, ration := rand.New(rand.NewPCG(1, 2)), Ration{Tables: open(t, Embedded)}
	allowed := map[int]bool{}
	for range 20_000 {
		var b bitboard.Board
		own := 2 + random.IntN(2)
		for i, square := range random.Perm(24)[:MaxPieces] { // on no back row, so any may be a man
			if i < own {
				b.Own |= 16 << square
			} else {
				b.Opp |= 16 << square
			}
		}
		b.Kings = (b.Own | b.Opp) & random.Uint32()
		block := Index(b) / BlockSize
		if len(allowed) < maxCachedBlocks {
			allowed[block] = true
		}
		if _, got := ration.Probe(b); got != allowed[block] {
			t.Fatalf("block %d, after %d others: got %v", block, len(allowed), got)
		}
	}
	if len(allowed) < maxCachedBlocks {
		t.Errorf("only %d blocks were tried", len(allowed))
	}
}
