package search

import (
	"github.com/dam/dam/pkg/internal/bitboard"
	"github.com/dam/dam/pkg/rules"
)

// threatMargin is how near the window a score must be for a threat to be looked into.
const threatMargin = 30

// quiesce plays the captures out before it trusts the evaluation.
func (s *Searcher) quiesce(b bitboard.Board, alpha, beta, ply, quiet int) int {
	s.nodes++
	captures := b.CanCapture()
	switch {
	case !captures && !b.CanStep():
		return ply - Win
	case quiet >= rules.DrawPlies:
		return 0
	case !captures && s.inTables(b, quiet):
		if result, allowed := s.ration.Probe(b); allowed {
			return int(result) * (tableWin - ply)
		}
	}
	switch {
	case ply >= maxPly || s.limits.Blind:
		return s.evaluate(b, hash(b), quiet)
	case !captures:
		return s.leaf(b, alpha, beta, ply, quiet)
	}
	best := -Win
	for _, m := range b.AppendCaptures(s.stack[ply].moves[:0]) {
		best = max(best, -s.quiesce(b.Play(m), -beta, -max(alpha, best), ply+1, 0))
		if best >= beta {
			break
		}
	}
	return best
}

// leaf scores a board that has no capture. Once in a line, it looks one ply
// further to see whether a threat can be met.
func (s *Searcher) leaf(b bitboard.Board, alpha, beta, ply, quiet int) int {
	score := s.evaluate(b, hash(b), quiet)
	if s.meetingThreat || score < alpha-threatMargin || score > beta+threatMargin || !b.Threatened() {
		return score
	}
	s.meetingThreat = true
	score = s.search(b, alpha, beta, 1, ply, quiet)
	s.meetingThreat = false
	return score
}
