package ai

import (
	"github.com/dam/dam/pkg/ai/internal/endgame"
	"github.com/dam/dam/pkg/rules"
)

// HoldsDraw reports whether the endgame tables prove that the side to move gets
// at least a draw, given the count towards forty moves. They prove nothing
// about more than five pieces.
func HoldsDraw(p rules.Position) bool { return embedded().HoldsDraw(p) }

// HoldsDraw is the function [HoldsDraw], as far as the computer's tables reach.
func (c *Computer) HoldsDraw(p rules.Position) bool {
	if outcome, over := p.Outcome(); over {
		return outcome.IsDraw()
	}
	b, oracle := boardOf(p), endgame.Oracle{Tables: c.knowledge.Tables}
	return b.Pieces() <= oracle.Pieces() && oracle.Result(b, p.QuietPlies()) != endgame.Loss
}
