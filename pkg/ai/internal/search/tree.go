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

// A node is a board whose moves are to be searched.
type node struct {
	board             bitboard.Board
	depth, ply, quiet int
	// surplus is how far the evaluation is above alpha; it is 0 where nothing may be pruned.
	surplus int
	// best is the best move so far, by its place in the generator's list, or -1.
	best int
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
	if found && scout && slot.depth() >= depth && slot.holdsAt(quiet) {
		if score := shiftWin(int(slot.score), -ply); slot.settles(score, alpha, beta) {
			return score
		}
	}
	n := node{b, depth, ply, quiet, 0, -1}
	if found {
		n.best = slot.bestIndex()
	} else if captures == nil && depth >= unseenDepth {
		n.depth--
	}
	if scout && captures == nil && !Proven(beta) {
		if n.surplus = s.evaluate(b, key, quiet) - alpha; n.surplus > 0 {
			if score, trusted := s.trustLead(&n, alpha); trusted {
				return score
			}
		}
	}
	score, bound := s.searchMoves(&n, captures, alpha, beta)
	if !s.stopped {
		*slot = s.table.entry(key, quiet, n.depth, shiftWin(score, ply), bound, n.best)
	}
	return score
}

// searchMoves tries the captures, or else the steps, until one reaches beta. A
// late move must beat alpha in cheaper searches before it gets the full one.
func (s *Searcher) searchMoves(n *node, moves []bitboard.Move, alpha, beta int) (best, bound int) {
	scout, steps := beta-alpha == 1, moves == nil
	if steps {
		moves = n.board.AppendSteps(s.stack[n.ply].moves[:0])
	}
	history := &s.history[n.ply&1]
	waiting := queue(s.stack[n.ply].keys[:]).fill(n.board, moves, history, n.best)
	best, bound = -Win, atMost
	for turn := range moves {
		index := waiting.next()
		next, quiet := n.board.Play(moves[index]), moves[index].QuietAfter(n.quiet)
		score := alpha + 1
		if turn > 0 && steps {
			if reduction, hopeless := s.weighLateStep(n, next, turn, alpha, scout); hopeless {
				score = alpha + n.surplus + hopelessMargin
			} else if reduction > 0 {
				score = -s.search(next, -alpha-1, -alpha, n.depth-1-reduction, n.ply+1, quiet)
			}
		}
		if score > alpha && turn > 0 && !scout {
			score = -s.search(next, -alpha-1, -alpha, n.depth-1, n.ply+1, quiet)
		}
		if score > alpha && (score < beta || scout || turn == 0) {
			score = -s.search(next, -beta, -alpha, n.depth-1, n.ply+1, quiet)
		}
		if s.stopped {
			return 0, 0
		}
		best = max(best, score)
		if score >= beta {
			n.best, bound = index, atLeast
			break
		}
		if score > alpha {
			alpha, n.best, bound = score, index, atLeast|atMost
		}
	}
	if bound != atMost && steps {
		history.learn(n.board, moves, waiting, n.best)
	}
	return best, bound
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
