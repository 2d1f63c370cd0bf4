package puzzle

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dam/dam/pkg/ai/internal/search"
	"github.com/dam/dam/pkg/internal/bitboard"
	"github.com/dam/dam/pkg/rules"
)

// A standard says, in hundredths of a man, what it takes for one move alone to win.
type standard struct {
	win   int // the least that the solution scores
	other int // the most that another move scores
	gap   int // the least between them
}

// The miner asks for more than the check, so that most of its finds survive a deeper search.
var (
	promising = standard{win: 90, other: 35, gap: 85}
	sound     = standard{win: 75, other: 45, gap: 70}
)

// An option is a legal move, its score for the mover, and the play that follows.
type option struct {
	move rules.Move
	search.Option
}

// survey returns every move of p, the best first.
func survey(ctx context.Context, p rules.Position, nodes int) []option {
	moves := p.AppendMoves(nil)
	options := make([]option, len(moves))
	for i, found := range search.New(search.Embedded(), nodes).Survey(ctx, boardOf(p), p.QuietPlies(), nodes) {
		options[i] = option{moves[i], found}
	}
	slices.SortStableFunc(options, func(a, b option) int { return b.Score - a.Score })
	return options
}

// judge returns an error unless the first of two or more options alone wins.
func (s standard) judge(options []option) error {
	best, next := options[0], options[1]
	if best.Score < s.win || next.Score > s.other || best.Score-next.Score < s.gap {
		return fmt.Errorf("%v scores %d and %v %d", best.move, best.Score, next.move, next.Score)
	}
	return nil
}

// Check returns an error unless, at each of White's turns, the solution's move
// alone wins in a search of so many nodes. It returns the replies that it found.
func Check(ctx context.Context, p Puzzle, nodes int) (replies []string, err error) {
	l, err := p.replay()
	if err != nil {
		return nil, err
	}
	if err := l.checkGoal(p.Goal); err != nil {
		return nil, err
	}
	for ply := 0; ply < len(l.moves); ply += 2 {
		position := l.positions[ply]
		if len(position.LegalMoves()) == 1 {
			replies = append(replies, noReply)
			continue
		}
		options := survey(ctx, position, nodes)
		if options[0].move != l.moves[ply] {
			return nil, fmt.Errorf("%v is no better than %v", l.moves[ply], options[0].move)
		}
		if err := sound.judge(options); err != nil {
			return nil, err
		}
		replies = append(replies, spellReplies(position, options))
	}
	return replies, nil
}

// checkGoal returns an error unless the goal that the page states is fair: no
// defence delays it, and no wrong move reaches it as well, even a little later.
func (l line) checkGoal(goal Goal) error {
	const spareTurns = 2
	start := boardOf(l.positions[0])
	a := aimFor(goal, start)
	if !a.unstoppable(boardOf(l.positions[1]), l.turnsFrom(0)-1) {
		return errors.New("another defence holds out longer")
	}
	for ply := 0; ply < len(l.moves); ply += 2 {
		position, turns := l.positions[ply], min(l.turnsFrom(ply)+spareTurns, maxTurns)
		for _, m := range position.LegalMoves() {
			if m != l.moves[ply] && a.unstoppable(boardOf(position.Play(m)), turns-1) {
				return fmt.Errorf("%v reaches the goal too", m)
			}
		}
	}
	return nil
}

const noReply = "-"

// spellReplies writes Black's answer to each option but the first, as [Puzzle.Replies] has them.
func spellReplies(p rules.Position, options []option) string {
	moves := movesByText(p)
	letters := slices.Repeat([]string{noReply}, len(moves))
	for _, wrong := range options[1:] {
		if len(wrong.Line) > 1 {
			next := p.Play(wrong.move)
			index := slices.Index(movesByText(next), ruleMove(next, wrong.Line[1]))
			letters[slices.Index(moves, wrong.move)] = strconv.FormatInt(int64(index), 36)
		}
	}
	return strings.Join(letters, "")
}

func movesByText(p rules.Position) []rules.Move {
	return slices.SortedFunc(slices.Values(p.LegalMoves()), func(a, b rules.Move) int {
		return strings.Compare(a.String(), b.String())
	})
}

func ruleMove(p rules.Position, m bitboard.Move) rules.Move {
	return p.AppendMoves(nil)[slices.Index(boardOf(p).AppendMoves(nil), m)]
}
