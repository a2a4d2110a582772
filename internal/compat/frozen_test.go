package compat

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/eval"
	"github.com/halfcourt-rl/halfcourt/internal/kernel"
	"github.com/halfcourt-rl/halfcourt/train"
)

var frozenRulesets = []string{"standard", "mini"}

func TestFrozenRulesetsAndBots(t *testing.T) {
	var pins []string
	for _, name := range frozenRulesets {
		r := must(rules.Load(name))
		var actions, cards []byte
		for _, action := range r.Actions {
			actions = fmt.Appendln(actions, action.Name)
		}
		for _, card := range r.Cards {
			cards = fmt.Appendln(cards, card.Name, card.Text())
		}
		pins = append(pins,
			name+" fingerprint = "+r.Fingerprint(), name+" interface fingerprint = "+r.InterfaceFingerprint(),
			name+" YAML = "+digest(r.YAML()), name+" action names = "+digest(actions), name+" card texts = "+digest(cards))
	}
	for _, name := range []string{"easy", "medium", "hard"} {
		pins = append(pins, name+" file = "+digest(read(checkout, "checkpoints", name+".safetensors")))
	}
	keeps(t, "frozen", pins)
}

// The kernels round differently, but in these games no draw falls close enough to an edge for that to change an action.
func TestFrozenGames(t *testing.T) {
	var pins []string
	for _, m := range []struct {
		rules, a, b string
		games       int
	}{
		{"standard", "random", "random", 20},
		{"standard", "scripted", "random", 10},
		{"standard", "scripted", "scripted", 10},
		{"standard", "easy", "scripted", 2},
		{"standard", "medium", "easy", 2},
		{"standard", "hard", "medium", 2},
		{"mini", "random", "random", 40},
		{"mini", "scripted", "random", 20},
		{"mini", "scripted", "scripted", 20},
		{"mini", "easy", "hard", 4},
		{"mini", "medium", "scripted", 4},
		{"mini", "easy,temperature=0", "medium,temperature=0.5", 2},
		{"mini", "hard,temperature=2", "hard,temperature=0", 2},
		{"mini", "easy,search=2", "scripted", 2},
		{"mini", "medium,search=2,temperature=0.5", "scripted", 2},
		{"mini", "hard,search=4", "scripted", 2},
		{"mini", "scripted,breaks=never,timeouts=never", "scripted,breaks=always,defense=2-3 Zone", 4},
		{"mini", "easy,breaks=always", "medium,timeouts=never", 2},
		{"mini", "hard,breaks=never,defense=2-3 Zone", "random,timeouts=never", 2},
		{"mini", "scripted,breaks=random,timeouts=random", "scripted,cards=never,subs=never", 4},
		{"mini", "easy,read=Contest,timeouts=random", "medium,offense=Spread,cards=never,subs=never", 2},
	} {
		r := must(rules.Load(m.rules))
		a, b := must(spec.Load(m.a, r)), must(spec.Load(m.b, r))
		log := &gameLog{rules: r}
		must(eval.Match{Rules: r, A: a, B: b, Games: m.games, Seed: 7, Workers: 1, NewWatcher: func() eval.Watcher { return log }}.Play(t.Context()))
		pins = append(pins, fmt.Sprintf("%s: ID of %s = %s", m.rules, m.a, a.ID), fmt.Sprintf("%s: ID of %s = %s", m.rules, m.b, b.ID))
		pins = append(pins, log.pins(fmt.Sprintf("%s: %s against %s", m.rules, m.a, m.b))...)
	}
	keeps(t, "games", pins)
}

// gameLog gathers all that happened in some games.
type gameLog struct {
	rules                      *rules.Ruleset
	points                     [2]int32
	actions, events, narration []byte
}

func (*gameLog) Before(*game.Game, int, int) {}

