package endgame

import "github.com/dam/dam/pkg/internal/bitboard"

// A Ration bounds the time that one search spends unpacking: it may read only as
// many blocks as the cache holds. What the cache happens to hold does not count,
// so the search plays alike whatever ran before it.
type Ration struct {
	Tables *Tables
	read   []bool
	count  int
}

// Probe is [Tables.Probe] for a board that has a step and no capture. It reports
// false if the ration is spent.
func (r *Ration) Probe(b bitboard.Board) (Result, bool) {
	if r.read == nil {
		r.read = make([]bool, len(r.Tables.blocks))
	}
	index := Index(b)
	if read := &r.read[index/BlockSize]; !*read {
		if r.count == maxCachedBlocks {
			return Draw, false
		}
		*read = true
		r.count++
	}
	return r.Tables.lookUp(index).result, true
}

// blockNodes is about how many nodes a search visits in the time that one block takes to unpack.
const blockNodes = 400

// Cost returns the most time that the search has spent unpacking, in nodes.
func (r *Ration) Cost() int { return r.count * blockNodes }
