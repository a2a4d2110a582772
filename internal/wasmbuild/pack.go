package wasmbuild

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

const (
	headerSize       = 8
	dataSection      = 11
	dataCountSection = 12
	maxMemory        = 1 << 28
)

// A segment starts "memory 0, at i32.const", and its address ends with "end".
const segmentStart, addressEnd = "\x00\x41", "\x0b"

var errForm = errors.New("the WebAssembly is not laid out as Go's linker writes it")

// Pack joins a module's data segments into one. Go's linker cuts the data at each run of zeros, into up to
// 100,000 segments. Their addresses do not compress, while the zeros would take next to nothing.
func Pack(module []byte) ([]byte, error) {
	in := &reader{rest: module}
	packed := slices.Clone(in.take(headerSize))
	for len(in.rest) > 0 && !in.failed {
		id := in.number()
		section := in.take(in.number())
		if id == dataSection {
			section = joinSegments(&reader{rest: section})
		}
		if section == nil || id == dataCountSection {
			return nil, errForm
		}
		packed = append(binary.AppendUvarint(append(packed, byte(id)), uint64(len(section))), section...)
	}
	if in.failed {
		return nil, errForm
	}
	return packed, nil
}

// joinSegments returns a section with one segment at address 0, or nil if it cannot read this one.
func joinSegments(in *reader) []byte {
	var memory []byte
	for range in.number() {
		in.expect(segmentStart)
		address := in.number() // It is signed, but never negative.
		in.expect(addressEnd)
		data := in.take(in.number())
		if in.failed {
			return nil
		}
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return append(binary.AppendUvarint([]byte("\x01"+segmentStart+"\x00"+addressEnd), uint64(len(memory))), memory...)
}

type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) take(count int) (taken []byte) {
	if r.failed = r.failed || count > len(r.rest); !r.failed {
		taken, r.rest = r.rest[:count], r.rest[count:]
	}
	return taken
}

func (r *reader) expect(text string) {
	if !bytes.Equal(r.take(len(text)), []byte(text)) {
		r.failed = true
	}
}

func (r *reader) number() int {
	value, size := binary.Uvarint(r.rest)
	if r.failed = r.failed || size <= 0 || value > maxMemory; r.failed {
		return 0
	}
	r.take(size)
	return int(value)
}
