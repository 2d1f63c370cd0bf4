package ai

import (
	"context"
	"iter"
	"slices"

	"github.com/dam/dam/pkg/ai/internal/search"
	"github.com/dam/dam/pkg/rules"
)

// Each round of an analysis searches three times the nodes of the one before.
const (
	firstRoundNodes = 20_000
	lastRoundNodes  = 50_000_000
)

// Analyse yields every legal move of p, the best first, from ever deeper
// searches. It ends when ctx does, when the result is proven, or after about
// 60 million nodes. It yields nothing if the game is over.
func (c *Computer) Analyse(ctx context.Context, p rules.Position) iter.Seq[[]Choice] {
	return func(yield func([]Choice) bool) {
		if _, over := p.Outcome(); over {
			return
		}
		b, searcher := boardOf(p), search.New(c.knowledge, lastRoundNodes)
		for nodes := firstRoundNodes; nodes <= lastRoundNodes; nodes *= 3 {
			options := searcher.Survey(ctx, b, p.QuietPlies(), nodes)
			slices.SortStableFunc(options, func(a, b search.Option) int { return b.Score - a.Score })
			choices := make([]Choice, len(options))
			for i, option := range options {
				line := ruleMoves(p, option.Line)
				choices[i] = Choice{line[0], whiteScore(p.Turn(), option.Score), line, option.Depth, searcher.Work()}
			}
			settled := search.Proven(options[0].Score) || b.Pieces() <= c.knowledge.Tables.Pieces()
			if ctx.Err() != nil || !yield(choices) || settled {
				return
			}
		}
	}
}
