package main

// #include "bridge.h"
import "C"

import (
	"encoding/json"
	"fmt"
	"unsafe"

	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

// maxData is above the largest checkpoint and the largest save of a game.
const maxData = 64 << 20

func null(name string) error { return badinput.Errorf("%s is NULL", name) }

func badSize(format string, args ...any) error {
	return coded{fmt.Errorf(format, args...), C.HC_BAD_SIZE}
}

// borrowed views the host's memory as Go values. It keeps the first error, after which it gives nil.
type borrowed struct{ err error }

// array views the host's array, which must have the count that is needed. T has the size of From.
func array[T, From any](b *borrowed, name string, data *From, count C.size_t, need int) []T {
	switch {
	case b.err != nil:
	case count != C.size_t(need):
		b.err = badSize("%s has %d elements; it needs %d", name, count, need)
	case data == nil && need > 0:
		b.err = null(name)
	default:
		return unsafe.Slice((*T)(unsafe.Pointer(data)), need)
	}
	return nil
}

func readText(name string, text *C.const_char) (string, error) {
	if text == nil {
		return "", null(name)
	}
	return C.GoString(text), nil
}

func readData(data *C.const_char, size C.size_t) ([]byte, error) {
	switch {
	case data == nil:
		return nil, null("data")
	case size > maxData:
		return nil, badSize("data has %d bytes; the most is %d MiB", size, maxData>>20)
	}
	return C.GoBytes(unsafe.Pointer(data), C.int(size)), nil
}

// put writes a result through a pointer of the host's.
func put[T any](name string, out *T, value T) error {
	if out == nil {
		return null(name)
	}
	*out = value
	return nil
}

// output is where the host wants text or bytes.
type output struct {
	buffer   *C.char
	capacity C.size_t
	length   *C.size_t
}

func (o output) text(text string) error {
	if o.length != nil {
		*o.length = C.size_t(len(text))
	}
	switch {
	case o.buffer == nil && o.capacity == 0 && o.length != nil:
		return nil
	case o.buffer == nil:
		return null("buffer")
	case o.capacity <= C.size_t(len(text)):
		return badSize("the buffer has %d bytes; it needs %d", o.capacity, len(text)+1)
	}
	into := unsafe.Slice((*byte)(unsafe.Pointer(o.buffer)), len(text)+1)
	into[copy(into, text)] = 0
	return nil
}

func (o output) json(value any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return o.text(string(data))
}
