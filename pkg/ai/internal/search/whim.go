package search

import "github.com/dam/dam/pkg/internal/bitboard"

// Between these scores the game is in the balance, and one slip may lose it.
const (
	behind = -10
	lost   = -150
)

func inDanger(score int) bool { return lost < score && score < behind }

// leeway returns how far below the best score a move is still as good. There is
// least of it in danger, and most where the game is decided.
func leeway(best int) int {
	switch {
	case Proven(best):
		return 0
	case inDanger(best):
		return 4 - best/25
	}
	return 7 + max(best, -best)/10
}

// favour returns what m's score is raised by.
func (r root) favour(m bitboard.Move) int {
	return r.whim * spread(hash(r.board.Play(m))^r.limits.Seed, 2)
}

// add leaves a proven score as it is, since that counts plies.
func add(score, amount int) int {
	if Proven(score) {
		return score
	}
	return score + amount
}
