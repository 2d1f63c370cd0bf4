package search

import (
	"math/bits"

	"github.com/dam/dam/pkg/internal/bitboard"
)

// The search spends its nodes where the result is in doubt. There is no null
// move, because in checkers having to move is often the whole problem.
const (
	// Within futileDepth of the leaves, a lead beyond futileMargin is trusted to last.
	futileDepth = 3
	// From probeDepth up, a hasty search trusts a lead beyond probeMargin in a shallow one.
	probeDepth = 3
	// From unseenDepth up, a board that no earlier search has met is searched a ply less.
	unseenDepth = 4
	// From glanceDepth up, the board after a late step is judged, to tell how much to doubt it.
	glanceDepth  = 4
	glanceMargin = 15
	// hopelessMargin is more than one harmless step can gain.
	hopelessMargin = 12
	// behindMargin is the deficit from which late steps are searched less still.
	behindMargin = 40
	// aspiration is how far from the last score the next depth looks first.
	aspiration = 12
)

func futileMargin(depth int) int { return 14 + 12*depth }
func probeMargin(depth int) int  { return 5 + 3*depth }
func probeOf(depth int) int      { return depth * 2 / 5 }

// trustLead returns a score above alpha for a scout's node, if its lead is safe to take on trust.
func (s *Searcher) trustLead(n *node, alpha int) (score int, trusted bool) {
	if n.depth <= futileDepth && n.surplus > futileMargin(n.depth) && !n.board.Threatened() {
		return alpha + n.surplus, true
	}
	if !s.limits.Hasty || n.depth < probeDepth {
		return 0, false
	}
	margin := probeMargin(n.depth)
	score = s.search(n.board, alpha+margin, alpha+margin+1, probeOf(n.depth), n.ply, n.quiet)
	if score >= proven {
		return score, true
	}
	return score - margin, score > alpha+margin
}

// weighLateStep returns how many plies less the step to next is searched at
// first, when it comes after turn others, or that it needs no search at all.
func (s *Searcher) weighLateStep(n *node, next bitboard.Board, turn, alpha int, scout bool) (reduction int, hopeless bool) {
	sacrifice := next.CanCapture()
	if n.depth == 1 {
		return 0, n.surplus <= -hopelessMargin && !sacrifice && !next.Threatened()
	}
	reduction = reduce(n.depth, turn, scout, sacrifice, n.surplus)
	if n.depth >= glanceDepth && !sacrifice {
		reduction += doubt(-s.evaluate(next, hash(next), n.quiet+1) - alpha)
	}
	return reduction, false
}

const lateTurns = 16

// reductions holds how many plies less a step is searched, by depth and by how
// many were tried before it: about 0.5 + ln(depth)·ln(turn)/1.1.
var reductions = func() (table [maxDepth + 1][lateTurns]uint8) {
	// log2 is in sixteenths, and straight between the powers of two.
	log2 := func(n int) int {
		whole := bits.Len(uint(n)) - 1
		return 16*(whole-1) + 16*n>>whole
	}
	for depth := 1; depth <= maxDepth; depth++ {
		for turn := 1; turn < lateTurns; turn++ {
			table[depth][turn] = uint8((320 + log2(depth)*log2(turn)) / 580)
		}
	}
	return table
}()

// reduce returns how many plies less than the others a late step is searched at first.
func reduce(depth, turn int, scout, sacrifice bool, surplus int) int {
	plies := int(reductions[depth][min(turn, lateTurns-1)])
	if !scout {
		plies--
	}
	if sacrifice { // the forced reply gives the ply back
		plies++
	}
	if surplus < -behindMargin {
		plies++
	}
	return plies
}

// doubt returns the plies to add to a step's reduction, when it seems to lead surplus above alpha.
func doubt(surplus int) int {
	switch {
	case surplus > 0:
		return -1
	case surplus < -glanceMargin:
		return 1
	}
	return 0
}
