// Package sealed frames a small binary record with its kind, a format version and a checksum.
package sealed

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"hash/crc32"

	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

// Fields is a record that lists pointers to what each version of its format stores, so that the
// live struct is free to change. A field that an older version lacks keeps the value that it had.
type Fields func(version byte) []any

func fieldsOf(record any, version byte) []any {
	if fields, lists := record.(Fields); lists {
		return fields(version)
	}
	return []any{record}
}

// Format is one kind of record.
type Format struct {
	Kind    string
	Version byte
}

func (f Format) magic() []byte { return []byte("halfcourt " + f.Kind + " ") }

// Seal returns the magic, the version, the record (little-endian; its fields have fixed sizes), the tail and a CRC-32.
func (f Format) Seal(record any, tail []byte) []byte {
	data := append(f.magic(), f.Version)
	for _, field := range fieldsOf(record, f.Version) {
		var err error
		if data, err = binary.Append(data, binary.LittleEndian, field); err != nil {
			panic(err)
		}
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
	end := len(data) - crc32.Size
	stored := bytes.NewBuffer(rest[1:max(1, len(rest)-crc32.Size)])
	for _, field := range fieldsOf(record, rest[0]) {
		err = cmp.Or(err, binary.Read(stored, binary.LittleEndian, field))
	}
	if err != nil || binary.LittleEndian.Uint32(data[end:]) != crc32.ChecksumIEEE(data[:end]) {
		return nil, badinput.Errorf("the saved %s is cut off or altered", f.Kind)
	}
	return stored.Bytes(), nil
}
