package main

import (
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/train/internal/poker"
)

// The uniform policy loses 0.458, and the best that never mixes its play 0.167.
func TestAShortRunLearnsKuhnPoker(t *testing.T) {
	p := proofs["kuhn"]
	p.config.Steps = 2_000_000
	learned, err := p.train(1, 1, func(int64, poker.Policy) {})
	if err != nil {
		t.Fatal(err)
	}
	gap := p.variant.Exploitability(learned)
	if t.Logf("exploitability %.4f", gap); !(gap <= 0.05) {
		t.Error("want 0.05 or less")
	}
}

func TestMistakesGetTheUsageLine(t *testing.T) {
	for _, args := range [][]string{nil, {"holdem"}, {"kuhn", "--seed", "x"}, {"kuhn", "leduc"}} {
		var out strings.Builder
		if status := run(args, &out, &out); status != 2 || out.String() != usage+"\n" {
			t.Errorf("%q: status %d, output %q", args, status, out.String())
		}
	}
}
