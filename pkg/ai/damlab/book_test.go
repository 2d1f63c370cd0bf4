package main

import (
	"io"
	"path/filepath"
	"testing"

	"github.com/dam/dam/pkg/ai/internal/book"
)

func TestBookWritesAFileThatCanBeRead(t *testing.T) {
	file := filepath.Join(t.TempDir(), "book")
	if err := run(t.Context(), []string{"book", "--rounds", "8", "--nodes", "200", "--out", file}, io.Discard); err != nil {
		t.Fatal(err)
	}
	if openings, err := readFile(file, book.Decode); err != nil || len(openings) < 2 {
		t.Errorf("got %v, %v", openings, err)
	}
}
