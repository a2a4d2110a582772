package policy

import (
	"bytes"
	"encoding/binary"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
	"github.com/halfcourt-rl/halfcourt/internal/tensorfile"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func randomize(values []float32) []float32 {
	stream := rng.Stream(len(values))
	for i := range values {
		values[i] = stream.Float32() - 0.5
	}
	return values
}

func sampleCheckpoint() *Checkpoint {
	r := rules.Standard()
	network := must(NewNetwork(Shape{Inputs: env.NewEncoder(r).Size(), Hidden: []int{1}, Actions: len(r.Actions)}))
	randomize(network.Params)
	return &Checkpoint{network, r, Origin{Steps: 1 << 40, Seed: 1<<64 - 1, Settings: map[string]string{"init": "é\n"}}}
}

func refused(err error, part string) bool {
	return badinput.Is(err) && strings.Contains(err.Error(), part) && !strings.Contains(err.Error(), "\n")
}

func TestACheckpointComesBackWhole(t *testing.T) {
	want, path := sampleCheckpoint(), filepath.Join(t.TempDir(), LatestName)
	must(0, want.Save(path))
	got := must(Load(path))
	if !reflect.DeepEqual(got.Network, want.Network) || !reflect.DeepEqual(got.Origin, want.Origin) || got.Rules.Fingerprint() != want.Rules.Fingerprint() {
		t.Errorf("got %+v", got)
	}
	if !bytes.Equal(must(got.Encode()), must(os.ReadFile(path))) {
		t.Error("saving it again gives other bytes")
	}
}

func TestACheckpointCutOrAlteredAtAnyByteIsRefused(t *testing.T) {
	data := must(sampleCheckpoint().Encode())
	for i := range data {
		if _, err := Decode(data[:i]); !refused(err, "checkpoint") {
			t.Fatalf("cut at byte %d: %v", i, err)
		}
		data[i] ^= 1 << (i % 8)
		if _, err := Decode(data); !refused(err, "checkpoint") {
			t.Fatalf("altered at byte %d: %v", i, err)
		}
		data[i] ^= 1 << (i % 8)
	}
}

func TestForeignFilesAreRefusedByName(t *testing.T) {
	const header = `{"w":{"dtype":"F32","shape":[1],"data_offsets":[0,4]}}`
	path := filepath.Join(t.TempDir(), "model.safetensors")
	for _, data := range [][]byte{
		nil, []byte("version https://git-lfs.github.com/spec/v1\n"), []byte("\xff\xff\xff\xff\xff\xff\xff\xff{}"),
		append(binary.LittleEndian.AppendUint64(nil, uint64(len(header))), header+"1234"...),
		must(tensorfile.Format{Kind: "training state"}.Encode(&tensorfile.File{})),
	} {
		must(0, os.WriteFile(path, data, 0o644))
		if _, err := Load(path); !refused(err, path+": this is not a Halfcourt checkpoint") {
			t.Errorf("%q: %v", data, err)
		}
	}
	must(0, os.Truncate(path, maxFileSize+1))
	if _, err := Load(path); !refused(err, "limit") {
		t.Errorf("an oversized file: %v", err)
	}
}

func TestAGoodChecksumDoesNotExcuseBadContent(t *testing.T) {
	c := sampleCheckpoint()
	data, bias := must(c.Encode()), c.Network.Value.Bias
	for want, change := range map[string]func(f *tensorfile.File){
		"upgrade":      func(f *tensorfile.File) { f.Metadata["encoder"] = "999" },
		"ruleset":      func(f *tensorfile.File) { f.Metadata["ruleset"] = "extends: ./house.yaml" },
		"not readable": func(f *tensorfile.File) { f.Metadata["shape"] = "" },
		"does not fit": func(f *tensorfile.File) { f.Metadata["ruleset"] = "extends: standard\ncards: null" },
		"width": func(f *tensorfile.File) {
			f.Metadata["shape"] = strings.Replace(f.Metadata["shape"], "[1]", "[1000000000]", 1)
		},
		"of shape": func(f *tensorfile.File) { f.PutFloats(bias.Name, []int{7}, make([]float32, 7)) },
		"NaN": func(f *tensorfile.File) {
			f.PutFloats(bias.Name, bias.Shape, slices.Repeat([]float32{float32(math.NaN())}, len(bias.Data)))
		},
	} {
		file := must(format.Decode(data))
		delete(file.Metadata, "sha256")
		change(file)
		if _, err := Decode(must(format.Encode(file))); !refused(err, want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestFitWarnsOfOtherNumbersAndRefusesAnotherInterface(t *testing.T) {
	c := sampleCheckpoint()
	if warning, err := c.Fit(rules.Standard()); warning != "" || err != nil {
		t.Errorf("its own ruleset: %q, %v", warning, err)
	}
	if warning, err := c.Fit(must(rules.Load("mini"))); !strings.Contains(warning, "mini") || err != nil {
		t.Errorf("other numbers: %q, %v", warning, err)
	}
	larger := must(rules.Parse("larger", []byte("extends: standard\ncards: {Heave: {copies: 1, effects: [shoot]}}")))
	if _, err := c.Fit(larger); !refused(err, "Heave") || !refused(err, "--init") {
		t.Errorf("another card: %v", err)
	}
}

func TestARowsOutputsDoNotDependOnItsBatch(t *testing.T) {
	const rows, inputs = 13, 21
	network := must(NewNetwork(Shape{Inputs: inputs, Hidden: []int{33, 16}, Actions: 5}))
	randomize(network.Params)
	obs, batch, single := randomize(make([]float32, rows*inputs)), NewEvaluator(network, rows), NewEvaluator(network, 1)
	batch.Run(obs)
	for row := range rows {
		single.Run(obs[row*inputs:][:inputs])
		if batch.Logits(row, []int{0, 1, 2, 3, 4})[3] != single.Logits(0, []int{3})[0] || batch.Values(row) != single.Values(0) {
			t.Errorf("row %d differs", row)
		}
	}
}

func TestSampleNeverPicksAnImpossibleAction(t *testing.T) {
	probabilities := []float32{0, 0.25, 0, 0.74, 0} // Rounding may leave the sum short of 1.
	for draw, want := range map[float32]int{0: 1, 0.24: 1, 0.25: 3, 0.999: 3} {
		if got := Sample(probabilities, draw); got != want {
			t.Errorf("draw %v picks %d, want %d", draw, got, want)
		}
	}
}
