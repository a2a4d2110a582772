package compat

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/eval"
)

// These hold files that a release wrote. They are never rewritten.
const stored, stored2 = "testdata/0.1.0", "testdata/0.2.0"

func copyOfStored(t *testing.T) string {
	dir := t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS(stored)))
	return dir
}

// playOn plays a game to its end by a fixed choice among the legal actions, and tells how it went.
func playOn(t *testing.T, g *game.Game) string {
	start := fmt.Sprintf("%s at %d-%d", g.Phase, g.Teams[0].Score, g.Teams[1].Score)
	turn := 0
	for ; !g.Over(); turn++ {
		legal := g.Legal(nil)
		check(t, g.Step(legal[turn*7%len(legal)]))
	}
	return fmt.Sprintf("%s, ends %d-%d after %d steps, events %s", start, g.Teams[0].Score, g.Teams[1].Score, turn, digest([]byte(game.PlayByPlay(g.Rules, g.Events()))))
}

// opened runs open on each stored file that matches, and returns "file = what it said".
func opened(t *testing.T, pattern string, open func(t *testing.T, path string) (string, error)) (pins []string) {
	for _, path := range must(filepath.Glob(filepath.Join(stored, pattern))) {
		name := filepath.ToSlash(must(filepath.Rel(stored, path)))
		outcome, err := open(t, path)
		if err != nil {
			outcome = "refused: " + err.Error()
		}
		pins = append(pins, name+" = "+outcome)
	}
	return pins
}

func TestStoredFilesOpen(t *testing.T) {
	keeps(t, "stored", slices.Concat(
		opened(t, "house.yaml", openRuleset), opened(t, "ruleset.yaml", openRuleset),
		opened(t, "position.yaml", openPosition), opened(t, "views/*", openView), opened(t, "games/*", openGame),
		opened(t, "environment.bin", openEnvironment), opened(t, "replay.json", openReplay), opened(t, "forfeit.json", openReplay),
		opened(t, "checkpoint.safetensors", openBot), opened(t, "bundle", openBot), opened(t, "self-play", openBot),
		opened(t, "../0.2.0/*", openBot),
	))
}

func openRuleset(t *testing.T, path string) (string, error) {
	r, err := rules.Load(path)
	if err != nil {
		return "", err
	}
	return r.Fingerprint() + ", " + playOn(t, game.NewRecorded(r, 1)), nil
}

func openPosition(t *testing.T, path string) (string, error) {
	g := game.NewRecorded(rules.Standard(), 0)
	if err := g.ResetTo(read(path), 7); err != nil {
		return "", err
	}
	return playOn(t, g), nil
}

func openGame(t *testing.T, path string) (string, error) {
	g := game.NewRecorded(rules.Standard(), 0)
	if err := g.Restore(read(path)); err != nil {
		return "", err
	}
	return playOn(t, g), nil
}

func openView(_ *testing.T, path string) (string, error) {
	view, err := game.DecodeView(rules.Standard(), read(path))
	if err != nil {
		return "", err
	}
	encoder := env.NewEncoder(view.Rules)
	obs := make([]float32, encoder.Size())
	encoder.Flat(view, obs)
	return fmt.Sprintf("%s, %d legal actions, observation %s", view.Phase, len(view.Legal(nil)), digest(must(binary.Append(nil, binary.LittleEndian, obs)))), nil
}

func openEnvironment(_ *testing.T, path string) (string, error) {
	e := must(env.New(rules.Standard(), env.Options{Opponent: agents.Scripted().New, Seat: env.EitherSeat, Reward: env.RewardPoints, MaxSteps: 150}))
	step, err := e.Restore(read(path))
	turn := 0
	for ; err == nil && !step.Terminated && !step.Truncated; turn++ {
		step, err = e.Step(step.Legal[turn*7%len(step.Legal)])
	}
	if err != nil {
		return "", err
	}
	teams := e.View(0).Teams
	return fmt.Sprintf("seat %d, ends %d-%d after %d steps, truncated %v", step.Seat, teams[0].Score, teams[1].Score, turn, step.Truncated), nil
}

func openReplay(_ *testing.T, path string) (string, error) {
	replay, err := game.DecodeReplay(read(path))
	if err != nil {
		return "", err
	}
	g := must(replay.Play())
	return fmt.Sprintf("%q, forfeit %q, %d-%d, events %s", replay.Bots, replay.Forfeit, g.Teams[0].Score, g.Teams[1].Score,
		digest([]byte(game.PlayByPlay(g.Rules, g.Events())))), nil
}

