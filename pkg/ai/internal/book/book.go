// Package book holds the top level's openings, and grows them from the engine's own searches.
package book

import (
	_ "embed"
	"errors"
	"math"
	"slices"

	"github.com/dam/dam/pkg/internal/bitboard"
)

// Entry is a move in the book, and its score for the side that plays it.
type Entry struct {
	Move  bitboard.Move
	Score int
}

// Book gives a board's best move, and the others that have been looked into.
type Book map[bitboard.Board][]Entry

// Embedded is the file that `damlab book` writes.
//
//go:embed book.bin
var Embedded []byte

// walk visits each board once, depth first from the start. The file holds no
// boards, since it lists their entries in this order.
func walk(visit func(bitboard.Board) []Entry) {
	seen := map[bitboard.Board]bool{}
	var from func(bitboard.Board)
	from = func(b bitboard.Board) {
		if seen[b] {
			return
		}
		seen[b] = true
		for _, entry := range visit(b) {
			from(b.Play(entry.Move))
		}
	}
	from(bitboard.Start)
}

// Encode returns, for each board, a byte for the number of its entries and two
// for each: the move's place among the legal moves, and the score.
func (book Book) Encode() (file []byte) {
	walk(func(b bitboard.Board) []Entry {
		file = append(file, byte(len(book[b])))
		for _, entry := range book[b] {
			place := slices.Index(b.AppendMoves(nil), entry.Move)
			file = append(file, byte(place), byte(max(min(entry.Score, math.MaxInt8), math.MinInt8)))
		}
		return book[b]
	})
	return file
}

var errDamaged = errors.New("the opening book is damaged")

// Decode reads what [Book.Encode] wrote. An empty file is an empty book.
func Decode(file []byte) (Book, error) {
	if len(file) == 0 {
		return nil, nil
	}
	book, damaged := Book{}, false
	next := func() (value byte) {
		if damaged = damaged || len(file) == 0; !damaged {
			value, file = file[0], file[1:]
		}
		return value
	}
	var moves []bitboard.Move
	walk(func(b bitboard.Board) []Entry {
		moves = b.AppendMoves(moves[:0])
		for range next() {
			place, score := int(next()), int8(next())
			if damaged = damaged || place >= len(moves); !damaged {
				book[b] = append(book[b], Entry{moves[place], int(score)})
			}
		}
		return book[b]
	})
	if damaged || len(file) > 0 {
		return nil, errDamaged
	}
	return book, nil
}
