package ai

import (
	"context"
	"math"
	"time"

	"github.com/dam/dam/pkg/ai/internal/endgame"
	"github.com/dam/dam/pkg/ai/internal/search"
	"github.com/dam/dam/pkg/rules"
)

// Engine plays at full strength, and uses what each search found in the next.
// It is not safe for concurrent use.
type Engine struct {
	searcher *search.Searcher
	nodes    int // what searcher is sized for
}

// NewEngine returns an Engine for a new game.
func NewEngine() *Engine { return new(Engine) }

// nodesPerMillisecond is on the high side, so that the hash table has room for
// several moves. A larger table than that is slower, as it misses the caches.
const nodesPerMillisecond = 10_000

// Search returns the best move that it has found when ctx ends, so give ctx a
// deadline. It returns sooner when the move is forced or the result is proven.
func (e *Engine) Search(ctx context.Context, p rules.Position) (Choice, error) {
	milliseconds := int64(math.MaxInt32 / nodesPerMillisecond)
	if deadline, timed := ctx.Deadline(); timed {
		milliseconds = min(max(time.Until(deadline).Milliseconds(), 1), milliseconds)
	}
	if nodes := int(milliseconds) * nodesPerMillisecond; nodes/2 > e.nodes {
		e.searcher, e.nodes = search.New(search.Embedded(), nodes), nodes
	}
	return choose(ctx, e.searcher, p, search.Limits{TablePieces: endgame.MaxPieces, Hasty: true})
}
