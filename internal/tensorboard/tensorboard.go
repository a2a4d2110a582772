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

// FilePattern matches the names that NextFileName returns.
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

const nameFormat = "events.out.tfevents.%010d.%09d.halfcourt"

// NextFileName names a file begun now. TensorBoard reads a folder's files in the order of their names,
// so it sorts after the earlier ones even if the clock has gone back.
func NextFileName(earlier []string, now time.Time) string {
	for _, name := range earlier {
		var seconds, nanoseconds int64
		if _, err := fmt.Sscanf(name, nameFormat, &seconds, &nanoseconds); err == nil && !now.After(time.Unix(seconds, nanoseconds)) {
			now = time.Unix(seconds, nanoseconds+1)
		}
	}
	return fmt.Sprintf(nameFormat, now.Unix(), now.Nanosecond())
}

// Header returns the start of a file. It tells TensorBoard to forget what earlier files hold from a step on.
func Header(at time.Time, step int64) []byte {
	const sessionStart = 1
	start := protowire.AppendVarint(protowire.AppendTag(nil, sessionStatus, protowire.VarintType), sessionStart)
	return append(event(at, 0, eventFileVersion, []byte("brain.Event:2")), event(at, step, eventSessionLog, start)...)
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
