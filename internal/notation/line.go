// Package notation turns moves as text into a game's line of play, and back.
package notation

import (
	"fmt"

	"github.com/dam/dam/pkg/rules"
)

// Line is a start position, legal moves from it, and the position they reach.
type Line struct {
	Start    rules.Position
	Moves    []rules.Move
	Position rules.Position
}

// Replay plays moves from start. Its error names the first move that fails,
// and wraps the error of package rules.
func Replay(start rules.Position, moves []string) (Line, error) {
	line := Line{Start: start, Position: start}
	for i, text := range moves {
		move, err := line.Position.ParseMove(text)
		if err != nil {
			if _, over := line.Position.Outcome(); over {
				err = fmt.Errorf("%w, since the game is over", err)
			}
			return Line{}, fmt.Errorf("moves[%d]: %w", i, err)
		}
		line.Play(move)
	}
	return line, nil
}

// ReplayFrom is [Replay] from a FEN, or from the usual start if that is "".
func ReplayFrom(fen string, moves []string) (Line, error) {
	if fen == "" {
		return Replay(rules.Start(), moves)
	}
	start, err := rules.ParseFEN(fen)
	if err != nil {
		return Line{}, err
	}
	return Replay(start, moves)
}

// Spell gives each move as its whole path. The result is never nil.
func Spell(moves []rules.Move) []string {
	texts := make([]string, len(moves))
	for i, move := range moves {
		texts[i] = move.String()
	}
	return texts
}

// FEN returns the start position, or "" for the usual one.
func (l *Line) FEN() string {
	if l.Start == rules.Start() {
		return ""
	}
	return l.Start.FEN()
}

// Play adds a legal move.
func (l *Line) Play(move rules.Move) {
	l.Moves = append(l.Moves, move)
	l.Position = l.Position.Play(move)
}

// PositionAt returns the position after so many moves.
func (l *Line) PositionAt(ply int) rules.Position {
	position := l.Start
	for _, move := range l.Moves[:ply] {
		position = position.Play(move)
	}
	return position
}
