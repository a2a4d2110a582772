package env

import (
	"github.com/halfcourt-rl/halfcourt/env/internal/encoder"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// EncoderVersion is the version of the observations that an Env gives and the flat network reads.
const EncoderVersion = 0

type (
	// Encoder turns Views of one ruleset into the flat observation and the named tensors. It is safe for concurrent use.
	Encoder = encoder.Encoder
	// Observation holds the named tensors, row-major, in the shapes that Encoder.Specs declares.
	Observation = encoder.Observation
	// Spec declares a float32 tensor.
	Spec = encoder.Spec
	// Feature is one entry, plane or row of a tensor.
	Feature = encoder.Feature
	// Observer makes what a network reads, in any version. A checkpoint names its own.
	Observer = encoder.Observer
)

// NewEncoder returns the encoder for a ruleset.
func NewEncoder(r *rules.Ruleset) *Encoder { return encoder.NewEncoder(r) }

// NewObserver returns one version's Observer for a ruleset. docs/spec.md lists the versions.
func NewObserver(r *rules.Ruleset, version int) (*Observer, error) {
	return encoder.NewObserver(r, version)
}