func openBot(_ *testing.T, path string) (string, error) {
	s, err := spec.Parse(path)
	if err != nil {
		return "", err
	}
	c := s.Checkpoint
	bot, _, err := s.Bot(c.Rules)
	return fmt.Sprintf("%s, %d steps, weights %s, ID %s", c.Rules.Fingerprint(), c.Origin.Steps, weights(c), bot.ID), err
}

func TestStoppedRunsResume(t *testing.T) {
	t.Parallel()
	dir := copyOfStored(t)
	var pins []string
	for _, name := range []string{"self-play", "against"} {
		halfcourt(t, dir, "train --resume --out "+name)
		c := must(policy.Load(filepath.Join(dir, name, policy.LatestName)))
		if c.Origin.Steps != 1024 {
			t.Errorf("%s ends at step %d, want 1024", name, c.Origin.Steps)
		}
		if metrics := string(read(dir, name, "metrics.jsonl")); !strings.HasPrefix(metrics, string(read(stored, name, "metrics.jsonl"))) {
			t.Errorf("%s has lost its earlier metrics:\n%s", name, metrics)
		}
		pins = append(pins, name+" = "+weights(c))
	}
	halfcourt(t, dir, "train --config against/settings.yaml --init checkpoint.safetensors --opponent scripted --out again")
	needPinnedArithmetic(t)
	keeps(t, "resumed-avx2", pins)
}

func TestAStoppedLookaheadRunResumesUnderItsRulesets(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS(stored2)))
	halfcourt(t, dir, "train --resume --time 0 --out lookahead")
	if c := must(policy.Load(filepath.Join(dir, "lookahead", policy.LatestName))); c.Origin.Steps != 2048 {
		t.Errorf("it ends at step %d, want 2048", c.Origin.Steps)
	}
}

func TestAStoredTanhBundleKeepsItsOptionsAndLogits(t *testing.T) {
	s := must(spec.Parse(filepath.Join(stored2, "bundle")))
	c := s.Checkpoint
	if bot, _, err := s.Bot(c.Rules); err != nil || !strings.HasSuffix(bot.Name, ",level=4,style=threes,breaks=never") {
		t.Errorf("it loads as %q: %v", bot.Name, err)
	}
	var golden struct {
		Cases []struct {
			View   json.RawMessage
			Logits []float32
		}
	}
	check(t, json.Unmarshal(read(stored2, "bundle", "golden.json"), &golden))
	for i := range 5 {
		got := must(policy.NewModel(c.Network, c.Rules)).Evaluate(must(game.DecodeView(c.Rules, golden.Cases[i].View))).Logits
		if !slices.EqualFunc(got, golden.Cases[i].Logits, func(a, b float32) bool { return max(a-b, b-a) < 1e-6 }) {
			t.Errorf("case %d has the logits %v", i, got)
		}
	}
}

func TestStoredTournamentResultsAreNotPlayedAgain(t *testing.T) {
	r := must(rules.Load("mini"))
	tournament := eval.Tournament{Rules: r, Games: 10, Seed: 1, Results: filepath.Join(copyOfStored(t), "results")}
	for _, name := range []string{"random", "scripted", "easy"} {
		tournament.Bots = append(tournament.Bots, must(spec.Load(name, r)))
	}
	standings := must(tournament.Play(t.Context()))
	if score := standings.Totals()[1].BySeat; standings.Played != 0 || score != [2]eval.Tally{{Wins: 7, Draws: 1, Losses: 2}, {Wins: 9, Losses: 1}} {
		t.Errorf("%d games were played again, and scripted has %+v", standings.Played, score)
	}
}

func TestAStoredSweepIsFoundFinished(t *testing.T) {
	t.Parallel()
	dir := copyOfStored(t)
	var result struct{ Settings []struct{ Score float64 } }
	check(t, json.Unmarshal(halfcourt(t, dir, "sweep sweep.yaml --out sweep --json"), &result))
	if len(result.Settings) != 1 || result.Settings[0].Score != 0.275 {
		t.Errorf("got %+v, want one setting that scores 0.275", result.Settings)
	}
	for _, pattern := range []string{"sweep/runs/*", "sweep/results/[^.]*"} {
		if now, was := must(filepath.Glob(filepath.Join(dir, pattern))), must(filepath.Glob(filepath.Join(stored, pattern))); len(now) != len(was) {
			t.Errorf("work was done again: %s has grown from %q to %q", pattern, was, now)
		}
	}
}

func TestAStoredBundleCountsAsAnEarlierExport(t *testing.T) {
	t.Parallel()
	halfcourt(t, copyOfStored(t), "export self-play --out bundle --cases 5")
}
