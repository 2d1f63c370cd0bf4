package search

// What a stored score says of the true one. An exact score has both bits.
const (
	atLeast = 1 << iota
	atMost
)

// An entry is what one search of a board found, in eight bytes.
type entry struct {
	lock  uint32 // 25 bits of the hash, then the quiet plies
	score int16
	draft uint8 // the depth, then the two bound bits
	move  uint8 // its place in the generator's list (31 for none), then the age
}

const (
	quietBits = 7
	ageBits   = 3
	maxDepth  = 63
)

func (e entry) quiet() int     { return int(e.lock % (1 << quietBits)) }
func (e entry) depth() int     { return int(e.draft >> 2) }
func (e entry) bestIndex() int { return int(e.move >> ageBits) }

// holdsAt reports whether the score is good for a board with this count. Far
// from the draw the count makes no difference; nearer, it must be the same.
func (e entry) holdsAt(quiet int) bool {
	return e.quiet() == quiet || max(e.quiet(), quiet)+e.depth() <= fadeStart
}

// settles reports whether score, which is e's, answers a search of this window.
func (e entry) settles(score, alpha, beta int) bool {
	return e.draft&atLeast != 0 && score >= beta || e.draft&atMost != 0 && score <= alpha
}

// table remembers searches, two to a bucket.
type table struct {
	buckets [][2]entry
	age     uint8
}

// find returns the board's entry, or else the one that it should replace.
func (t *table) find(key uint64) (slot *entry, found bool) {
	bucket := &t.buckets[place(key, len(t.buckets))]
	for i := range bucket {
		if (bucket[i].lock^uint32(key))>>quietBits == 0 {
			return &bucket[i], true
		}
	}
	if t.worth(bucket[0]) < t.worth(bucket[1]) {
		return &bucket[0], false
	}
	return &bucket[1], false
}

func (t *table) worth(e entry) int { return e.depth() - 4*int((t.age-e.move)%(1<<ageBits)) }

func (t *table) entry(key uint64, quiet, depth, score, bound, bestIndex int) entry {
	return entry{
		lock:  uint32(key)>>quietBits<<quietBits | uint32(quiet),
		score: int16(score),
		draft: uint8(depth<<2 | bound),
		move:  uint8(bestIndex<<ageBits) | t.age%(1<<ageBits),
	}
}

// shiftWin moves a proven score by some plies. The table counts the plies to
// the win from the board, and the search from the root.
func shiftWin(score, plies int) int {
	switch {
	case score >= proven:
		return score + plies
	case score <= -proven:
		return score - plies
	}
	return score
}
