// Package sealed frames a small binary record with its kind, a format version and a checksum.
package sealed

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"

	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

// Format is one kind of record.
type Format struct {
	Kind    string
	Version byte
}

func (f Format) magic() []byte { return []byte("halfcourt " + f.Kind + " ") }

// Seal returns the magic, the version, the record (little-endian; its fields have fixed sizes), the tail and a CRC-32.
func (f Format) Seal(record any, tail []byte) []byte {
	data, err := binary.Append(append(f.magic(), f.Version), binary.LittleEndian, record)
	if err != nil {
		panic(err)
	}
	data = append(data, tail...)
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

// Open fills the record from sealed data and returns the tail.
func (f Format) Open(data []byte, record any) (tail []byte, err error) {
	rest, ours := bytes.CutPrefix(data, f.magic())
	if !ours || len(rest) == 0 {
		return nil, badinput.Errorf("this is not a saved Halfcourt %s", f.Kind)
	}
	if rest[0] > f.Version {
		return nil, badinput.Errorf("the saved %s has format version %d; upgrade Halfcourt to open it", f.Kind, rest[0])
	}
	size, err := binary.Decode(rest[1:], binary.LittleEndian, record)
	end := len(data) - crc32.Size
	if err != nil || len(rest) < 1+size+crc32.Size || binary.LittleEndian.Uint32(data[end:]) != crc32.ChecksumIEEE(data[:end]) {
		return nil, badinput.Errorf("the saved %s is cut off or altered", f.Kind)
	}
	return rest[1+size : len(rest)-crc32.Size], nil
}
