package search

import (
	"github.com/dam/dam/pkg/internal/bitboard"
	"github.com/dam/dam/pkg/rules"
)

// A frame is the search's room for one ply, so that the tree allocates nothing.
type frame struct {
	moves [maxMoves]bitboard.Move
	keys  [maxMoves]int32
}

// search returns the score of b by principal-variation search. A result outside
// the window is only a bound.
func (s *Searcher) search(b bitboard.Board, alpha, beta, depth, ply, quiet int) int {
	if depth <= 0 || quiet >= rules.DrawPlies || ply >= maxPly {
		return s.quiesce(b, alpha, beta, ply, quiet)
	}
	if s.nodes++; s.nodes >= s.nextCheck && s.mustStop() {
		return 0
	}
	var captures []bitboard.Move
	switch {
	case b.CanCapture():
		captures = b.AppendCaptures(s.stack[ply].moves[:0])
		if len(captures) == 1 && !s.limits.Blind { // a forced move costs no depth
			return -s.search(b.Play(captures[0]), -beta, -alpha, depth, ply+1, 0)
		}
	case !b.CanStep():
		return ply - Win
	case s.inTables(b, quiet):
		if result, allowed := s.ration.Probe(b); allowed {
			return int(result) * (tableWin - ply)
		}
	}

	scout, key := beta-alpha == 1, hash(b)
	if s.repeats(key, ply, quiet) {
		return 0
	}
	slot, found := s.table.find(key)
	bestIndex := -1
	if found {
		score := shiftWin(int(slot.score), -ply)
		if scout && slot.depth() >= depth && slot.holdsAt(quiet) && slot.settles(score, alpha, beta) {
			return score
		}
		bestIndex = slot.bestIndex()
	}

	if !found && depth >= unseenDepth && captures == nil {
		depth--
	}

	// surplus is how far the evaluation is above alpha; it is 0 where nothing may be pruned.
	surplus := 0
	if scout && captures == nil && !Proven(beta) {
		surplus = s.evaluate(b, key, quiet) - alpha
	}
	if depth <= futileDepth && surplus > futileMargin(depth) && !b.Threatened() {
		return alpha + surplus
	}
	if s.limits.Hasty && surplus > 0 && depth >= probeDepth {
		margin := probeMargin(depth)
		if score := s.search(b, alpha+margin, beta+margin, probeOf(depth), ply, quiet); Proven(score) && score > 0 {
			return score
		} else if score >= beta+margin {
			return score - margin
		}
	}

	moves := captures
	if captures == nil {
		moves = b.AppendSteps(s.stack[ply].moves[:0])
	}
	history := &s.history[ply&1]
	waiting := queue(s.stack[ply].keys[:]).fill(b, moves, history, bestIndex)
	best, bound := -Win, atMost
	for turn := range moves {
		index := waiting.next()
		next, nextQuiet := b.Play(moves[index]), moves[index].QuietAfter(quiet)
		reduction := 0
		if turn > 0 && captures == nil {
			sacrifice := next.CanCapture()
			if depth == 1 && surplus <= -hopelessMargin && !sacrifice && !next.Threatened() {
				best = max(best, alpha+surplus+hopelessMargin)
				continue
			}
			reduction = reduce(depth, turn, scout, sacrifice, surplus)
			if depth >= glanceDepth && !sacrifice {
				reduction += doubt(-s.evaluate(next, hash(next), nextQuiet) - alpha)
			}
		}

		score := alpha + 1
		if reduction > 0 {
			score = -s.search(next, -alpha-1, -alpha, depth-1-reduction, ply+1, nextQuiet)
		}
		if score > alpha && turn > 0 && !scout {
			score = -s.search(next, -alpha-1, -alpha, depth-1, ply+1, nextQuiet)
		}
		if score > alpha && (score < beta || scout || turn == 0) {
			score = -s.search(next, -beta, -alpha, depth-1, ply+1, nextQuiet)
		}
		if s.stopped {
			return 0
		}

		best = max(best, score)
		if score >= beta {
			bestIndex, bound = index, atLeast
			break
		}
		if score > alpha {
			alpha, bestIndex, bound = score, index, atLeast|atMost
		}
	}
	if bound != atMost && captures == nil {
		history.learn(b, moves, waiting, bestIndex)
	}
	*slot = s.table.entry(key, quiet, depth, shiftWin(best, ply), bound, bestIndex)
	return best
}

// repeats records the hash of the board at ply, and reports whether the line has
// been there before. No rule makes that a draw, but a side that can do no better
// will run out of moves.
func (s *Searcher) repeats(key uint64, ply, quiet int) bool {
	s.line[ply] = key
	for earlier := ply - 4; earlier >= max(ply-quiet, 0); earlier -= 2 {
		if s.line[earlier] == key {
			return true
		}
	}
	return false
}

// inTables reports whether b has just entered the tables. Only a capture leads
// there, so the search never needs them at another count than 0.
func (s *Searcher) inTables(b bitboard.Board, quiet int) bool {
	return quiet == 0 && b.Pieces() <= s.limits.TablePieces
}
