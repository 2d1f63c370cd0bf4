package endgame

import "testing"

func TestTheCacheDropsOnlyWhatItMust(t *testing.T) {
	for n := range maxCachedBlocks + 100 {
		if b := loadBlock(n); loadBlock(n) != b {
			t.Fatalf("block %d was not kept", n)
		}
	}
	kept := 0
	for n := range cache.blocks {
		if cache.blocks[n].Load() != nil {
			kept++
		}
	}
	if kept != maxCachedBlocks {
		t.Errorf("%d blocks are kept, want %d", kept, maxCachedBlocks)
	}
}
