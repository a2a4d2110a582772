package job

import (
	"context"
	"fmt"
	"strings"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/eval"
)

// A batch is long beside the cost of sending it, and short enough to need no snapshot.
const (
	batchPairs          = 100
	searchingBatchPairs = 5
)

// Games is an eval.Batch.
type Games struct {
	Bots     [2]Bot `json:"bots"`
	Seed     uint64 `json:"seed,string"`
	First    int    `json:"first_pair"`
	Pairs    int    `json:"pairs"`
	Unpaired bool   `json:"unpaired,omitempty"`
	Box      bool   `json:"box,omitempty"`
	Luck     bool   `json:"luck,omitempty"`
	Judge    *Bot   `json:"judge,omitempty"`
}

func (g *Games) check() error {
	if g.First < 0 || g.First > eval.MaxGames || g.Pairs < 1 || g.Pairs > batchPairs {
		return fmt.Errorf("a job has from 1 to %d pairs of a match, not %d from pair %d on", batchPairs, g.Pairs, g.First)
	}
	return nil
}

// Runner has a job done, and returns what Job.Run did. progress may be nil.
type Runner func(ctx context.Context, j *Job, progress func(steps int64)) ([]byte, error)

// Farm returns the farm that makes jobs of the games among some bots, each of which has its specifier.
// judge is the place among them of the bot that judges luck, or -1. A nil Runner has a nil farm.
func (run Runner) Farm(r *rules.Ruleset, bots []agents.Bot, specifiers []string, judge int) (*eval.Farm, error) {
	if run == nil {
		return nil, nil
	}
	ruleset, byID, farm := NewInput(r.YAML()), map[string]*Bot{}, &eval.Farm{Pairs: batchPairs}
	var judging *Bot
	for i, bot := range bots {
		packed, err := NewBot(specifiers[i])
		if err != nil {
			return nil, err
		}
		if byID[bot.ID] = &packed; i == judge {
			judging = &packed
		}
		if strings.Contains(bot.ID, ",search=") {
			farm.Pairs = searchingBatchPairs
		}
	}
	farm.Play = func(ctx context.Context, b eval.Batch) ([]byte, error) {
		m := &b.Match
		outcome, err := run(ctx, &Job{Ruleset: ruleset, Games: &Games{
			Bots: [2]Bot{*byID[m.A.ID], *byID[m.B.ID]}, Seed: m.Seed, First: b.First, Pairs: b.Pairs,
			Unpaired: m.Unpaired, Box: b.Box, Luck: m.Luck, Judge: judging,
		}}, nil)
		if err != nil {
			return nil, fmt.Errorf("%s against %s: %w", m.A.Name, m.B.Name, err)
		}
		return outcome, nil
	}
	return farm, nil
}

func (j *Job) play(ctx context.Context, host Host) ([]byte, error) {
	r, err := j.rules()
	if err != nil {
		return nil, err
	}
	if err := j.unpackBots(host.Dir, writeScratch); err != nil {
		return nil, err
	}
	var bots [3]agents.Bot // A, B and the judge
	for i, bot := range j.bots() {
		s, err := spec.Parse(bot.specifier(host.Dir))
		if err != nil {
			return nil, err
		}
		if bots[i], _, err = s.BotContext(ctx, r); err != nil {
			return nil, err
		}
	}
	g := j.Games
	match := eval.Match{Rules: r, A: bots[0], B: bots[1], Seed: g.Seed, Unpaired: g.Unpaired, Luck: g.Luck, NewJudge: bots[2].NewJudge, Workers: host.Cores}
	return eval.Batch{Match: match, First: g.First, Pairs: g.Pairs, Box: g.Box}.Play(ctx)
}
