package agents

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/internal/belief"
	"github.com/halfcourt-rl/halfcourt/internal/kernel"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// MaxSearch is the most dealt states that a searching bot may ask for.
const MaxSearch = 4096

const (
	// searchWidth is the most actions tried, and searchFloor the least probability of one that is.
	searchWidth = 6
	searchFloor = 0.003
	// searchDepth is the number of decisions that the policy plays after the tried action.
	searchDepth = 3
	// searchPoints is the worth of a point, where a win is 1. Points steady the noisier estimate of winning.
	searchPoints = 0.1
	// searchTrust is what one unit of searched value adds to a logit when the deals are many.
	// searchDoubt is the number of deals at which half of that is given.
	searchTrust = 150
	searchDoubt = 16
)

// searcher improves a policy at play time, from the View alone. It deals states that fit the View,
// plays each likely action a short way on each, and shifts the policy's logits by the values found.
// Since it shifts them and then samples, its play stays mixed where the actions are about as good.
type searcher struct {
	*neural
	deals  int
	ctx    context.Context
	stream rng.Stream
	// line is the game being played out, and turn is its mover's.
	line *game.Game
	turn Turn
	// logits are the root's, tried the positions among them that are searched, and values the sums found for those.
	logits, values []float32
	tried          []int
}

// WithContext lets a search over many deals be given up half way.
func (s *searcher) WithContext(ctx context.Context) Agent {
	s.ctx = ctx
	return &stoppable{ctx, s}
}

func (s *searcher) Act(turn *Turn) (int, error) {
	if len(turn.Legal) == 1 {
		return s.forced(turn.Legal), nil
	}
	s.stream = rng.Stream(turn.Seed)
	s.logits = append(s.logits[:0], s.rate(turn)...)
	probabilities := s.probabilities[:len(s.logits)]
	kernel.LogSoftmax(s.logits, probabilities, s.logits)
	s.shortlist(probabilities)
	if len(s.tried) > 1 {
		s.improve(turn)
	}
	if err := s.ctx.Err(); err != nil {
		return 0, err
	}
	return s.choose(turn.Legal, s.logits, &s.stream)
}

func (s *searcher) shortlist(probabilities []float32) {
	s.tried = s.tried[:0]
	for i, p := range probabilities {
		if p >= searchFloor {
			s.tried = append(s.tried, i)
		}
	}
	slices.SortStableFunc(s.tried, func(a, b int) int { return cmp.Compare(probabilities[b], probabilities[a]) })
	s.tried = s.tried[:min(len(s.tried), searchWidth)]
}

// improve adds to each tried action's logit its advantage over the policy's own mix. An untried action has none.
func (s *searcher) improve(turn *Turn) {
	if s.line == nil {
		s.line = game.NewRecorded(turn.View.Rules, 0)
	}
	s.values = append(s.values[:0], make([]float32, len(s.tried))...)
	for deal := 0; deal < s.deals && s.ctx.Err() == nil; deal++ {
		// Every action meets the same cards, dice and samples, so that luck cancels between them.
		dealt, _ := belief.Deal(&turn.View, s.stream.Uint64(), &s.turn, func(*Turn) (int, error) { return s.sample(&s.stream), nil })
		seed := s.stream.Uint64()
		for k, i := range s.tried {
			s.values[k] += s.playOut(dealt, turn.Legal[i], seed)
		}
	}
	var mix, mass float32
	for k, i := range s.tried {
		p := float32(math.Exp(float64(s.logits[i])))
		mix, mass = mix+p*s.values[k], mass+p
	}
	for k, i := range s.tried {
		s.logits[i] += searchTrust * (s.values[k] - mix/mass) / (float32(s.deals) + searchDoubt)
	}
}

// sample draws from the policy at s.turn.
func (s *searcher) sample(stream *rng.Stream) int {
	logits := s.scorer.Logits(&s.turn.View, s.turn.Legal)
	probabilities := s.probabilities[:len(logits)]
	kernel.LogSoftmax(logits, probabilities, logits)
	return s.turn.Legal[policy.Sample(probabilities, stream.Float32())]
}

// playOut returns the value of an action for the dealt game's mover, with the luck of the shots taken out.
func (s *searcher) playOut(dealt *game.Game, action int, seed uint64) float32 {
	g, stream := s.line, rng.Stream(seed)
	g.State, g.Rules = dealt.State, dealt.Rules
	var total [policy.Values]float32
	for depth := 0; ; depth++ {
		mark := policy.MarkOf(g)
		_ = g.Step(action) // It came from the legal actions.
		for c, value := range mark.Rewards(g) {
			total[c] += value
		}
		if g.Over() {
			break
		}
		s.turn.Prepare(g, 0, 0)
		if depth == searchDepth {
			for c, value := range s.scorer.Values(&s.turn.View) {
				total[c] += value * float32(1-2*int(g.Mover))
			}
			break
		}
		action = s.sample(&stream)
	}
	return (total[policy.OutcomeValue] + searchPoints*total[policy.ShapingValue]) * float32(1-2*int(dealt.Mover))
}
