// Package encoder turns Views into tensors. Its versions stand side by side, and a released one never changes.
package encoder

import (
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

// Observer makes what a network reads of one ruleset's Views, in one version. It is safe for concurrent use.
type Observer struct {
	// Obs declares the observation, and Row what is told about each legal action, which may be nothing.
	Obs, Row Spec
	// Observe fills obs, and appends to rows a row for each of some legal actions.
	Observe func(v *game.View, legal []int, obs, rows []float32) []float32
}

// versions holds every encoder. Each version's file adds its own.
var versions = map[int]func(*rules.Ruleset) *Observer{}

// NewObserver returns one version's Observer for a ruleset.
func NewObserver(r *rules.Ruleset, version int) (*Observer, error) {
	if versions[version] == nil {
		return nil, badinput.Errorf("it reads observations of encoder version %d; upgrade Halfcourt to play it", version)
	}
	return versions[version](r), nil
}

func rowSpec(features []Feature) Spec {
	return Spec{Name: "row", Shape: []int{len(features)}, Low: -featureBound, High: featureBound, Features: features}
}
