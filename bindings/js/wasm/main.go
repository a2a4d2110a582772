//go:build wasip1

// Command wasm is the WebAssembly module of the npm package. It moves bytes; package engine does the work.
//
// The host writes a request and its attachment where reserve points, runs call, and reads the reply.
package main

import (
	"unsafe"

	"github.com/halfcourt-rl/halfcourt/bindings/js/internal/engine"
)

var (
	served = engine.Engine{Progress: func(percent int) { progress(int32(percent)) }}
	buffer []byte
)

//go:wasmimport host progress
func progress(percent int32)

//go:wasmexport reserve
func reserve(size uint32) unsafe.Pointer {
	buffer = make([]byte, size)
	return reply()
}

//go:wasmexport call
func call(requestSize uint32) (replySize uint32) {
	buffer = served.Call(buffer[:requestSize], buffer[requestSize:])
	return uint32(len(buffer))
}

//go:wasmexport reply
func reply() unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(buffer)) }

func main() {}
