package book

import (
	"bytes"
	"context"
	"slices"
	"testing"

	"github.com/dam/dam/pkg/ai/internal/search"
	"github.com/dam/dam/pkg/internal/bitboard"
)

func grown(ctx context.Context) Book {
	g := NewGrower(search.Embedded(), 500, 1)
	for range 30 {
		g.Grow(ctx)
	}
	return g.Book()
}

func best(entries []Entry) int {
	return slices.MaxFunc(entries, func(a, b Entry) int { return a.Score - b.Score }).Score
}

func TestEachScoreIsThatOfTheBestReply(t *testing.T) {
	embedded, err := Decode(Embedded)
	if err != nil || len(Embedded) > 300_000 {
		t.Fatalf("%d bytes: %v", len(Embedded), err)
	}
	for _, book := range []Book{embedded, grown(t.Context())} {
		checked := 0
		for b, entries := range book {
			for _, entry := range entries {
				if replies := book[b.Play(entry.Move)]; replies != nil {
					if checked++; entry.Score != -best(replies) {
						t.Errorf("%+v: %+v has the replies %+v", b, entry, replies)
					}
				}
			}
		}
		if checked < 30 || len(book[bitboard.Start]) < 3 {
			t.Errorf("only %d moves have replies, and the first are %+v", checked, book[bitboard.Start])
		}
	}
}

func TestASeedGrowsTheSameBook(t *testing.T) {
	if !bytes.Equal(grown(t.Context()).Encode(), grown(t.Context()).Encode()) {
		t.Error("two books differ")
	}
}

func TestSearchesThatAreCutShortAddNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if book := grown(ctx); len(book) != 0 {
		t.Errorf("got %v", book)
	}
}

func FuzzDecode(f *testing.F) {
	for _, file := range [][]byte{Embedded, Embedded[:100], {0}, {0, 0}, {1, 7, 0, 0}, {1, 6, 200, 0}} {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		if book, err := Decode(file); err == nil && len(file) > 0 && !bytes.Equal(book.Encode(), file) {
			t.Errorf("read as %v", book)
		}
	})
}
