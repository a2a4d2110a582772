package ppo

import (
	"fmt"
	"math"
	"sync"

	"github.com/halfcourt-rl/halfcourt/internal/net"

	"gorgonia.org/gorgonia"
	"gorgonia.org/tensor"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
)

// building serialises graph construction, which races inside gorgonia even between separate graphs.
var building sync.Mutex

// graph is the loss of one shard of samples, and its gradient. It reads the network's own parameters.
type graph struct {
	expressions *gorgonia.ExprGraph
	tape        tape
	gradient    *net.Network

	// The inputs, a row for each sample.
	obs, oldLogs, advantages, ceilings, entropyWeights []float32
	targets                                            [policy.Values][]float32
	legal                                              []net.Legal
	choices                                            []uint16

	// The loss, and its terms by sample.
	loss, gains, logRatios, valueErrors *gorgonia.Node
}

func newGraph(network *policy.Network, rows int, valueWeight float32) (*graph, error) {
	building.Lock()
	defer building.Unlock()
	g := &graph{expressions: gorgonia.NewGraph(), gradient: network.Clone(), legal: make([]net.Legal, rows), choices: make([]uint16, rows)}
	input := func(name string, data *[]float32, shape ...int) *gorgonia.Node {
		*data = make([]float32, tensor.Shape(shape).TotalSize())
		return leaf(g.expressions, name, *data, shape...)
	}
	must := gorgonia.Must

	output, layers := input("obs", &g.obs, rows, network.Shape.Inputs), layersOf(network, g.gradient, g.legal, g.choices)
	params := make(gorgonia.Nodes, len(layers))
	for i, l := range layers {
		output, params[i] = l.apply(output)
	}
	chosen, entropy := matrixRow("chosen", output, chosenRow), matrixRow("entropy", output, entropyRow)
	outcome, shaping := matrixRow("outcome", output, firstValueRow+policy.OutcomeValue), matrixRow("shaping", output, firstValueRow+policy.ShapingValue)

	// The loss, in stock ops: add a term here, and gorgonia differentiates it.
	// PPO's clipped gain min(ratio·A, clip(ratio)·A) equals min(ratio·A, A + clip·|A|), whose right side is known beforehand.
	g.logRatios = must(gorgonia.Sub(chosen, input("old logs", &g.oldLogs, rows)))
	gain := must(gorgonia.HadamardProd(must(gorgonia.Exp(g.logRatios)), input("advantages", &g.advantages, rows)))
	g.gains = must(gorgonia.MinBetween(gain, input("ceilings", &g.ceilings, rows)))
	bonus := must(gorgonia.HadamardProd(entropy, input("entropy weights", &g.entropyWeights, rows)))
	g.valueErrors = must(gorgonia.Add(
		must(gorgonia.Square(must(gorgonia.Sub(outcome, input("outcomes", &g.targets[policy.OutcomeValue], rows))))),
		must(gorgonia.Square(must(gorgonia.Sub(shaping, input("shaping targets", &g.targets[policy.ShapingValue], rows))))),
	))
	valueLoss := must(gorgonia.Mul(g.valueErrors, gorgonia.NewConstant(valueWeight)))
	g.loss = must(gorgonia.Sum(must(gorgonia.Sub(valueLoss, must(gorgonia.Add(g.gains, bonus))))))

	gradients, err := gorgonia.Grad(g.loss, params...)
	if err != nil {
		return nil, fmt.Errorf("differentiating the loss: %w", err)
	}
	g.tape.byNode = map[*gorgonia.Node]*instruction{}
	g.tape.record(append(gradients, g.loss)...)
	return g, nil
}

// load copies some samples into the inputs.
func (g *graph) load(r *rollout, indexes []int32, rates rates) {
	for row, index := range indexes {
		s := &r.samples[index]
		if row%GroupSize == 0 { // The shuffle keeps a step of a group together.
			copy(g.obs[row*r.shape.Inputs:], r.obsOf(int(index), min(GroupSize, len(indexes)-row)))
		}
		for c, target := range s.targets {
			g.targets[c][row] = target
		}
		g.legal[row], g.choices[row] = r.legal[index], s.choice
		g.oldLogs[row], g.advantages[row], g.entropyWeights[row] = s.logProbability, s.advantage, rates.entropy[s.kind]
		g.ceilings[row] = s.advantage + rates.clip*float32(math.Abs(float64(s.advantage)))
	}
}

// run leaves the gradient of the loss, summed over the samples, in g.gradient.
func (g *graph) run() (sums losses, err error) {
	if err := g.tape.run(); err != nil {
		return sums, fmt.Errorf("running the loss: %w", err)
	}
	gains, valueErrors := floats(g.tape.value(g.gains)), floats(g.tape.value(g.valueErrors))
	for row, logRatio := range floats(g.tape.value(g.logRatios)) {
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
