package eval

import (
	_ "embed"
	"encoding/binary"
	"fmt"
)

// Scale is how many units of a pattern's weight, or of a network's output, make a hundredth of a man.
const Scale = 16

// Parameters is what training finds.
type Parameters struct {
	// Patterns holds each pattern's value in the opening and in the ending.
	Patterns [PatternCount][2]int16
	Networks [InputCount][UnitCount]int16
}

const fileSize = 2 * (2*layerCount*layerPatterns + InputCount*UnitCount)

// each visits the parameters in the order of the file, a run at a time.
func (p *Parameters) each(visit func([]int16)) {
	for i := range p.Patterns {
		if i%layerSize < layerPatterns {
			visit(p.Patterns[i][:])
		}
	}
	for input := range p.Networks {
		visit(p.Networks[input][:])
	}
}

// Encode returns the parameters as 16-bit little-endian numbers.
func (p *Parameters) Encode() []byte {
	data := make([]byte, 0, fileSize)
	p.each(func(run []int16) {
		for _, value := range run {
			data = binary.LittleEndian.AppendUint16(data, uint16(value))
		}
	})
	return data
}

// Weights is the parameters, laid out for speed.
type Weights struct {
	patterns patterns
	networks networks
}

// Untrained returns weights that count material alone.
func Untrained() *Weights { return new(Parameters).weights() }

func (p *Parameters) weights() *Weights {
	w := new(Weights)
	for i := range p.Patterns {
		w.patterns[i/layerSize][i%layerSize] = packWeight(p.Patterns[i][0], p.Patterns[i][1])
	}
	w.networks.pack(&p.Networks)
	return w
}

// Decode reads what [Parameters.Encode] wrote.
func Decode(data []byte) (*Weights, error) {
	p, err := DecodeParameters(data)
	if err != nil {
		return nil, err
	}
	return p.weights(), nil
}

// DecodeParameters is [Decode] for a trainer that goes on from the file.
func DecodeParameters(data []byte) (*Parameters, error) {
	if len(data) != fileSize {
		return nil, fmt.Errorf("weights take %d bytes, not %d", fileSize, len(data))
	}
	p := new(Parameters)
	at := 0
	p.each(func(run []int16) {
		bytes := data[at:]
		for i := range run {
			run[i] = int16(binary.LittleEndian.Uint16(bytes[2*i:]))
		}
		at += 2 * len(run)
	})
	return p, nil
}

// Embedded is the file of the trained weights.
//
//go:embed weights.bin
var Embedded []byte
