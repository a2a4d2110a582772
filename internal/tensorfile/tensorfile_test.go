package tensorfile

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

var (
	sampleFormat = Format{Kind: "sample", Version: 1}
	sampleValues = []float32{1, -2.5, 0, math.MaxFloat32, math.SmallestNonzeroFloat32, 6}
	// The note looks like the checksum's field, and must not be taken for it.
	sampleNote = "é\n<" + string(sumField(blankSum))
)

func encodeSample(t *testing.T, format Format) []byte {
	t.Helper()
	file := File{Metadata: map[string]string{"note": sampleNote, "other": "x"}}
	file.PutFloats("weights", []int{2, 3}, sampleValues)
	file.PutFloats("nan", []int{1}, []float32{float32(math.NaN())})
	file.PutFloats("infinity", []int{1}, []float32{float32(math.Inf(-1))})
	file.PutBytes("bytes", []byte{1, 2, 3})
	data, err := format.Encode(&file)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestContentComesBackAndAlwaysGivesTheSameBytes(t *testing.T) {
	data := encodeSample(t, sampleFormat)
	for range 20 {
		if !bytes.Equal(data, encodeSample(t, sampleFormat)) {
			t.Fatal("two encodings differ")
		}
	}
	file, err := sampleFormat.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	values := make([]float32, len(sampleValues))
	if err := file.Floats("weights", []int{2, 3}, values); err != nil || !slices.Equal(values, sampleValues) {
		t.Errorf("got %v, %v", values, err)
	}
	if file.Metadata["note"] != sampleNote || !bytes.Equal(file.Bytes("bytes"), []byte{1, 2, 3}) || file.Bytes("missing") != nil {
		t.Errorf("got metadata %q and bytes %v", file.Metadata, file.Bytes("bytes"))
	}
	for name, shape := range map[string][]int{"weights": {3, 2}, "missing": {1}, "bytes": {3}, "nan": {1}, "infinity": {1}} {
		if err := file.Floats(name, shape, values[:1]); !badinput.Is(err) || !strings.Contains(err.Error(), name) {
			t.Errorf("%s as %v: got %v, want a refusal that names it", name, shape, err)
		}
	}
}

func TestEveryCutAndEveryFlippedBitIsRefused(t *testing.T) {
	data := encodeSample(t, sampleFormat)
	damaged := [][]byte{append(bytes.Clone(data), 0)}
	for i := range data {
		damaged = append(damaged, data[:i])
		for bit := range 8 {
			altered := bytes.Clone(data)
			altered[i] ^= 1 << bit
			damaged = append(damaged, altered)
		}
	}
	for _, data := range damaged {
		if _, err := sampleFormat.Decode(data); !badinput.Is(err) {
			t.Fatalf("%q: got %v", data, err)
		}
	}
}

func TestOtherKindsAndVersions(t *testing.T) {
	if _, err := sampleFormat.Decode(encodeSample(t, Format{"sample", 0})); err != nil {
		t.Errorf("an older version: %v", err)
	}
	for want, writer := range map[string]Format{"not a Halfcourt sample": {"sample two", 1}, `version "2"; upgrade`: {"sample", 2}} {
		if _, err := sampleFormat.Decode(encodeSample(t, writer)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
