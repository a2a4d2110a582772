package ppo

import (
	"errors"
	"math"
	"slices"
	"testing"

	"github.com/halfcourt-rl/halfcourt/internal/net"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
)

// bandit is a game of one decision between actions 0 and 2, of which the second pays a prize to the mover.
type bandit struct {
	seat  int
	prize float32
	err   error
}

func (b *bandit) Reset(seed uint64) error { b.seat = int(seed % 2); return nil }
func (b *bandit) Save() []byte            { return nil }
func (b *bandit) Restore([]byte) error    { return nil }

func (b *bandit) Turn(obs []float32, legal []int, _ []float32) Turn {
	copy(obs, []float32{1})
	return Turn{Seat: b.seat, Legal: append(legal, 0, 2)}
}

func (b *bandit) Step(action int) (Payoff, error) {
	return Payoff{Over: true, Rewards: channels{policy.OutcomeValue: b.prize * float32(action/2*(1-2*b.seat))}}, b.err
}

func banditLearner(t *testing.T, game bandit, entropy float64) *Learner {
	t.Helper()
	network, err := policy.NewNetwork(policy.Shape{Inputs: 1, Hidden: []int{16}, Actions: 3})
	if err != nil {
		t.Fatal(err)
	}
	net.Randomize(network, 1)
	learner, err := New(Config{
		Steps: 100_000, Envs: GroupSize, Horizon: 16, Minibatch: 256, Epochs: 1, Clip: 0.2, ValueWeight: 0.5, MaxGradNorm: 1,
		LearningRate: Schedule{0.005, 0}, Entropy: []Schedule{{entropy, entropy}}, Averaging: 0.1,
	}, network, func() Game { own := game; return &own }, 1)
	if err != nil {
		t.Fatal(err)
	}
	return learner
}

// With a pull of weight w toward uniform, the best policy is softmax(reward / w).
func TestABanditEndsAtItsRegularisedOptimum(t *testing.T) {
	const prize, entropy = 1, 0.5
	learner := banditLearner(t, bandit{prize: prize}, entropy)
	for learner.Steps() < learner.config.Steps {
		if _, err := learner.Iterate(); err != nil {
			t.Fatal(err)
		}
	}
	evaluator := policy.NewEvaluator(learner.Average(), 1)
	evaluator.Run([]float32{1})
	logits, value := evaluator.Logits(0, []int{0, 2}), float64(evaluator.Values(0)[policy.OutcomeValue])
	got, want := 1/(1+math.Exp(float64(logits[0]-logits[1]))), 1/(1+math.Exp(-prize/entropy))
	if math.Abs(got-want) > 0.02 || math.Abs(value-want*prize) > 0.02 {
		t.Errorf("the prize is taken with probability %.3f and valued at %.3f; want %.3f for both", got, value, want)
	}
}

func TestAFailedIterationLeavesTheSavedBotAlone(t *testing.T) {
	broken := errors.New("broken game")
	for want, game := range map[error]bandit{ErrDiverged: {prize: float32(math.NaN())}, broken: {err: broken}} {
		learner := banditLearner(t, bandit{}, 0.1)
		before := learner.Average().Clone()
		*learner.groups[0].games[5].(*bandit) = game
		if _, err := learner.Iterate(); !errors.Is(err, want) || learner.Steps() != 0 {
			t.Errorf("got %v at step %d, want %v at step 0", err, learner.Steps(), want)
		}
		for i, param := range learner.Average().Params {
			if param != before.Params[i] {
				t.Fatalf("%v: averaged weight %d has changed", want, i)
			}
		}
	}
}

func TestSchedules(t *testing.T) {
	for _, c := range [][2]float32{
		{Schedule{4, 1}.linear(0.5), 2.5}, {Schedule{4, 1}.geometric(0.5), 2}, {Schedule{4, 1}.geometric(1), 1},
		{Schedule{4, 0}.geometric(0.5), 2}, {Schedule{0, 4}.geometric(0.25), 1},
	} {
		if c[0] != c[1] {
			t.Errorf("got %v, want %v", c[0], c[1])
		}
	}
}

func TestUnlikelyActionsAreLeftOutOfLearningUnlessPlayed(t *testing.T) {
	odds := []float32{0.001, 0.6, 0.0005, 0.3985}
	s := sample{choice: 2, logProbability: float32(math.Log(0.0005))}
	kept := new(group).remember(&s, &Turn{Legal: []int{3, 5, 7, 9}, Rows: []float32{30, 31, 50, 51, 70, 71, 90, 91}}, odds)
	if !slices.Equal(kept.Actions, []uint16{5, 7, 9}) || !slices.Equal(kept.Rows, []float32{50, 51, 70, 71, 90, 91}) ||
		s.choice != 1 || math.Abs(float64(s.logProbability)-math.Log(0.0005/0.999)) > 1e-5 {
		t.Errorf("kept %v, with the sample %+v", kept, s)
	}
	if flat := new(group).remember(new(sample), &Turn{Legal: []int{3, 5, 7, 9}}, odds); len(flat.Actions) != len(odds) {
		t.Errorf("a flat network keeps only %v", flat.Actions)
	}
}

func TestShardsAreSummedInOrderWhicheverEndsFirst(t *testing.T) {
	s, gradients := newSum(3, 1), []float32{1e8, -1e8, 1} // In any other order the 1 is rounded away.
	for _, order := range [][]int{{0, 1, 2}, {2, 1, 0}, {2, 0, 1}, {0, 2, 1}} {
		s.reset()
		for _, shard := range order {
			s.add(shard, gradients[shard:][:1])
		}
		if s.total[0] != 1 {
			t.Errorf("finished in the order %v, they sum to %v", order, s.total[0])
		}
	}
}
