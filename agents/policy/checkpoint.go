package policy

import (
	"encoding/json"
	"fmt"
	"strconv"

	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/safefile"
	"github.com/halfcourt-rl/halfcourt/internal/tensorfile"
)

// FormatVersion is the version of the checkpoint format that this package writes for a ReLU network.
const FormatVersion = 0

// tanhVersion keeps a release that knows only ReLU from playing a tanh network wrongly.
const tanhVersion = 1

// BundledName is the name of the checkpoint in a folder from halfcourt export.
const BundledName = "model.safetensors"

// LatestName is the name of the newest checkpoint in a run's folder.
const LatestName = "latest.safetensors"

const maxFileSize = 40 << 20

var format = tensorfile.Format{Kind: "checkpoint", Version: tanhVersion}

// Checkpoint is a trained bot with all that is needed to play it.
type Checkpoint struct {
	Network *Network
	// Rules is the ruleset that it was trained on, or that it was exported for.
	Rules  *rules.Ruleset
	Origin Origin
}

// Origin tells how a checkpoint was made. It holds no clock time, so one seed gives one file.
type Origin struct {
	Steps int64 `json:"steps"`
	// Seed is written as a string, since JSON readers round large numbers.
	Seed uint64 `json:"seed,string"`
	// Settings holds the other training settings, by key.
	Settings map[string]string `json:"settings"`
	// Version is that of the Halfcourt that trained it, and Kernel the arithmetic that it ran on.
	Version string `json:"version"`
	Kernel  string `json:"kernel"`
}

// Version returns the version of the format that the checkpoint is written in.
func (c *Checkpoint) Version() int {
	if c.Network.Shape.Activation != "" {
		return tanhVersion
	}
	return FormatVersion
}

// Encode returns the checkpoint as one safetensors file.
func (c *Checkpoint) Encode() ([]byte, error) {
	shape, err := json.Marshal(c.Network.Shape)
	if err != nil {
		return nil, err
	}
	origin, err := json.Marshal(c.Origin)
	if err != nil {
		return nil, err
	}
	file := tensorfile.File{Metadata: map[string]string{
		"encoder": strconv.Itoa(c.Network.Shape.Encoder), "ruleset": string(c.Rules.YAML()), "shape": string(shape), "origin": string(origin),
	}}
	for _, tensor := range c.Network.Tensors() {
		file.PutFloats(tensor.Name, tensor.Shape, tensor.Data)
	}
	return tensorfile.Format{Kind: format.Kind, Version: c.Version()}.Encode(&file)
}

// Save writes the checkpoint so that a crash leaves either the old file or the new.
func (c *Checkpoint) Save(path string) error {
	data, err := c.Encode()
	if err != nil {
		return err
	}
	return safefile.Write(path, data)
}

// Load reads a checkpoint file of at most 40 MiB.
func Load(path string) (*Checkpoint, error) {
	data, err := safefile.Read(path, maxFileSize)
	if err != nil {
		return nil, err
	}
	c, err := Decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return c, nil
}

// Decode opens a checkpoint in memory. One that is cut off, altered or foreign is refused.
func Decode(data []byte) (*Checkpoint, error) {
	file, err := format.Decode(data)
	if err != nil {
		return nil, err
	}
	c := &Checkpoint{}
	if c.Rules, err = rules.Parse("the checkpoint's ruleset", []byte(file.Metadata["ruleset"])); err != nil {
		return nil, err
	}
	var shape Shape
	shape.Encoder, err = strconv.Atoi(file.Metadata["encoder"])
	if err != nil || json.Unmarshal([]byte(file.Metadata["shape"]), &shape) != nil || json.Unmarshal([]byte(file.Metadata["origin"]), &c.Origin) != nil {
		return nil, badinput.Errorf("the checkpoint's encoder, shape or origin is not readable")
	}
	if c.Network, err = NewNetwork(shape); err == nil {
		_, err = NewModel(c.Network, c.Rules)
	}
	if err != nil {
		return nil, fmt.Errorf("the checkpoint is unusable: %w", err)
	}
	for _, tensor := range c.Network.Tensors() {
		if err := file.Floats(tensor.Name, tensor.Shape, tensor.Data); err != nil {
			return nil, fmt.Errorf("the checkpoint is unusable: %w", err)
		}
	}
	return c, nil
}
