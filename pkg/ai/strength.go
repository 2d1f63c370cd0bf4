package ai

import (
	"cmp"
	"errors"
	"math"

	"github.com/dam/dam/pkg/ai/internal/search"
	"github.com/dam/dam/pkg/internal/bitboard"
)

// Strength runs from [MinLevel] to [MaxLevel] in tenths. A whole number plays as that level.
type Strength float64

// ErrStrength is the error for a strength that does not exist.
var ErrStrength = errors.New("the strength must be from 1 to 6, in tenths")

// Valid reports whether s is one of 1, 1.1, 1.2 and so on to 6.
func (s Strength) Valid() bool { return s >= MinLevel && s <= MaxLevel && Strength(s.tenths())/10 == s }

// Level returns the whole part of s.
func (s Strength) Level() int { return int(s) }

func (s Strength) tenths() int { return int(math.Round(float64(s) * 10)) }

const (
	// masterPlies stands for the top level's depth, which only its nodes bound.
	masterPlies = 17
	// sightPerTenth is the percentage of moves that each tenth above level 1 takes
	// the blindness from. It is more than 10, since a few blind moves lose a game.
	sightPerTenth = 12
)

// limits returns how s searches b. Between two levels, the depth and the noise
// lie in between, and the seed settles what has no in between.
func (s Strength) limits(b bitboard.Board, seed uint64) search.Limits {
	level, part := s.tenths()/10, s.tenths()%10
	if part == 0 {
		return adapt(levels[level], level, b)
	}
	// Sight varies from move to move, but what it knows of endings lasts the game.
	movePercentile, gameTenth := diceFor(b, seed).IntN(100), diceFor(bitboard.Board{}, seed).IntN(10)
	between := func(low, high int) int { return (low*(10-part) + high*part + movePercentile/10) / 10 }

	low, high := levels[level], levels[level+1]
	limits := search.Limits{
		Depth:       between(low.Depth, cmp.Or(high.Depth, masterPlies)),
		Nodes:       between(low.Nodes, high.Nodes),
		Noise:       (low.Noise*(10-part) + high.Noise*part) / 10,
		Blind:       low.Blind && movePercentile >= part*sightPerTenth,
		TablePieces: low.TablePieces,
	}
	if gameTenth < part {
		level, limits.TablePieces = level+1, high.TablePieces
	}
	return adapt(limits, level, b)
}