func (l *gameLog) After(_ *game.Game, record *eval.Record) {
	g := must((&game.Replay{Rules: l.rules, Seed: record.Seed, Actions: record.Actions}).Play())
	l.points[0] += g.Teams[record.SeatOfA].Score
	l.points[1] += g.Teams[1-record.SeatOfA].Score
	l.actions = fmt.Appendln(l.actions, record.Seed, record.Actions)
	l.narration = append(l.narration, game.PlayByPlay(l.rules, g.Events())...)
	for _, e := range slices.Concat(g.Events(), g.History(0)) {
		// Field by field, since an Event may gain others.
		l.events = fmt.Appendln(l.events, uint8(e.Kind), e.Seat, e.Player, e.Other, e.Card, e.Value, e.Hex, e.Face, e.Need,
			e.Contested, e.Possession, e.Period, e.ShotClock, e.GameClock, e.Score)
	}
}

func (l *gameLog) pins(name string) []string {
	return []string{
		fmt.Sprintf("%s: points = %d to %d", name, l.points[0], l.points[1]),
		name + ": actions = " + digest(l.actions), name + ": events = " + digest(l.events), name + ": narration = " + digest(l.narration),
	}
}

func TestFrozenObservations(t *testing.T) {
	var pins []string
	for _, name := range frozenRulesets {
		e := must(env.New(must(rules.Load(name)), env.Options{Reward: env.RewardPoints, Opponent: agents.Scripted().New, Seat: env.EitherSeat}))
		named := e.Encoder().NewObservation()
		parts := map[string][]byte{}
		add := func(part string, values any) {
			parts[part] = must(binary.Append(parts[part], binary.LittleEndian, values))
		}
		for seed := range uint64(4) {
			step := must(e.Reset(seed))
			for turn := 0; !step.Terminated; turn++ {
				e.Observe(named)
				add("flat observations", step.Obs)
				add("named observations", slices.Concat(named.Court, named.Players, named.Hand, named.Clock))
				add("masks", step.Mask)
				step = must(e.Step(step.Legal[turn*7%len(step.Legal)]))
				add("rewards", step.Rewards)
			}
		}
		for part, data := range parts {
			pins = append(pins, name+" "+part+" = "+digest(data))
		}
	}
	keeps(t, "observations", pins)
}

func TestTrainingGivesTheReleasedWeights(t *testing.T) {
	needPinnedArithmetic(t)
	var pins []string
	for name, changes := range map[string]map[string]string{
		"self-play":         {},
		"against scripted":  {"opponent": "scripted", "epochs": "2"},
		"from easy":         {"init": "easy", "steps": "1024"},
		"in several shards": {"envs": "64", "minibatch": "512", "hidden": "[24]"},
	} {
		s := must(train.LoadSettings("standard"))
		s.Rules, s.Seed, s.Hidden, s.Envs, s.Horizon, s.Minibatch, s.Steps = "mini", 3, []int{32, 16}, 32, 32, 256, 8192
		for key, value := range changes {
			check(t, s.Set(key, value))
		}
		trainer := must(train.NewTrainer(s, must(rules.Load(s.Rules))))
		check(t, trainer.Train(t.Context(), func(int64) {}))
		pins = append(pins, name+" = "+weights(trainer.Checkpoint()))
	}
	keeps(t, "weights-"+kernel.Name(), pins)
}

func weights(c *policy.Checkpoint) string {
	var data bytes.Buffer
	for _, tensor := range c.Network.Tensors() {
		data.WriteString(tensor.Name)
		data.Write(must(binary.Append(nil, binary.LittleEndian, tensor.Data)))
	}
	return digest(data.Bytes())
}

// needPinnedArithmetic skips a test where training rounds otherwise than it did for the baselines.
// Elsewhere than on plain amd64, the compiler fuses multiplications with additions.
func needPinnedArithmetic(t *testing.T) {
	t.Helper()
	info, _ := debug.ReadBuildInfo()
	fused := slices.ContainsFunc(info.Settings, func(s debug.BuildSetting) bool { return s.Key == "GOAMD64" && s.Value >= "v3" })
	if kernel.Name() != "avx2" || fused {
		t.Skipf("weights are pinned for the avx2 kernel up to GOAMD64=v2, and this is %s on %s", kernel.Name(), runtime.GOARCH)
	}
}
