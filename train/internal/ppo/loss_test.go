package ppo

import (
	"math"
	"slices"
	"testing"

	"gorgonia.org/gorgonia"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

const testValueWeight = 0.7

var testRates = rates{entropy: []float32{0.3, 0.1}, clip: 0.2}

var (
	flat      = policy.Shape{Inputs: 7, Hidden: []int{16, 9}, Actions: 6}
	lookahead = policy.Shape{Kind: "lookahead", Inputs: 7, Hidden: []int{9}, RowInputs: 5, RowHidden: 6}
)

// randomBatch has rows with one legal action, and old log-probabilities on both sides of the clip.
func randomBatch(t *testing.T, shape policy.Shape, rows int, headScale float32) (*policy.Network, *rollout, []int32) {
	t.Helper()
	network, err := policy.NewNetwork(shape)
	if err != nil {
		t.Fatal(err)
	}
	stream := rng.Stream(5)
	uniform := func() float32 { return 2*stream.Float32() - 1 }
	for i := range network.Params {
		network.Params[i] = uniform() / 2
	}
	for i := range network.Policy.Weight.Data {
		network.Policy.Weight.Data[i] *= headScale
	}
	r, indexes := newRollout(rows, network.Shape), make([]int32, rows)
	for i := range r.obs {
		r.obs[i] = uniform()
	}
	for i := range r.samples {
		count := 1 + i%4
		r.samples[i] = sample{
			kind: uint8(i % 2), choice: uint16(stream.IntN(count)), advantage: uniform(), targets: channels{uniform(), uniform()},
			logProbability: float32(-math.Log(float64(count))) + uniform()/2,
		}
		for j := range count {
			r.legal[i].Actions = append(r.legal[i].Actions, uint16(j+i%3))
		}
		for range count * shape.RowInputs {
			r.legal[i].Rows = append(r.legal[i].Rows, uniform())
		}
		indexes[i] = int32(i)
	}
	return network, r, indexes
}

// textbookLoss is PPO's loss as the paper writes it, in float64 and without gorgonia.
func textbookLoss(shape policy.Shape, params []float64, r *rollout) (loss float64) {
	for i, s := range r.samples {
		rest := params
		affine := func(x []float64, outputs int, byRow bool) []float64 {
			weights, bias := rest[:len(x)*outputs], rest[len(x)*outputs:][:outputs]
			rest = rest[(len(x)+1)*outputs:]
			y := append([]float64(nil), bias...)
			for o := range y {
				for j := range x {
					if byRow {
						y[o] += x[j] * weights[o*len(x)+j]
					} else {
						y[o] += x[j] * weights[j*outputs+o]
					}
				}
			}
			return y
		}
		x := widen(r.obsOf(i, 1))
		for _, width := range shape.Hidden {
			x = affine(x, width, false)
			for j := range x {
				if shape.Activation == "tanh" {
					x[j] = math.Tanh(x[j])
				} else {
					x[j] = max(0, x[j])
				}
			}
		}
		var logits, values []float64
		if legal := r.legal[i]; shape.RowInputs == 0 {
			all := affine(x, shape.Actions, true)
			values = affine(x, policy.Values, true)
			for _, action := range legal.Actions {
				logits = append(logits, all[action])
			}
		} else {
			query, width := affine(x, 2*shape.RowHidden+shape.RowInputs+16, false), shape.RowHidden
			shared := rest
			values = query[2*width+shape.RowInputs:][:policy.Values]
			for narrow := range slices.Chunk(legal.Rows, shape.RowInputs) {
				row, logit := widen(narrow), 0.0
				rest = shared
				for j, value := range affine(row, width, false) {
					logit += query[width+j] * max(0, value+query[j])
				}
				for j, value := range row {
					logit += query[2*width+j] * value
				}
				logits = append(logits, logit)
			}
		}
		var total, entropy float64
		for _, logit := range logits {
			total += math.Exp(logit)
		}
		for _, logit := range logits {
			p := math.Exp(logit) / total
			entropy -= p * math.Log(p)
		}
		ratio := math.Exp(logits[s.choice]) / total / math.Exp(float64(s.logProbability))
		advantage, clip := float64(s.advantage), float64(testRates.clip)
		loss -= min(ratio*advantage, max(1-clip, min(1+clip, ratio))*advantage) + float64(testRates.entropy[s.kind])*entropy
		for c, value := range values {
			loss += testValueWeight * math.Pow(value-float64(s.targets[c]), 2)
		}
	}
	return loss
}

func widen(narrow []float32) (wide []float64) {
	for _, value := range narrow {
		wide = append(wide, float64(value))
	}
	return wide
}

func runGraph(t *testing.T, network *policy.Network, r *rollout, indexes []int32) (*graph, []float32, losses) {
	t.Helper()
	g, err := newGraph(network, len(indexes), testValueWeight)
	if err != nil {
		t.Fatal(err)
	}
	var sums losses
	for range 2 { // A second run shows any buffer that carries over.
		g.load(r, indexes, testRates)
		if sums, err = g.run(); err != nil {
			t.Fatal(err)
		}
	}
	return g, slices.Clone(g.gradient.Params), sums
}

func TestGradientMatchesFiniteDifferences(t *testing.T) {
	t.Run("flat", func(t *testing.T) { checkGradient(t, flat) })
	t.Run("tanh", func(t *testing.T) {
		checkGradient(t, policy.Shape{Inputs: 7, Hidden: []int{16, 9}, Actions: 6, Activation: "tanh"})
	})
	t.Run("lookahead", func(t *testing.T) { checkGradient(t, lookahead) })
	t.Run("lookahead in whole vectors", func(t *testing.T) {
		checkGradient(t, policy.Shape{Kind: "lookahead", Inputs: 3, Hidden: []int{4}, RowInputs: 32, RowHidden: 32})
	})
}

func checkGradient(t *testing.T, shape policy.Shape) {
	network, r, indexes := randomBatch(t, shape, 24, 1)
	g, gradient, sums := runGraph(t, network, r, indexes)
	if sums.clipped == 0 || sums.clipped == sums.samples {
		t.Fatalf("%v of %v samples are clipped; the test needs both kinds", sums.clipped, sums.samples)
	}
	params := widen(network.Params)
	if got, want := float64(g.tape.value(g.loss).Data().(float32)), textbookLoss(network.Shape, params, r); math.Abs(got-want) > 1e-4 {
		t.Errorf("loss = %v, want %v", got, want)
	}
	const step = 1e-6
	for i, param := range params {
		params[i] = param + step
		above := textbookLoss(network.Shape, params, r)
		params[i] = param - step
		below := textbookLoss(network.Shape, params, r)
		params[i] = param
		if want := (above - below) / (2 * step); math.Abs(float64(gradient[i])-want) > 1e-4*(1+math.Abs(want)) {
			t.Errorf("gradient[%d] = %v, want %v", i, gradient[i], want)
		}
	}
}

func TestExtremeLogitsGiveAFiniteGradient(t *testing.T) {
	network, r, indexes := randomBatch(t, flat, 24, 1e6)
	_, gradient, _ := runGraph(t, network, r, indexes)
	for i, value := range gradient {
		if math.IsNaN(float64(value)) || math.IsInf(float64(value), 0) {
			t.Fatalf("gradient[%d] = %v", i, value)
		}
	}
}

func TestTheTapeGivesWhatGorgoniasMachineGives(t *testing.T) {
	network, r, indexes := randomBatch(t, flat, 24, 1)
	g, gradient, _ := runGraph(t, network, r, indexes)
	clear(g.gradient.Params)
	if err := gorgonia.NewTapeMachine(g.expressions).RunAll(); err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(gradient, g.gradient.Params) {
		t.Errorf("the tape gives %v, and RunAll %v", gradient, g.gradient.Params)
	}
}
