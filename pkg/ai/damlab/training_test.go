package main

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/dam/dam/pkg/ai/internal/eval"
	"github.com/dam/dam/pkg/ai/internal/train"
)

func TestSeededTrainingRepeatsAndLearns(t *testing.T) {
	dir := t.TempDir()
	samplesFile, weightsFile := filepath.Join(dir, "samples"), filepath.Join(dir, "weights")
	var results [2][]byte
	for i := range results {
		for _, args := range [][]string{
			{"selfplay", "--samples", "500", "--nodes", "50", "--seed", "3", "--out", samplesFile},
			{"train", "--seed", "4", "--out", weightsFile, samplesFile},
		} {
			if err := run(t.Context(), args, io.Discard); err != nil {
				t.Fatal(err)
			}
		}
		results[i], _ = os.ReadFile(weightsFile)
	}
	if !bytes.Equal(results[0], results[1]) {
		t.Error("the same seeds gave other weights")
	}

	resumedFile := filepath.Join(dir, "resumed")
	if err := run(t.Context(), []string{"train", "--weights", weightsFile, "--pace", "0", "--out", resumedFile, samplesFile}, io.Discard); err != nil {
		t.Fatal(err)
	}
	if resumed, _ := os.ReadFile(resumedFile); !bytes.Equal(resumed, results[0]) {
		t.Error("going on from the weights without learning changed them")
	}

	samples, err := readFile(samplesFile, train.Decode)
	if err != nil {
		t.Fatal(err)
	}
	weights, err := readFile(weightsFile, eval.Decode)
	if err != nil {
		t.Fatal(err)
	}
	wrongSides := func(w *eval.Weights) (count int) {
		for _, s := range samples {
			if w.Evaluate(s.Board) > 0 != (s.Expected > 0.5) {
				count++
			}
		}
		return count
	}
	if before, after := wrongSides(eval.Untrained()), wrongSides(weights); after >= before {
		t.Errorf("material alone favours the wrong side on %d boards, and the trained weights on %d", before, after)
	}
}
