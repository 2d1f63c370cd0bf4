package search

import "github.com/dam/dam/pkg/internal/bitboard"

// From fadeStart quiet plies on, scores shrink towards the draw, so the side
// that is ahead seeks an exchange and the other avoids it.
const (
	fadeStart = 32
	fadeEnd   = 96
)

// A judged board is its score, and the part of its hash that its place does not tell.
type judged struct {
	lock  uint32
	score int32
}

// maxJudged keeps the judged boards within the processor's cache.
const maxJudged = 1 << 14

// evaluate judges b, whose hash is key.
func (s *Searcher) evaluate(b bitboard.Board, key uint64, quiet int) int {
	known := &s.judged[place(key, len(s.judged))]
	if known.lock != uint32(key) {
		*known = judged{uint32(key), int32(s.Weights.Evaluate(b))}
	}
	score := int(known.score)
	if s.limits.Noise != 0 {
		score += spread(key^s.limits.Seed, 2*s.limits.Noise+1) - s.limits.Noise
	}
	if quiet > fadeStart {
		score = score * (fadeEnd - quiet) / (fadeEnd - fadeStart)
	}
	return score
}
