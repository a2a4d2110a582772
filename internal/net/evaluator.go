package net

import "slices"

// MaskedLogit is the logit that an exported model gives an illegal action. It is finite, so that JSON can hold it.
const MaskedLogit = -1e9

// Evaluator runs a network without allocating. A row's results do not depend on its batch.
// It is not safe for concurrent use.
type Evaluator struct {
	network *Network
	design  Design
	layers  [][]float32
	picks   []uint16
	logits  []float32
}

// NewEvaluator returns an evaluator for batches of up to maxRows observations.
func NewEvaluator(network *Network, maxRows int) *Evaluator {
	e := &Evaluator{network: network, design: DesignOf(network.Shape), picks: make([]uint16, network.Shape.Actions), logits: make([]float32, network.Shape.Actions)}
	for _, d := range e.design.Trunk {
		e.layers = append(e.layers, make([]float32, maxRows*d.Out))
	}
	return e
}

// Run feeds a batch of observations, one after another in obs, through the hidden layers.
func (e *Evaluator) Run(obs []float32) {
	for i, d := range e.design.Trunk {
		d.Forward(e.layers[i], obs, &e.network.Hidden[i])
		obs = e.layers[i][:len(obs)/d.In*d.Out]
	}
}

func (e *Evaluator) features(row int) []float32 {
	last := len(e.layers) - 1
	width := e.design.Trunk[last].Out
	return e.layers[last][row*width : (row+1)*width]
}

// Logits returns a flat network's logits of some actions for a row of the last Run. The next call overwrites them.
func (e *Evaluator) Logits(row int, actions []int) []float32 {
	e.mustBeFlat()
	return Logits(e, row, actions, nil)
}

func (e *Evaluator) mustBeFlat() {
	if kind := e.network.Shape.Kind; kind != "" {
		panic("policy: Evaluator's Logits and Masked take only a flat network; run a " + kind + " one through policy.NewModel")
	}
}

// Logits is Evaluator.Logits for a network of any kind, with what it reads about each action.
func Logits(e *Evaluator, row int, actions []int, rows []float32) []float32 {
	e.picks = e.picks[:0]
	for _, action := range actions {
		e.picks = append(e.picks, uint16(action))
	}
	e.logits = slices.Grow(e.logits[:0], len(actions))[:len(actions)]
	e.design.Head.Logits(e.logits, e.network, e.features(row), Legal{e.picks, rows})
	return e.logits
}

// Values returns the value outputs for a row of the last Run.
func (e *Evaluator) Values(row int) (values [Values]float32) {
	return e.design.Head.Values(e.network, e.features(row))
}

// Masked returns what the exported model of a flat network does for one observation: a new slice
// with a logit for every action, and the expected result from -1 to 1.
func (e *Evaluator) Masked(obs []float32, legal []int) (logits []float32, value float32) {
	e.mustBeFlat()
	return Masked(e, obs, nil, legal, e.network.Shape.Actions)
}

// Masked is Evaluator.Masked for a network of any kind, among a number of actions.
func Masked(e *Evaluator, obs, rows []float32, legal []int, actions int) (logits []float32, value float32) {
	e.Run(obs)
	logits = slices.Repeat([]float32{MaskedLogit}, actions)
	for i, logit := range Logits(e, 0, legal, rows) {
		logits[legal[i]] = logit
	}
	return logits, max(-1, min(1, e.Values(0)[OutcomeValue]))
}
