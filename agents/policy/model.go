package policy

import (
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
	if s := network.Shape; !reflect.DeepEqual(s, net.Resized(s, observer.Obs.Size(), observer.Row.Size(), len(r.Actions))) {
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

// Evaluation holds the inputs and the outputs of the exported model for one View.
type Evaluation struct {
	Obs []float32 `json:"obs"`
	// Rows has a row for each action, of zeros for an illegal one. It is nil for a network that reads none.
	Rows   [][]float32 `json:"rows,omitempty"`
	Mask   []float32   `json:"mask"`
	Logits []float32   `json:"logits"`
	Value  float32     `json:"value"`
}

// Evaluate returns what the exported model reads and gives for a View.
func (m *Model) Evaluate(v *game.View) Evaluation {
	s, legal, actions, width := m.NewScorer(), v.Legal(nil), len(m.Rules.Actions), m.Network.Shape.RowInputs
	s.observe(v, legal)
	e := Evaluation{Obs: s.obs, Mask: make([]float32, actions)}
	e.Logits, e.Value = net.Masked(s.evaluator, s.obs, s.rows, legal, actions)
	if width > 0 {
		e.Rows = slices.Collect(slices.Chunk(make([]float32, actions*width), width))
	}
	for i, action := range legal {
		if e.Mask[action] = 1; width > 0 {
			copy(e.Rows[action], s.rows[i*width:])
		}
	}
	return e
}
