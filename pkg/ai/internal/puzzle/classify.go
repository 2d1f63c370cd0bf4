package puzzle

import (
	"context"
	"slices"

	"github.com/dam/dam/pkg/ai/internal/search"
)

// Theme is the kind of idea that solves a puzzle.
type Theme string

// The themes.
const (
	Shot         Theme = "shot"         // gives pieces to take more, and every reply is a capture
	Sacrifice    Theme = "sacrifice"    // gives a piece first, and wins though Black gets a free move
	Trap         Theme = "trap"         // begins with a quiet move
	Breakthrough Theme = "breakthrough" // gives a piece to get a king
	Ending       Theme = "ending"       // has few pieces
)

// Themes lists every theme.
var Themes = []Theme{Shot, Sacrifice, Trap, Breakthrough, Ending}

const endingPieces = 6

func (l line) theme() Theme {
	switch {
	case boardOf(l.positions[0]).Pieces() <= endingPieces:
		return Ending
	case l.breaksThrough():
		return Breakthrough
	case l.moves[1].Captures() == 0:
		return Trap
	case l.offers() == len(l.moves)/2:
		return Shot
	}
	return Sacrifice
}

// breaksThrough reports whether White gives a piece, and gets a first king with the last move.
func (l line) breaksThrough() bool {
	before, after := boardOf(l.positions[len(l.moves)-1]), boardOf(l.end())
	return l.offers() > 0 && before.Own&before.Kings == 0 && after.Opp&after.Kings != 0
}

// offers counts White's moves that Black answers with a capture.
func (l line) offers() int { return l.capturesFrom(1) }

// capturesFrom counts the capturing moves of the side that plays at ply first.
func (l line) capturesFrom(first int) (count int) {
	for ply := first; ply < len(l.moves); ply += 2 {
		count += min(l.moves[ply].Captures(), 1)
	}
	return count
}

// leastEfforts holds the effort at which each difficulty from 2 to 7 begins.
var leastEfforts = []int{22, 25, 29, 33, 38, 43}

func (l line) difficulty(ctx context.Context) int {
	easier, _ := slices.BinarySearch(leastEfforts, l.effort(ctx)+1)
	return 1 + easier
}

// effort adds up what makes a line hard to find: its length, the wrong moves on
// the way, the pieces given, and how deep a search must look.
func (l line) effort(ctx context.Context) int {
	const perTurn, perPieceGiven, perDepth = 5, 3, 2
	effort := perDepth * l.solvingDepth(ctx)
	for ply, m := range l.moves {
		if ply%2 == 0 {
			effort += perTurn + len(l.positions[ply].LegalMoves()) - 1
		} else {
			effort += perPieceGiven * m.Captures()
		}
	}
	return effort
}

// solvingDepth returns the lowest depth at which a search plays the first move and sees that it wins.
func (l line) solvingDepth(ctx context.Context) int {
	const maxDepth, nodes = 10, 10_000
	b, searcher := boardOf(l.positions[0]), search.New(search.Embedded(), nodes)
	for depth := 1; depth < maxDepth; depth++ {
		found := searcher.Search(ctx, b, 0, b.AppendMoves(nil), search.Limits{Depth: depth, Nodes: nodes})
		if ruleMove(l.positions[0], found.Move) == l.moves[0] && found.Score >= sound.win {
			return depth
		}
	}
	return maxDepth
}
