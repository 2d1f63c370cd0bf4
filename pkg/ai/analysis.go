package ai

import (
	"context"
	"fmt"
	"slices"

	"github.com/dam/dam/pkg/ai/internal/endgame"
	"github.com/dam/dam/pkg/ai/internal/eval"
	"github.com/dam/dam/pkg/ai/internal/search"
	"github.com/dam/dam/pkg/rules"
)

// Anyone may ask a server for analysis, so its work is bounded.
const (
	hintNodes   = 600_000
	reviewNodes = 7_000_000
)

// Hint returns a strong move, with a score and a line even if the move is
// forced. If ctx ends first, the result is the best move so far.
func Hint(ctx context.Context, p rules.Position) (Choice, error) {
	limits := search.Limits{Nodes: hintNodes, TablePieces: endgame.MaxPieces}
	return analyse(ctx, search.New(eval.Trained(), hintNodes), p, limits)
}

// Verdict says how good a move was.
type Verdict string

// The verdicts. A move is Forced when it was the only legal one.
const (
	Forced     Verdict = "forced"
	Good       Verdict = "good"
	Inaccuracy Verdict = "inaccuracy"
	Mistake    Verdict = "mistake"
	Blunder    Verdict = "blunder"
)

// Judgement is the review of one move.
type Judgement struct {
	// Move was played, and Best is the best move in its place: the same, if none is better.
	Move, Best rules.Move
	// Score is that of the position after Move, in the units of [Choice].
	Score   int
	Verdict Verdict
}

// Review judges each move of a game, within one budget of work however long
// the game is. It fails if a move is not legal, or if ctx ends first.
func Review(ctx context.Context, start rules.Position, moves []rules.Move) ([]Judgement, error) {
	positions := make([]rules.Position, len(moves))
	searches := 0
	for i, m := range moves {
		legal := start.AppendMoves(nil)
		if !slices.Contains(legal, m) {
			return nil, fmt.Errorf("move %d, %v: %w", i+1, m, rules.ErrIllegalMove)
		}
		if len(legal) > 1 {
			searches++
		}
		positions[i], start = start, start.Play(m)
	}

	// Going backwards, each search knows what the later ones found.
	r := reviewer{search.New(eval.Trained(), reviewNodes), min(reviewNodes/(searches+1), hintNodes)}
	judgements := make([]Judgement, len(moves))
	var scoreAfter int
	for i, p := range slices.Backward(positions) {
		if i+1 < len(moves) && len(p.AppendMoves(nil)) == 1 {
			judgements[i] = Judgement{moves[i], moves[i], scoreAfter, Forced}
			continue
		}
		judgements[i], scoreAfter = r.judge(ctx, p, moves[i])
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	return judgements, nil
}

type reviewer struct {
	searcher *search.Searcher
	nodes    int // for each move
}

// judge compares m with the best move. It also returns the public score of p.
func (r reviewer) judge(ctx context.Context, p rules.Position, m rules.Move) (Judgement, int) {
	b := boardOf(p)
	all := b.AppendMoves(nil)
	limits := search.Limits{Nodes: r.nodes * 2 / 3, TablePieces: endgame.MaxPieces}
	best := r.searcher.Search(ctx, b, p.QuietPlies(), all, limits)
	played := best
	if index := slices.Index(p.AppendMoves(nil), m); all[index] != best.Move {
		limits.Depth, limits.Nodes = best.Depth, r.nodes/3
		played = r.searcher.Search(ctx, b, p.QuietPlies(), all[index:index+1], limits)
	}
	if played.Score >= best.Score {
		best = played
	}
	verdict := verdictOf(chances(best.Score) - chances(played.Score))
	if len(all) == 1 {
		verdict = Forced
	}
	return Judgement{m, ruleMove(p, best.Move), whiteScore(p.Turn(), played.Score), verdict}, whiteScore(p.Turn(), best.Score)
}

// chances flattens a score, since a man matters less when the game is decided
// anyway. A man up is 500, and three men or more 750.
func chances(score int) int {
	score = min(max(score, -300), 300)
	return 1000 * score / (max(score, -score) + 100)
}

// In a level game, these losses are about a fifth, two fifths and three quarters of a man.
func verdictOf(lostChances int) Verdict {
	switch {
	case lostChances >= 430:
		return Blunder
	case lostChances >= 290:
		return Mistake
	case lostChances >= 170:
		return Inaccuracy
	}
	return Good
}
