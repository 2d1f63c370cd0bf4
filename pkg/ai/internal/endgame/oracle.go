package endgame

import (
	"github.com/dam/dam/pkg/internal/bitboard"
	"github.com/dam/dam/pkg/rules"
)

// Oracle works out exact distances from its tables, and remembers its work.
type Oracle struct {
	*Tables
	// narrowed holds the least and most plies found so far, by index.
	narrowed map[uint32][2]uint8
}

const maxRemembered = 200_000

// Value returns the exact value of b.
func (o *Oracle) Value(b bitboard.Board) Value {
	known := o.estimate(b)
	if known.result == Draw {
		return Value{}
	}
	plies := known.least
	for !o.settledWithin(b, known, plies) {
		plies++
	}
	return Value{known.result, plies}
}

// Result returns the result of b when quiet plies have passed since the last
// capture. It needs less work than [Oracle.Value].
func (o *Oracle) Result(b bitboard.Board, quiet int) Result {
	if known := o.estimate(b); known.result != Draw && o.settledWithin(b, known, rules.DrawPlies-quiet) {
		return known.result
	}
	return Draw
}

// BestMoves returns those of moves that win soonest, or else draw, or else lose
// latest. They are best at any count. Once hurry reports true, it returns the
// moves that it has not yet ruled out.
func (o *Oracle) BestMoves(b bitboard.Board, moves []bitboard.Move, hurry func() bool) []bitboard.Move {
	best := o.SoundMoves(b, moves)
	result := -o.Probe(b.Play(best[0]))
	for plies := 0; result != Draw && len(best) > 1; plies++ {
		var settled, open []bitboard.Move
		for _, m := range best {
			if hurry() {
				return best
			}
			if next := b.Play(m); o.settledWithin(next, o.estimate(next), plies) {
				settled = append(settled, m)
			} else {
				open = append(open, m)
			}
		}
		if len(open) == 0 || result == Win && len(settled) > 0 {
			return settled
		}
		best = open
	}
	return best
}

// settledWithin reports whether b, which is known to be won or lost, has a
// distance of at most plies. The search ends at the edge of the table's band,
// where the table itself can tell.
func (o *Oracle) settledWithin(b bitboard.Board, known bounds, plies int) bool {
	if known.tells(plies) {
		return plies >= known.most
	}
	index := uint32(Index(b))
	if narrowed, ok := o.narrowed[index]; ok {
		if known.least, known.most = int(narrowed[0]), int(narrowed[1]); known.tells(plies) {
			return plies >= known.most
		}
	}

	// The winner needs one step that is in time; the loser, one that is not.
	winning := known.result == Win
	settled := !winning
	var buffer [16]bitboard.Move
	for _, m := range b.AppendSteps(buffer[:0]) {
		next := b.Play(m)
		if after := o.estimate(next); after.result == -known.result && o.settledWithin(next, after, plies-1) == winning {
			settled = winning
			break
		}
	}

	if settled {
		known.most = plies
	} else {
		known.least = plies + 1
	}
	if o.narrowed == nil || len(o.narrowed) >= maxRemembered {
		o.narrowed = map[uint32][2]uint8{}
	}
	o.narrowed[index] = [2]uint8{uint8(known.least), uint8(known.most)}
	return settled
}

// tells reports whether the bounds say if the distance is at most plies.
func (known bounds) tells(plies int) bool { return plies >= known.most || plies < known.least }
