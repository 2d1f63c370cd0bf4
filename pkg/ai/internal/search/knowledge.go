package search

import (
	"sync"

	"github.com/dam/dam/pkg/ai/internal/endgame"
	"github.com/dam/dam/pkg/ai/internal/eval"
)

// Knowledge is what a search knows beforehand. Searches may share it.
type Knowledge struct {
	Weights *eval.Weights
	Tables  *endgame.Tables
}

// Load reads a file of weights, and one of tables that may be partial or empty.
func Load(weights []byte, tables endgame.File) (k Knowledge, err error) {
	if k.Weights, err = eval.Decode(weights); err != nil {
		return Knowledge{}, err
	}
	k.Tables, err = endgame.Open(tables)
	return k, err
}

// With sync.OnceValue, the files would be linked into programs that never ask for them.
var (
	loadOnce sync.Once
	embedded Knowledge
)

// Embedded returns the knowledge in the embedded files.
func Embedded() Knowledge {
	loadOnce.Do(func() {
		var err error
		if embedded, err = Load(eval.Embedded, endgame.Embedded); err != nil {
			panic("search: an embedded file is damaged: " + err.Error())
		}
	})
	return embedded
}
