package search

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/dam/dam/pkg/internal/bitboard"
)

// A root is the board that a search starts from, and the moves to choose among.
type root struct {
	*Searcher
	board bitboard.Board
	quiet int
	moves []bitboard.Move
}

func (r root) choose() Result {
	r.nodes, r.nextCheck, r.stopped = 0, math.MaxInt, false
	r.line[0] = hash(r.board)
	r.table.age++
	spared := 0 // nodes kept back for vary
	if r.limits.Variety > 0 {
		spared = r.limits.Nodes / 2
	}
	r.limits.Nodes -= spared
	result := r.deepen()
	if spared > 0 && !Proven(result.Score) {
		r.limits.Nodes += spared
		result = r.vary(result)
	}
	result.Nodes = r.nodes
	return result
}

func (r root) score(m bitboard.Move, alpha, beta, depth int) int {
	return -r.search(r.board.Play(m), -beta, -alpha, depth-1, 1, m.QuietAfter(r.quiet))
}

// deepen searches one ply deeper each time.
func (r root) deepen() (best Result) {
	for depth := 1; depth <= r.limits.Depth; depth++ {
		best = r.improve(best, depth)
		if r.stopped || pliesToProof(best.Score) < depth/2 || r.mustStop() {
			break
		}
	}
	return best
}

// A search of one bound prunes hard, so a move that passes it is searched again.
// If time runs out for that, the move is trusted only below trustedDepth, and
// only if it offers no piece: elsewhere too many turn out to be blunders.
const trustedDepth = 20

// improve takes the result from the depth before to this one. It keeps the best move first.
func (r root) improve(best Result, depth int) Result {
	low, high := best.Score-aspiration, best.Score+aspiration
	score := r.score(r.moves[0], low, high, depth)
	if score <= low || score >= high {
		score = r.score(r.moves[0], -Win, Win, depth)
	}
	if r.stopped {
		return best
	}
	best = Result{Move: r.moves[0], Score: score, Depth: depth}

	for i, m := range r.moves[1:] {
		late := i > 0 && depth > 3 && m.Taken == 0
		if late && r.score(m, best.Score, best.Score+1, depth-1) <= best.Score {
			continue
		}
		bound := r.score(m, best.Score, best.Score+1, depth)
		if r.stopped {
			break
		}
		if bound <= best.Score {
			continue
		}
		score := r.score(m, best.Score, Win, depth)
		if r.stopped {
			if depth < trustedDepth && !r.board.Play(m).CanCapture() {
				return Result{Move: m, Score: bound, Depth: depth}
			}
			break
		}
		if score > best.Score {
			best = Result{Move: m, Score: score, Depth: depth}
			copy(r.moves[1:], r.moves[:i+1])
			r.moves[0] = m
		}
	}
	return best
}

// clearlyBehind is the highest score that a prudent search will not stray to.
const clearlyBehind = -15

// vary picks evenly among the moves that are nearly as good as best.
func (r root) vary(best Result) Result {
	bar := best.Score - r.limits.Variety
	if r.limits.Prudent {
		bar = max(bar, clearlyBehind)
	}
	random := rand.New(rand.NewPCG(r.limits.Seed, hash(r.board)))
	random.Shuffle(len(r.moves), func(i, j int) { r.moves[i], r.moves[j] = r.moves[j], r.moves[i] })
	for _, m := range r.moves[:slices.Index(r.moves, best.Move)] {
		if r.mustStop() {
			break
		}
		if r.score(m, bar, bar+1, best.Depth) <= bar {
			continue
		}
		if score := r.score(m, bar, Win, best.Depth); score > bar && !r.stopped {
			return Result{Move: m, Score: score, Depth: best.Depth}
		}
	}
	return best
}

// pliesToProof returns how far away a proven score is settled.
func pliesToProof(score int) int {
	score = max(score, -score)
	if score > tableWin {
		return Win - score
	}
	return tableWin - score
}
