package ai

import (
	"sync"

	"github.com/dam/dam/pkg/ai/internal/book"
	"github.com/dam/dam/pkg/ai/internal/endgame"
	"github.com/dam/dam/pkg/ai/internal/eval"
	"github.com/dam/dam/pkg/ai/internal/search"
)

// Data is the files that the computer plays by. Their formats may change, so
// take them from [EmbeddedData] of the same release.
type Data struct {
	Weights []byte
	// Tables is the solved endings. Without it, endings are searched as other positions are.
	Tables []byte
	// Book is the top level's openings. Without it, they are searched too.
	Book []byte
}

// EmbeddedData returns the files that the package's functions use, with the
// endings of at most so many pieces. The caller must not change the bytes.
func EmbeddedData(tablePieces int) Data {
	return Data{Weights: eval.Embedded, Tables: endgame.Embedded.UpTo(tablePieces), Book: book.Embedded}
}

// Computer does what the package's functions do, with data that the program
// supplies. A program that uses no more than that does not link the embedded
// files. It is safe for concurrent use.
type Computer struct {
	knowledge search.Knowledge
	book      func() book.Book // read when first needed, to spare the other levels' cold start
}

// Load returns a Computer that plays by data.
func Load(data Data) (*Computer, error) {
	knowledge, err := search.Load(data.Weights, data.Tables)
	if err != nil {
		return nil, err
	}
	openings, err := book.Decode(data.Book)
	if err != nil {
		return nil, err
	}
	return &Computer{knowledge, func() book.Book { return openings }}, nil
}

// With sync.OnceValue, the files would be linked into programs that never ask for them.
var (
	loadOnce         sync.Once
	embeddedComputer Computer
)

func embedded() *Computer {
	loadOnce.Do(func() { embeddedComputer = Computer{search.Embedded(), sync.OnceValue(embeddedBook)} })
	return &embeddedComputer
}

func embeddedBook() book.Book {
	openings, err := book.Decode(book.Embedded)
	if err != nil {
		panic("ai: an embedded file is damaged: " + err.Error())
	}
	return openings
}
