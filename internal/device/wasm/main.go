//go:build wasip1

// Command wasm is the device's engine as a WebAssembly library, without its
// data. site/src/engine/device/program.ts is the other side of these calls.
package main

import (
	"encoding/json"
	"unsafe"

	"github.com/dam/dam/internal/device"
	"github.com/dam/dam/pkg/ai"
)

//go:wasmimport dam inputSize
func inputSize(index uint32) uint32

//go:wasmimport dam readInput
func readInput(index uint32, to *byte)

//go:wasmimport dam send
func sendText(text string)

var computer *ai.Computer

// Load takes the data's files as its inputs.
//
//go:wasmexport load
func Load() {
	var err error
	if computer, err = ai.Load(ai.Data{Weights: input(0), Tables: input(1), Book: input(2)}); err != nil {
		panic(err)
	}
}

// Ask takes a question as its input.
//
//go:wasmexport ask
func Ask() {
	device.Answer(computer, input(0), func(reply device.Reply) {
		text, err := json.Marshal(reply)
		if err != nil {
			panic(err)
		}
		sendText(string(text))
	})
}

func input(index uint32) []byte {
	data := make([]byte, inputSize(index))
	readInput(index, unsafe.SliceData(data))
	return data
}

func main() {}
