package ai

import (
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
}

// EmbeddedData returns the files that the package's functions use, with the
// endings of at most so many pieces. The caller must not change the bytes.
func EmbeddedData(tablePieces int) Data {
	return Data{Weights: eval.Embedded, Tables: endgame.Embedded.UpTo(tablePieces)}
}

// Computer does what the package's functions do, with data that the program
// supplies. A program that uses no more than that does not link the embedded
// files. It is safe for concurrent use.
type Computer struct {
	knowledge search.Knowledge
}

// Load returns a Computer that plays by data.
func Load(data Data) (*Computer, error) {
	knowledge, err := search.Load(data.Weights, data.Tables)
	if err != nil {
		return nil, err
	}
	return &Computer{knowledge}, nil
}

func embedded() *Computer { return &Computer{search.Embedded()} }
