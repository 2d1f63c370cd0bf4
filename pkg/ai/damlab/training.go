package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"github.com/dam/dam/pkg/ai/internal/eval"
	"github.com/dam/dam/pkg/ai/internal/train"
)

func runSelfPlay(ctx context.Context, args []string, out io.Writer) error {
	flags := flag.NewFlagSet("selfplay", flag.ContinueOnError)
	weightsFile := flags.String("weights", "", "the weights to play with (default: material alone)")
	count := flags.Int("samples", 1_000_000, "how many boards to label")
	var terms train.Terms
	flags.IntVar(&terms.Nodes, "nodes", 1000, "nodes a move")
	flags.Float64Var(&terms.Lambda, "lambda", 0.9, "how much of a label comes from later in the game, from 0 to 1")
	flags.BoolVar(&terms.Openings, "openings", false, "start from full boards, and stop before the ending")
	flags.Uint64Var(&terms.Seed, "seed", 1, "picks the games")
	outFile := flags.String("out", "", "the samples file to write")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if *outFile == "" || terms.Nodes < 1 {
		return errors.New("selfplay needs --out, and at least one node a move")
	}
	weights := eval.Untrained()
	if *weightsFile != "" {
		var err error
		if weights, err = readFile(*weightsFile, eval.Decode); err != nil {
			return err
		}
	}
	player := train.NewSelfPlay(weights, terms)
	var samples []train.Sample
	for len(samples) < *count {
		game := player.Game(ctx)
		if ctx.Err() != nil {
			break // an interrupt keeps the games that were finished
		}
		samples = append(samples, game...)
	}
	if err := os.WriteFile(*outFile, train.Encode(samples), 0o644); err != nil {
		return err
	}
	_, err := fmt.Fprintf(out, "%d samples\n", len(samples))
	return err
}

// heldOutShare is the part of the last file that is kept from training, to measure the loss on.
const heldOutShare = 20

func runTrain(ctx context.Context, args []string, out io.Writer) error {
	flags := flag.NewFlagSet("train", flag.ContinueOnError)
	weightsFile := flags.String("weights", "", "the weights to go on from (default: material alone)")
	pace := flags.Float64("pace", 1, "the share of the full learning rate to start at")
	epochs := flags.Int("epochs", 3, "passes over the samples")
	seed := flags.Uint64("seed", 1, "picks the order of the samples")
	outFile := flags.String("out", "", "the weights file to write")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if *outFile == "" || flags.NArg() == 0 {
		return errors.New("usage: damlab train --out WEIGHTS SAMPLES [SAMPLES ...]")
	}
	var samples, last []train.Sample
	for _, name := range flags.Args() {
		var err error
		if last, err = readFile(name, train.Decode); err != nil {
			return err
		}
		samples = append(samples, last...)
	}
	split := len(samples) - len(last)/heldOutShare
	fitter := train.NewFitter(*seed)
	if *weightsFile != "" {
		parameters, err := readFile(*weightsFile, eval.DecodeParameters)
		if err != nil {
			return err
		}
		fitter.Resume(parameters)
	}
	paceAt := func(epoch int) float32 { return float32(*pace) * (1 - float32(epoch)/float32(*epochs)) }
	for epoch := range *epochs {
		if err := ctx.Err(); err != nil {
			return err
		}
		fitter.Epoch(samples[:split], paceAt(epoch), paceAt(epoch+1))
		if _, err := fmt.Fprintf(out, "epoch %d: held-out loss %.6f\n", epoch+1, fitter.Loss(samples[split:])); err != nil {
			return err
		}
	}
	return os.WriteFile(*outFile, fitter.Parameters().Encode(), 0o644)
}

func readFile[T any](name string, decode func([]byte) (T, error)) (value T, err error) {
	data, err := os.ReadFile(name)
	if err != nil {
		return value, err
	}
	if value, err = decode(data); err != nil {
		return value, fmt.Errorf("%s: %w", name, err)
	}
	return value, nil
}
