package ppo

import (
	"fmt"
	"math"
	"sync"

	"gorgonia.org/gorgonia"
	"gorgonia.org/tensor"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
)

// building serialises graph construction, which races inside gorgonia even between separate graphs.
var building sync.Mutex

// graph is the loss of one shard of samples, and its gradient. It reads the network's own parameters.
type graph struct {
	machine   gorgonia.VM
	gradients gorgonia.Nodes

	// The inputs, a row for each sample.
	obs, oldLogs, advantages, ceilings, entropyWeights []float32
	targets                                            [policy.Values][]float32
	legal                                              [][]uint16
	choices                                            []uint16

	// Copies of the loss and of its terms by sample.
	loss, gains, logRatios, valueErrors gorgonia.Value
}

func newGraph(network *policy.Network, rows int, valueWeight float32) (*graph, error) {
	building.Lock()
	defer building.Unlock()
	g := &graph{legal: make([][]uint16, rows), choices: make([]uint16, rows)}
	expressions := gorgonia.NewGraph()
	leaf := func(name string, data []float32, shape ...int) *gorgonia.Node {
		return gorgonia.NewTensor(expressions, tensor.Float32, len(shape), gorgonia.WithName(name), gorgonia.WithShape(shape...),
			gorgonia.WithValue(tensor.New(tensor.WithShape(shape...), tensor.WithBacking(data))))
	}
	input := func(name string, data *[]float32, shape ...int) *gorgonia.Node {
		*data = make([]float32, tensor.Shape(shape).TotalSize())
		return leaf(name, *data, shape...)
	}
	var params gorgonia.Nodes
	param := func(t policy.Tensor) *gorgonia.Node {
		params = append(params, leaf(t.Name, t.Data, t.Shape...))
		return params[len(params)-1]
	}
	must := gorgonia.Must

	// The network.
	features := input("obs", &g.obs, rows, network.Shape.Inputs)
	for i, layer := range network.Hidden {
		features = denseReLU(fmt.Sprint("hidden ", i), features, param(layer.Weight), param(layer.Bias), i == 0)
	}
	chosen, entropy, values := applyHeads(gorgonia.Nodes{
		features, param(network.Policy.Weight), param(network.Policy.Bias), param(network.Value.Weight), param(network.Value.Bias),
	}, g.legal, g.choices)

	// The loss, in stock ops: add a term here, and gorgonia differentiates it.
	// PPO's clipped gain min(ratio·A, clip(ratio)·A) equals min(ratio·A, A + clip·|A|), whose right side is known beforehand.
	logRatio := must(gorgonia.Sub(chosen, input("old logs", &g.oldLogs, rows)))
	gorgonia.Read(logRatio, &g.logRatios)
	gain := must(gorgonia.HadamardProd(must(gorgonia.Exp(logRatio)), input("advantages", &g.advantages, rows)))
	gain = must(gorgonia.MinBetween(gain, input("ceilings", &g.ceilings, rows)))
	gorgonia.Read(gain, &g.gains)
	bonus := must(gorgonia.HadamardProd(entropy, input("entropy weights", &g.entropyWeights, rows)))
	valueError := must(gorgonia.Add(
		must(gorgonia.Square(must(gorgonia.Sub(values[policy.OutcomeValue], input("outcomes", &g.targets[policy.OutcomeValue], rows))))),
		must(gorgonia.Square(must(gorgonia.Sub(values[policy.ShapingValue], input("shaping targets", &g.targets[policy.ShapingValue], rows))))),
	))
	gorgonia.Read(valueError, &g.valueErrors)
	valueLoss := must(gorgonia.Mul(valueError, gorgonia.NewConstant(valueWeight)))
	loss := must(gorgonia.Sum(must(gorgonia.Sub(valueLoss, must(gorgonia.Add(gain, bonus))))))
	gorgonia.Read(loss, &g.loss)

	var err error
	if g.gradients, err = gorgonia.Grad(loss, params...); err != nil {
		return nil, fmt.Errorf("differentiating the loss: %w", err)
	}
	g.machine = gorgonia.NewTapeMachine(expressions)
	return g, nil
}

// load copies some samples into the inputs.
func (g *graph) load(r *rollout, indexes []int32, rates rates) {
	for row, index := range indexes {
		s := &r.samples[index]
		copy(g.obs[row*r.shape.Inputs:], r.obsOf(int(index), 1))
		for c, target := range s.targets {
			g.targets[c][row] = target
		}
		g.legal[row], g.choices[row] = r.legalOf(int(index)), s.choice
		g.oldLogs[row], g.advantages[row], g.entropyWeights[row] = s.logProbability, s.advantage, rates.entropy[s.kind]
		g.ceilings[row] = s.advantage + rates.clip*float32(math.Abs(float64(s.advantage)))
	}
}

// run writes the gradient of the loss, summed over the samples, in the layout of the network's Params.
func (g *graph) run(gradient []float32) (sums losses, err error) {
	if err := runTape(g.machine); err != nil {
		return sums, fmt.Errorf("running the loss: %w", err)
	}
	for _, node := range g.gradients {
		gradient = gradient[copy(gradient, floats(node.Value())):]
	}
	gains, valueErrors := floats(g.gains), floats(g.valueErrors)
	for row, logRatio := range floats(g.logRatios) {
		sums.samples++
		sums.policy -= float64(gains[row])
		sums.value += float64(valueErrors[row])
		sums.divergence += float64(logRatio*logRatio) / 2
		if g.advantages[row] != 0 && gains[row] == g.ceilings[row] {
			sums.clipped++
		}
	}
	return sums, nil
}
