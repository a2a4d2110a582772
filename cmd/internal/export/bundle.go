package export

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/internal/version"
)

const (
	onnxName   = "model.onnx"
	goldenName = "golden.json"
)

var bundleKind = kind{"bundle", "manifest.json"}

type manifest struct {
	label
	Halfcourt   string              `json:"halfcourt"`
	Ruleset     manifestRuleset     `json:"ruleset"`
	Observation manifestObservation `json:"observation"`
	Actions     []string            `json:"actions"`
	ONNX        manifestONNX        `json:"onnx"`
	// SHA256 holds the hash of each other file, by name.
	SHA256 map[string]string `json:"sha256"`
}

type manifestRuleset struct {
	Name        string `json:"name"`
	Fingerprint string `json:"fingerprint"`
	Interface   string `json:"interface"`
	YAML        string `json:"yaml"`
}

type manifestObservation struct {
	EncoderVersion int               `json:"encoder_version"`
	Size           int               `json:"size"`
	Low            float32           `json:"low"`
	High           float32           `json:"high"`
	Features       []manifestFeature `json:"features"`
}

type manifestFeature struct {
	Name    string `json:"name"`
	Meaning string `json:"meaning"`
}

type manifestONNX struct {
	Opset       int     `json:"opset"`
	Inputs      []port  `json:"inputs"`
	Outputs     []port  `json:"outputs"`
	MaskedLogit float32 `json:"masked_logit"`
}

// Bundle writes a checkpoint, its ONNX model, a manifest and a number of golden cases, and returns the files' names.
// It replaces an earlier bundle's files, and refuses any other folder that is not empty.
func Bundle(ctx context.Context, dir string, c *policy.Checkpoint, cases int) ([]string, error) {
	if err := cmp.Or(bundleKind.check(dir), bundleKind.checkWritable(dir, policy.BundledName, onnxName, goldenName)); err != nil {
		return nil, err
	}
	checkpoint, err := c.Encode()
	if err != nil {
		return nil, err
	}
	golden, err := encodeGolden(ctx, c, cases)
	if err != nil {
		return nil, err
	}
	files := []file{{policy.BundledName, checkpoint}, {onnxName, encodeONNX(c.Network)}, {goldenName, golden}}
	return bundleKind.write(ctx, dir, newManifest(c, files), files)
}

func newManifest(c *policy.Checkpoint, files []file) manifest {
	r, flat := c.Rules, env.NewEncoder(c.Rules).FlatSpec()
	inputs, outputs := ports(c.Network.Shape)
	m := manifest{
		label: bundleKind.label(), Halfcourt: version.Number,
		Ruleset:     manifestRuleset{r.Name, r.Fingerprint(), r.InterfaceFingerprint(), string(r.YAML())},
		Observation: manifestObservation{EncoderVersion: env.EncoderVersion, Size: flat.Size(), Low: flat.Low, High: flat.High},
		ONNX:        manifestONNX{opset, inputs, outputs, policy.MaskedLogit},
		SHA256:      map[string]string{},
	}
	for _, feature := range flat.Features {
		m.Observation.Features = append(m.Observation.Features, manifestFeature(feature))
	}
	for _, action := range r.Actions {
		m.Actions = append(m.Actions, action.Name)
	}
	for _, f := range files {
		m.SHA256[f.name] = fmt.Sprintf("%x", sha256.Sum256(f.data))
	}
	return m
}
