package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"github.com/dam/dam/pkg/ai/internal/book"
	"github.com/dam/dam/pkg/ai/internal/search"
)

// roundsBetweenSaves lets a long run be tried while it goes on.
const roundsBetweenSaves = 25

func runBook(ctx context.Context, args []string, out io.Writer) error {
	flags := flag.NewFlagSet("book", flag.ContinueOnError)
	rounds := flags.Int("rounds", 1500, "how many times to add up to four moves")
	nodes := flags.Int("nodes", 2_000_000, "nodes for each new position")
	seed := flags.Uint64("seed", 1, "settles the ties between moves")
	outFile := flags.String("out", "", "the book file to write")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if *outFile == "" || *rounds < 1 || *nodes < 1 {
		return errors.New("book needs --out, and at least one round and one node")
	}
	grower := book.NewGrower(search.Embedded(), *nodes, *seed)
	for round := 1; round <= *rounds; round++ {
		if grower.Grow(ctx); ctx.Err() != nil {
			return ctx.Err()
		}
		if round%roundsBetweenSaves != 0 && round < *rounds {
			continue
		}
		file := grower.Book().Encode()
		if err := os.WriteFile(*outFile, file, 0o644); err != nil {
			return err
		}
		fmt.Fprintf(out, "round %d: %d positions searched, %d bytes\n", round, grower.Boards(), len(file))
	}
	return nil
}
