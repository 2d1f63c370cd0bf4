package train

import (
	"math"
	"math/rand/v2"

	"github.com/dam/dam/pkg/ai/internal/eval"
)

const (
	patternRate = 4
	// caution slows the weights that few samples have touched.
	caution = 0.5
)

// A pattern is one weight while it is fitted. As a mean and a slope over the
// phases, it learns from every phase at once.
type pattern struct {
	mean, slope float32
	// squares sums the squared errors seen, by which AdaGrad scales its steps.
	squares float32
}

// Fitter fits the evaluation to samples, by stochastic descent on the cross-entropy.
type Fitter struct {
	patterns []pattern
	networks [len(eval.Networks)]network
	random   *rand.Rand

	// What the last prediction saw.
	seenPatterns []int32
	seenNetworks []network
	phase        float32 // from -1 in the ending to 1
}

// NewFitter returns a Fitter that knows nothing but material.
func NewFitter(seed uint64) *Fitter {
	f := &Fitter{patterns: make([]pattern, eval.PatternCount), random: rand.New(rand.NewPCG(seed, 0))}
	for i, shape := range eval.Networks {
		f.networks[i] = newNetwork(shape, f.random)
	}
	return f
}

// Resume makes f know what p does, and nothing else.
func (f *Fitter) Resume(p *eval.Parameters) {
	for i, weight := range &p.Patterns {
		opening, ending := float32(weight[0])/eval.Scale, float32(weight[1])/eval.Scale
		f.patterns[i] = pattern{mean: (opening + ending) / 2, slope: (opening - ending) / 2}
	}
	for i := range f.networks {
		f.networks[i].resume(p)
	}
}

// Epoch shuffles the samples, and learns from each once. The pace, as a share
// of the full rate, falls evenly from the first sample to the last.
func (f *Fitter) Epoch(samples []Sample, firstPace, lastPace float32) {
	f.random.Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
	for i, sample := range samples {
		pace := firstPace + (lastPace-firstPace)*float32(i)/float32(len(samples))
		miss := sample.Expected - f.predict(sample)
		for _, index := range f.seenPatterns {
			p := &f.patterns[index]
			p.squares += miss * miss
			step := miss * patternRate * pace / float32(math.Sqrt(float64(p.squares+caution)))
			p.mean += step
			p.slope += step * f.phase
		}
		for i := range f.seenNetworks {
			f.seenNetworks[i].learn(miss * pace)
		}
	}
}

// Loss returns the mean squared error of the expected results.
func (f *Fitter) Loss(samples []Sample) float64 {
	var sum float64
	for _, sample := range samples {
		miss := float64(sample.Expected - f.predict(sample))
		sum += miss * miss
	}
	return sum / float64(len(samples))
}

func (f *Fitter) predict(sample Sample) float32 {
	b := sample.Board
	f.seenPatterns = eval.AppendPatterns(f.seenPatterns[:0], b)
	f.phase = 2*float32(eval.Phase(b))/eval.FullPhase - 1
	score := float32(eval.Material(b))
	for _, index := range f.seenPatterns {
		score += f.patterns[index].mean + f.patterns[index].slope*f.phase
	}
	from, to := eval.Judges(b)
	inputs := eval.Inputs(b)
	f.seenNetworks = f.networks[from:to]
	for i := range f.seenNetworks {
		score += f.seenNetworks[i].predict(inputs)
	}
	return float32(expectation(float64(score)))
}

// Parameters rounds what has been learnt to the engine's integers.
func (f *Fitter) Parameters() *eval.Parameters {
	rounded := new(eval.Parameters)
	for i, p := range f.patterns {
		rounded.Patterns[i] = [2]int16{round((p.mean + p.slope) * eval.Scale), round((p.mean - p.slope) * eval.Scale)}
	}
	for i := range f.networks {
		f.networks[i].roundInto(rounded)
	}
	return rounded
}

func round(value float32) int16 { return int16(math.Round(float64(value))) }
