package export

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"maps"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/recipe"
	"github.com/halfcourt-rl/halfcourt/internal/version"
)

const (
	onnxName   = "model.onnx"
	goldenName = "golden.json"
	// optionsVersion is that of a manifest with options. One without them is still of version 0.
	optionsVersion = 1
)

var bundleKind = kind{"bundle", "manifest.json", optionsVersion}

type manifest struct {
	label
	Halfcourt string `json:"halfcourt"`
	// Network is empty for the flat one, which has no Row either.
	Network     string              `json:"network,omitempty"`
	Ruleset     manifestRuleset     `json:"ruleset"`
	Team        string              `json:"team,omitempty"`
	Options     recipe.Options      `json:"options,omitzero"`
	Observation manifestObservation `json:"observation"`
	Row         manifestObservation `json:"row,omitzero"`
	Actions     []string            `json:"actions"`
	ONNX        manifestONNX        `json:"onnx"`
	// SHA256 holds the hash of each other file but the README, by name.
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

// Bundle writes a checkpoint, its ONNX model, a manifest, a number of golden cases and a README, and returns the files' names.
// It replaces an earlier bundle's files, and refuses any other folder that is not empty.
func Bundle(ctx context.Context, dir string, c *policy.Checkpoint, cases int) ([]string, error) {
	names, writesReadme := []string{policy.BundledName, onnxName, goldenName}, !hasOwnReadme(dir)
	if writesReadme {
		names = append(names, ReadmeName)
	}
	if err := cmp.Or(bundleKind.check(dir), bundleKind.checkWritable(dir, names...)); err != nil {
		return nil, err
	}
	checkpoint, err := c.Encode()
	if err != nil {
		return nil, err
	}
	model, err := policy.NewModel(c.Network, c.Rules)
	if err != nil {
		return nil, err
	}
	golden, err := encodeGolden(ctx, c, model, cases)
	if err != nil {
		return nil, err
	}
	files := []file{{policy.BundledName, checkpoint}, {onnxName, encodeONNX(c.Network)}, {goldenName, golden}}
	m := newManifest(model, files)
	m.Team = c.Origin.Settings[recipe.TeamSetting]
	if m.Options, err = recipe.Exported(c); err != nil {
		return nil, err
	}
	if c.Origin.Settings[recipe.OptionsSetting] != "" {
		m.Version = optionsVersion
	}
	if writesReadme {
		readme, err := encodeReadme(m)
		if err != nil {
			return nil, err
		}
		files = append(files, file{ReadmeName, readme})
	}
	return bundleKind.write(ctx, dir, m, files)
}

// Under returns a checkpoint for another ruleset, carried over if need be. Its settings remember the one that it was trained on.
func Under(c *policy.Checkpoint, r *rules.Ruleset) (*policy.Checkpoint, error) {
	if r.Fingerprint() == c.Rules.Fingerprint() {
		return c, nil
	}
	network, _, err := c.NetworkFor(r)
	if err != nil {
		return nil, err
	}
	origin := c.Origin
	origin.Settings = map[string]string{"trained_on": fmt.Sprintf("%s (%s)", c.Rules.Name, c.Rules.Fingerprint())}
	maps.Copy(origin.Settings, c.Origin.Settings)
	return &policy.Checkpoint{Network: network, Rules: r, Origin: origin}, nil
}

func describeTensor(spec env.Spec, encoder int) manifestObservation {
	described := manifestObservation{EncoderVersion: encoder, Size: spec.Size(), Low: spec.Low, High: spec.High}
	for _, feature := range spec.Features {
		described.Features = append(described.Features, manifestFeature(feature))
	}
	return described
}

func newManifest(model *policy.Model, files []file) manifest {
	r, shape := model.Rules, model.Network.Shape
	inputs, outputs := ports(shape, len(r.Actions))
	m := manifest{
		label: bundleKind.label(), Halfcourt: version.Number, Network: shape.Kind,
		Ruleset:     manifestRuleset{r.Name, r.Fingerprint(), r.InterfaceFingerprint(), string(r.YAML())},
		Observation: describeTensor(model.Observer.Obs, shape.Encoder),
		ONNX:        manifestONNX{opset, inputs, outputs, policy.MaskedLogit},
		SHA256:      map[string]string{},
	}
	if shape.RowInputs > 0 {
		m.Row = describeTensor(model.Observer.Row, shape.Encoder)
	}
	for _, action := range r.Actions {
		m.Actions = append(m.Actions, action.Name)
	}
	for _, f := range files {
		m.SHA256[f.name] = fmt.Sprintf("%x", sha256.Sum256(f.data))
	}
	return m
}
