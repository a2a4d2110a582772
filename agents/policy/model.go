package policy

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/net"
)

// Model is a network of any kind, bound to a ruleset. It is safe for concurrent use.
type Model struct {
	Network *Network
	Rules   *rules.Ruleset
	// Observer makes the observations that the network reads.
	Observer *env.Observer
}

// NewModel binds a network to a ruleset whose observations and actions it fits.
func NewModel(network *Network, r *rules.Ruleset) (*Model, error) {
	observer, err := env.NewObserver(r, network.Shape.Encoder)
	if err != nil {
		return nil, err
	}
	s := network.Shape
	if rows := net.ReadsRows(s); rows != (observer.Row.Size() > 0) || rows != (s.RowHidden != 0) {
		return nil, badinput.Errorf("a %s network cannot have encoder version %d and a row layer of width %d", cmp.Or(s.Kind, net.FlatName), s.Encoder, s.RowHidden)
	}
	if !reflect.DeepEqual(s, net.Resized(s, observer.Obs.Size(), observer.Row.Size(), len(r.Actions))) {
		return nil, badinput.Errorf("the network does not fit ruleset %q", r.Name)
	}
	return &Model{network, r, observer}, nil
}

// Scorer runs a Model on one View at a time. One goroutine uses it, and each call overwrites the last one's results.
type Scorer struct {
	model     *Model
	evaluator *Evaluator
	obs, rows []float32
}

// NewScorer returns a Scorer with buffers of its own.
func (m *Model) NewScorer() *Scorer {
	return &Scorer{model: m, evaluator: NewEvaluator(m.Network, 1), obs: make([]float32, m.Network.Shape.Inputs)}
}

func (s *Scorer) observe(v *game.View, legal []int) {
	s.rows = s.model.Observer.Observe(v, legal, s.obs, s.rows[:0])
}

// Logits scores some of the viewer's legal actions.
func (s *Scorer) Logits(v *game.View, legal []int) []float32 {
	s.observe(v, legal)
	s.evaluator.Run(s.obs)
	return net.Logits(s.evaluator, 0, legal, s.rows)
}

// Values returns the value outputs for the viewer.
func (s *Scorer) Values(v *game.View) [Values]float32 {
	s.observe(v, nil)
	s.evaluator.Run(s.obs)
	return s.evaluator.Values(0)
}

// Inputs are those of the exported model for one View, under their names.
type Inputs struct {
	Obs []float32 `json:"obs"`
	// Rows has a row for each action; the illegal ones share a row of zeros. It is nil for the flat network.
	Rows [][]float32 `json:"rows,omitempty"`
	Mask []float32   `json:"mask"`
}

// Evaluation holds the inputs and the outputs of the exported model for one View.
type Evaluation struct {
	Inputs
	Logits []float32 `json:"logits"`
	Value  float32   `json:"value"`
}

// Encode returns what the exported model reads for a View.
func (m *Model) Encode(v *game.View) Inputs {
	in, _ := m.encode(v, v.Legal(nil))
	return in
}

// encode also returns the legal actions' rows, one after another.
func (m *Model) encode(v *game.View, legal []int) (in Inputs, rows []float32) {
	actions, width := len(m.Rules.Actions), m.Network.Shape.RowInputs
	in = Inputs{Obs: make([]float32, m.Network.Shape.Inputs), Mask: make([]float32, actions)}
	rows = m.Observer.Observe(v, legal, in.Obs, nil)
	if width > 0 {
		in.Rows = slices.Repeat([][]float32{make([]float32, width)}, actions)
	}
	for i, action := range legal {
		if in.Mask[action] = 1; width > 0 {
			in.Rows[action] = slices.Clip(rows[i*width:][:width])
		}
	}
	return in, rows
}

// Evaluate returns what the exported model reads and gives for a View.
func (m *Model) Evaluate(v *game.View) Evaluation {
	legal := v.Legal(nil)
	in, rows := m.encode(v, legal)
	logits, value := net.Masked(NewEvaluator(m.Network, 1), in.Obs, rows, legal, len(in.Mask))
	return Evaluation{in, logits, value}
}
