// Package tensorfile reads and writes safetensors files that carry a kind, a format version and a checksum.
package tensorfile

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/nlpodyssey/safetensors"

	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

const (
	headerStart   = 8
	maxHeaderSize = 4 << 20
)

// blankSum holds the checksum's place while the file is hashed.
var blankSum = strings.Repeat("0", 2*sha256.Size)

// Format is one kind of file.
type Format struct {
	// Kind is stored in the file, and names it in messages.
	Kind    string
	Version int
}

// File is the content of a file.
type File struct {
	Metadata map[string]string
	tensors  map[string]safetensors.TensorView
}

// PutFloats adds a float32 tensor.
func (f *File) PutFloats(name string, shape []int, values []float32) {
	data := make([]byte, 0, 4*len(values))
	for _, value := range values {
		data = binary.LittleEndian.AppendUint32(data, math.Float32bits(value))
	}
	f.put(name, safetensors.F32, shape, data)
}

// PutBytes adds a list of bytes.
func (f *File) PutBytes(name string, data []byte) {
	f.put(name, safetensors.U8, []int{len(data)}, data)
}

func (f *File) put(name string, dtype safetensors.DType, shape []int, data []byte) {
	view, err := safetensors.NewTensorView(dtype, widen(shape), data)
	if err != nil {
		panic(fmt.Sprintf("tensor %s: %v", name, err))
	}
	if f.tensors == nil {
		f.tensors = map[string]safetensors.TensorView{}
	}
	f.tensors[name] = view
}

func widen(shape []int) []uint64 {
	wide := make([]uint64, len(shape))
	for i, length := range shape {
		wide[i] = uint64(length)
	}
	return wide
}

// Floats fills values from a tensor that must have the given shape and hold only finite numbers.
func (f *File) Floats(name string, shape []int, values []float32) error {
	view, found := f.tensors[name]
	if !found || view.DType() != safetensors.F32 || !slices.Equal(view.Shape(), widen(shape)) {
		return badinput.Errorf("it has no float32 tensor %q of shape %v", name, shape)
	}
	for i := range values {
		values[i] = math.Float32frombits(binary.LittleEndian.Uint32(view.Data()[4*i:]))
		if !Finite(values[i]) {
			return badinput.Errorf("tensor %q holds %v", name, values[i])
		}
	}
	return nil
}

// Finite reports whether a number is neither infinite nor NaN.
func Finite(value float32) bool { return value >= -math.MaxFloat32 && value <= math.MaxFloat32 }

// Bytes returns a tensor's data, or nil.
func (f *File) Bytes(name string) []byte { return f.tensors[name].Data() }

func sumField(sum string) []byte { return []byte(`"sha256":"` + sum + `"`) }

// Encode returns the file's bytes. The same content gives the same bytes.
func (format Format) Encode(f *File) ([]byte, error) {
	metadata := map[string]string{"format": "halfcourt " + format.Kind, "version": strconv.Itoa(format.Version), "sha256": blankSum}
	maps.Copy(metadata, f.Metadata)
	data, err := safetensors.Serialize(f.tensors, metadata)
	if err != nil {
		return nil, err
	}
	sum := sha256.Sum256(data)
	return bytes.Replace(data, sumField(blankSum), sumField(hex.EncodeToString(sum[:])), 1), nil
}

// Decode checks and opens a file. Its errors are bad input, worded to follow the file's name.
func (format Format) Decode(data []byte) (*File, error) {
	foreign := badinput.Errorf("this is not a Halfcourt %s", format.Kind)
	damaged := badinput.Errorf("the %s is cut off or altered; copy it again, or use an earlier one", format.Kind)
	if len(data) <= headerStart || data[headerStart] != '{' || binary.LittleEndian.Uint64(data) > maxHeaderSize {
		return nil, foreign
	}
	headerEnd := headerStart + int(binary.LittleEndian.Uint64(data))
	if headerEnd > len(data) {
		return nil, damaged
	}
	// Nothing is parsed until the checksum holds.
	header := data[:headerEnd]
	if !bytes.Contains(header, []byte(`"format":"halfcourt `+format.Kind+`"`)) {
		return nil, foreign
	}
	_, after, _ := bytes.Cut(header, []byte(`"sha256":"`))
	stored := string(after[:min(len(after), len(blankSum))])
	if sum := sha256.Sum256(bytes.Replace(data, sumField(stored), sumField(blankSum), 1)); stored != hex.EncodeToString(sum[:]) {
		return nil, damaged
	}
	_, metadata, err := safetensors.ReadMetadata(data)
	if err != nil {
		return nil, damaged
	}
	if version, err := strconv.Atoi(metadata.Metadata()["version"]); err != nil || version > format.Version {
		return nil, badinput.Errorf("the %s has format version %.10q; upgrade Halfcourt to open it", format.Kind, metadata.Metadata()["version"])
	}
	content, err := safetensors.Deserialize(data)
	if err != nil {
		return nil, damaged
	}
	f := &File{Metadata: metadata.Metadata(), tensors: map[string]safetensors.TensorView{}}
	for _, tensor := range content.Tensors() {
		f.tensors[tensor.Name] = tensor.TensorView
	}
	return f, nil
}
