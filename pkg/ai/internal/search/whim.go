package search

import "github.com/dam/dam/pkg/internal/bitboard"

// Between these scores the game is in the balance, and one slip may lose it.
const (
	behind = -10
	lost   = -150
)

func inDanger(score int) bool { return lost < score && score < behind }

// leeway returns how far below the best score a move is still as good. It grows
// with either side's lead, or uneven games would hardly vary. After the opening
// a mover who is level or in danger has almost none, since small slips add up to a loss.
func (r root) leeway(best int) int {
	const ahead, most = 10, 30
	switch {
	case Proven(best):
		return 0
	case lost < best && best < ahead && !r.limits.Opening:
		return 1 + max(-best, 0)/20
	case best < 0:
		return min(max(-best*3/5, 6), most)
	}
	return min(8+best/3, most)
}

// favour returns what m's score is raised by: the whim for half of the moves,
// and a little more, so that a tie does not always go to the first.
func (r root) favour(m bitboard.Move) int {
	if r.whim == 0 {
		return 0
	}
	lot := spread(hash(r.board.Play(m))^r.limits.Seed, 8)
	return lot/4*r.whim + lot%4
}

// add leaves a proven score as it is, since that counts plies.
func add(score, amount int) int {
	if Proven(score) {
		return score
	}
	return score + amount
}
