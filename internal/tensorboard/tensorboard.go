// Package tensorboard encodes scalars in the event files that TensorBoard reads.
//
// A file is Header followed by any number of Scalars.
package tensorboard

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"maps"
	"math"
	"math/bits"
	"slices"
	"time"

	"google.golang.org/protobuf/encoding/protowire"
)

// FilePattern matches the names that FileName returns.
const FilePattern = "events.out.tfevents.*.halfcourt"

// The field numbers of TensorFlow's Event, SessionLog, Summary and Summary.Value messages.
const (
	eventWallTime    = 1
	eventStep        = 2
	eventFileVersion = 3
	eventSummary     = 5
	eventSessionLog  = 7
	sessionStatus    = 1
	summaryValue     = 1
	valueTag         = 1
	valueSimple      = 2
)

// FileName names a file begun at some time. TensorBoard reads a folder's files in the order of their names.
func FileName(begun time.Time) string {
	return fmt.Sprintf("events.out.tfevents.%010d.%09d.halfcourt", begun.Unix(), begun.Nanosecond())
}

// Header returns the start of a file. It tells a running TensorBoard to forget the folder's earlier files.
func Header(at time.Time) []byte {
	const sessionStart = 1
	start := protowire.AppendVarint(protowire.AppendTag(nil, sessionStatus, protowire.VarintType), sessionStart)
	return append(event(at, 0, eventFileVersion, []byte("brain.Event:2")), event(at, 0, eventSessionLog, start)...)
}

// Scalars returns the record of some named values at one step.
func Scalars(at time.Time, step int64, values map[string]float64) []byte {
	var summary []byte
	for _, tag := range slices.Sorted(maps.Keys(values)) {
		value := protowire.AppendTag(appendField(nil, valueTag, []byte(tag)), valueSimple, protowire.Fixed32Type)
		summary = appendField(summary, summaryValue, protowire.AppendFixed32(value, math.Float32bits(float32(values[tag]))))
	}
	return event(at, step, eventSummary, summary)
}

func appendField(message []byte, number protowire.Number, content []byte) []byte {
	return protowire.AppendBytes(protowire.AppendTag(message, number, protowire.BytesType), content)
}

// event frames one Event as a TFRecord: its length and its bytes, each with a checksum.
func event(at time.Time, step int64, field protowire.Number, content []byte) []byte {
	message := protowire.AppendTag(nil, eventWallTime, protowire.Fixed64Type)
	message = protowire.AppendFixed64(message, math.Float64bits(float64(at.UnixMilli())/1000))
	if step != 0 {
		message = protowire.AppendVarint(protowire.AppendTag(message, eventStep, protowire.VarintType), uint64(step))
	}
	message = appendField(message, field, content)

	record := binary.LittleEndian.AppendUint64(nil, uint64(len(message)))
	record = binary.LittleEndian.AppendUint32(record, maskedChecksum(record))
	return binary.LittleEndian.AppendUint32(append(record, message...), maskedChecksum(message))
}

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

func maskedChecksum(data []byte) uint32 {
	return bits.RotateLeft32(crc32.Checksum(data, castagnoli), -15) + 0xa282ead8
}
