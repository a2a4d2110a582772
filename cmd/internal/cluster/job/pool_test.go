package job

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/halfcourt-rl/halfcourt/train"
)

func TestAJobCarriesItsRulesets(t *testing.T) {
	s, house := tinySettings(), filepath.Join(t.TempDir(), "house.yaml")
	if err := os.WriteFile(house, []byte("extends: mini\ncore: {timeouts: 1}"), 0o600); err != nil {
		t.Fatal(err)
	}
	s.Network, s.MoreRules, s.EvalGames = "lookahead", train.Bots{house, "league"}, 0
	sent, trainer := trainingOf(s), must(train.NewTrainer(s, nil))
	if err := os.Remove(house); err != nil || bytes.Contains(sent.Encode(), []byte("house")) {
		t.Fatalf("the job names a path: %s, %v", sent.Encode(), err)
	}
	received, home := must(Decode(sent.Encode())), t.TempDir()
	for i, input := range received.Inputs() {
		input.Data = sent.Inputs()[i].Data
	}
	if err := Unpack(home, must(received.Run(t.Context(), Host{Dir: t.TempDir()}))); err != nil {
		t.Fatal(err)
	}
	if err := trainer.Train(t.Context(), nil); err != nil || !bytes.Equal(botIn(home), must(trainer.Checkpoint().Encode())) {
		t.Errorf("the checkpoints differ: %v", err)
	}
	if standing, err := sent.Inspect(t.Context(), home); !standing.Done || len(standing.Edits) > 0 {
		t.Errorf("got %+v, %v", standing, err)
	}
}
