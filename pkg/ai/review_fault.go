package ai

import (
	"cmp"
	"slices"

	"github.com/dam/dam/pkg/rules"
)

// endingPieces is the most pieces that an ending has.
const endingPieces = 8

// fault finds the plainest reason that is true of the played move's line.
func (p *ply) fault() *Fault {
	played, best := p.traces[p.played], p.traces[p.best]
	lost, gained, crowned := p.giftAt(p.played), gainAt(best, played), kingAt(played, best)
	missesWin := p.wins(p.best) && !p.wins(p.played)

	var reason string
	var plies, bestPlies int
	switch {
	case lost > 0:
		reason, plies = "loses-piece", lost
	case p.loses(p.played) && boardOf(p.position).Pieces() <= endingPieces:
		reason, plies = "loses-ending", played.endAt()
	case missesWin && (best.endAt() > 0 || gained == 0):
		reason, bestPlies = "misses-win", best.endAt()
	case gained > 0:
		reason, bestPlies = "misses-gain", gained
	case crowned > 0:
		reason, plies = "allows-king", crowned
	default:
		reason = "position"
	}
	return &Fault{
		Reason:    reason,
		Line:      p.line(p.played, cmp.Or(plies, played.tradedFrom(2)))[1:],
		BestLine:  p.line(p.best, cmp.Or(bestPlies, best.tradedFrom(1))),
		GoodMoves: p.goodMoves(),
	}
}

// line returns the first plies of the line that begins with move.
func (p *ply) line(move, plies int) []rules.Move {
	return ruleMoves(p.position, p.options[move].Line[:plies])
}

// goodMoves returns the best move, and then the others that are good enough, by
// their scores. A sacrifice is left out unless it is the best move, since a
// learner who plays one has more likely overlooked the capture.
func (p *ply) goodMoves() []rules.Move {
	safe := p.traces[p.best].firstGain()
	for _, line := range p.traces {
		safe = min(max(safe, line.firstGain()), 0)
	}
	var others []int
	for move, line := range p.traces {
		if move != p.best && p.score(move) > p.score(p.played) && p.goodEnough(move) && line.firstGain() >= safe {
			others = append(others, move)
		}
	}
	slices.SortStableFunc(others, func(a, b int) int { return cmp.Compare(p.score(b), p.score(a)) })
	good := []rules.Move{p.legal[p.best]}
	for _, move := range others {
		good = append(good, p.legal[move])
	}
	return good
}
