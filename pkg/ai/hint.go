package ai

import (
	"context"

	"github.com/dam/dam/pkg/ai/internal/endgame"
	"github.com/dam/dam/pkg/ai/internal/search"
	"github.com/dam/dam/pkg/rules"
)

// Anyone may ask a server for a hint, so its work is bounded.
const hintNodes = 600_000

// Hint returns a strong move, with a score and a line even if the move is
// forced. If ctx ends first, the result is the best move so far.
func Hint(ctx context.Context, p rules.Position) (Choice, error) {
	return embedded().Hint(ctx, p)
}

// Hint is the function [Hint].
func (c *Computer) Hint(ctx context.Context, p rules.Position) (Choice, error) {
	choice, _, err := c.hint(ctx, p)
	return choice, err
}

// hint also returns its searcher, from which a review goes on.
func (c *Computer) hint(ctx context.Context, p rules.Position) (Choice, *search.Searcher, error) {
	searcher := search.New(c.knowledge, hintNodes)
	choice, err := analyse(ctx, searcher, p, search.Limits{Nodes: hintNodes, TablePieces: endgame.MaxPieces})
	return choice, searcher, err
}
