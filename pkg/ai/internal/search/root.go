package search

import (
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
	whim  int // the bonus that half of the moves get at this depth
}

func (r root) reset() {
	r.earlierNodes += r.nodes
	r.nodes, r.nextCheck, r.stopped = 0, never, false
	r.line[0] = hash(r.board)
	r.table.age++
}

func (r root) choose() Result {
	r.reset()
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
	favour := r.favour(m)
	alpha, beta = add(alpha, -favour), add(beta, -favour)
	return add(-r.search(r.board.Play(m), -beta, -alpha, depth-1, 1, m.QuietAfter(r.quiet)), favour)
}

// deepen searches one ply deeper each time.
func (r root) deepen() (best Result) {
	budget := r.limits.Nodes
	for depth := 1; depth <= r.limits.Depth; depth++ {
		if r.limits.Whim {
			r.whim = r.leeway(best.Score)
		}
		best = r.improve(best, depth, budget)
		if r.limits.Nodes = budget; inDanger(best.Score) {
			r.limits.Nodes += r.reserve()
		}
		if r.stopped || pliesToProof(best.Score) < depth/2 || r.mustStop() {
			break
		}
	}
	return best
}

// reserve returns the nodes in reserve, less those that unpacking tables has cost.
func (r root) reserve() int { return max(r.limits.Reserve-r.ration.Cost(), 0) }

// improve takes the result from the depth before to this one. It looks near the
// last score first, so that a move that has gone bad is soon given up. Finding
// another may then go beyond the budget, by the reserve.
func (r root) improve(best Result, depth, budget int) Result {
	expected := add(best.Score, r.favour(best.Move))
	for width := aspiration; ; width *= 4 {
		low, high := max(expected-width, -Win), min(expected+width, Win)
		found, ok := r.bestWithin(low, high, depth)
		if ok {
			best = found
			best.Score = add(best.Score, -r.favour(best.Move))
		} else if lost < low && low < 0 {
			r.limits.Nodes = budget + r.reserve()
		}
		if r.stopped || ok && found.Score < high {
			return best
		}
	}
}

// bestWithin returns the best move if one scores above low, and puts it first.
// It takes the first that reaches high.
func (r root) bestWithin(low, high, depth int) (best Result, ok bool) {
	best.Score = low
	for i, m := range r.moves {
		if i > 0 && !r.seemsBetter(m, best.Score, depth, i > 1) {
			continue
		}
		score := r.score(m, best.Score, high, depth)
		if r.stopped {
			// A move that only seems better will do if those before it have gone bad.
			// Otherwise it must offer no piece, since too many such offers are blunders.
			if i > 0 && (!ok || !r.board.Play(m).CanCapture()) {
				return Result{Move: m, Score: best.Score + 1, Depth: depth}, true
			}
			break
		}
		if score > best.Score {
			best, ok = Result{Move: m, Score: score, Depth: depth}, true
			copy(r.moves[1:], r.moves[:i])
			r.moves[0] = m
		}
		if score >= high {
			break
		}
	}
	return best, ok
}

// seemsBetter reports whether m beats bar in a search of one bound, which prunes
// hard. A late step must first do so at one ply less.
func (r root) seemsBetter(m bitboard.Move, bar, depth int, late bool) bool {
	if late && depth > 3 && m.Taken == 0 && r.score(m, bar, bar+1, depth-1) <= bar {
		return false
	}
	return r.score(m, bar, bar+1, depth) > bar && !r.stopped
}

// vary picks evenly among the moves that are nearly as good as best.
func (r root) vary(best Result) Result {
	bar := best.Score - r.limits.Variety
	random := rand.New(rand.NewPCG(r.limits.Seed, hash(r.board)))
	random.Shuffle(len(r.moves), func(i, j int) { r.moves[i], r.moves[j] = r.moves[j], r.moves[i] })
	for _, m := range r.moves[:slices.Index(r.moves, best.Move)] {
		if r.mustStop() {
			break
		}
		if !r.seemsBetter(m, bar, best.Depth, false) {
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
