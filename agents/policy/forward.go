package policy

import "github.com/halfcourt-rl/halfcourt/internal/kernel"

var valueRows = []uint16{OutcomeValue, ShapingValue}

// Evaluator runs a network without allocating. A row's results do not depend on its batch.
// It is not safe for concurrent use.
type Evaluator struct {
	network *Network
	layers  [][]float32
	picks   []uint16
	logits  []float32
}

// NewEvaluator returns an evaluator for batches of up to maxRows observations.
func NewEvaluator(network *Network, maxRows int) *Evaluator {
	e := &Evaluator{network: network, picks: make([]uint16, network.Shape.Actions), logits: make([]float32, network.Shape.Actions)}
	for _, width := range network.Shape.Hidden {
		e.layers = append(e.layers, make([]float32, maxRows*width))
	}
	return e
}

// Run feeds a batch of observations, one after another in obs, through the hidden layers.
func (e *Evaluator) Run(obs []float32) {
	in := e.network.Shape.Inputs
	rows := len(obs) / in
	for i, out := range e.network.Shape.Hidden {
		layer := &e.network.Hidden[i]
		kernel.Dense(e.layers[i], obs, layer.Weight.Data, layer.Bias.Data, rows, in, out, true)
		obs, in = e.layers[i], out
	}
}

func (e *Evaluator) features(row int) []float32 {
	last := len(e.layers) - 1
	width := e.network.Shape.Hidden[last]
	return e.layers[last][row*width : (row+1)*width]
}

// Logits returns the logits of some actions for a row of the last Run. The next call overwrites them.
func (e *Evaluator) Logits(row int, actions []int) []float32 {
	picks, logits := e.picks[:len(actions)], e.logits[:len(actions)]
	for i, action := range actions {
		picks[i] = uint16(action)
	}
	kernel.DotRows(logits, e.features(row), e.network.Policy.Weight.Data, picks)
	for i, action := range actions {
		logits[i] += e.network.Policy.Bias.Data[action]
	}
	return logits
}

// Values returns the value outputs for a row of the last Run.
func (e *Evaluator) Values(row int) (values [Values]float32) {
	kernel.DotRows(values[:], e.features(row), e.network.Value.Weight.Data, valueRows)
	for i := range values {
		values[i] += e.network.Value.Bias.Data[i]
	}
	return values
}

// Sample returns the index at which a draw from [0, 1) falls among probabilities.
// It never returns one of probability 0, unless all are.
func Sample(probabilities []float32, draw float32) int {
	chosen := 0
	for i, p := range probabilities {
		if p > 0 {
			chosen = i
		}
		if draw -= p; draw < 0 {
			break
		}
	}
	return chosen
}
