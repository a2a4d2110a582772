package train

import (
	"testing"

	"github.com/halfcourt-rl/halfcourt/eval"
)

func TestTrainingOnBasketballImprovesABot(t *testing.T) {
	s := must(LoadSettings("quick"))
	s.Rules, s.Hidden, s.Envs, s.Horizon, s.Minibatch, s.Steps, s.LearningRate = "mini", []int{32}, 64, 32, 256, 200_000, 0.003
	trainer := must(NewTrainer(s, nil))
	before := must(trainer.Bot("before"))
	if err := trainer.Train(t.Context(), nil); err != nil {
		t.Fatal(err)
	}
	match := eval.Match{Rules: trainer.Rules(), A: must(trainer.Bot("after")), B: before, Games: 200, Seed: 1}
	if score := must(match.Play(t.Context())).Pairs.Score(); score.Low < 0.7 {
		t.Errorf("the trained bot scores %+v against its start", score)
	}
}
