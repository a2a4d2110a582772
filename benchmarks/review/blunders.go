package main

import (
	"fmt"
	"slices"

	"github.com/halfcourt-rl/halfcourt/agents/table"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

const (
	blundersPerGame = 3
	// A blunder is planted only where it can matter: at a lead of closeGame or less, with timeLeft seconds or more to play.
	closeGame, timeLeft = 8, 24
)

// blunder is a play that anyone who knows the rules would call bad. No bot is asked.
type blunder struct {
	name string
	is   func(v *game.View, legal []table.Option, o *table.Option) bool
}

var kinds = []blunder{
	{"a shot worth 0.3 points or less, with 4 or more seconds to shoot", func(v *game.View, _ []table.Option, o *table.Option) bool {
		return worth(o) > 0 && worth(o) <= 0.3 && v.ActionsLeft() >= 4
	}},
	{"a dribble away from a shot worth 1.4 points or more", func(v *game.View, legal []table.Option, o *table.Option) bool {
		return o.Card == "Dribble" && bestShot(legal) >= 1.4 && len(o.Moves) > 0 && o.Moves[0].Hex[0] < v.Teams[v.Seat].Players[v.Ball].Hex.Column()
	}},
	{"a dribble in the Shot Clock's last second", func(v *game.View, legal []table.Option, o *table.Option) bool {
		return o.Card == "Dribble" && !v.OnBreak && v.ShotClock == 1 && bestShot(legal) >= 0.5
	}},
	{"a pass that fails 40% of the time or more", func(_ *game.View, _ []table.Option, o *table.Option) bool {
		return o.Card == "Pass" && o.Chance != nil && *o.Chance <= 0.6
	}},
	{"a foul with 2 or fewer seconds on the Shot Clock", func(v *game.View, _ []table.Option, o *table.Option) bool {
		return o.Card == "Foul" && !v.OnBreak && v.ShotClock <= 2 && v.GameClock > 8
	}},
	{"playing on with 2 cards or fewer, without drawing", func(v *game.View, legal []table.Option, o *table.Option) bool {
		return o.Kind == "done" && v.Teams[v.Seat].HandSize <= 2 && slices.ContainsFunc(legal, func(o table.Option) bool { return o.Kind == "draw" })
	}},
}

func worth(o *table.Option) float64 {
	for _, roll := range o.Rolls {
		if roll.Kind == "shot" {
			return *o.Chance * float64(roll.Points)
		}
	}
	return 0
}

func bestShot(legal []table.Option) (best float64) {
	for i := range legal {
		best = max(best, worth(&legal[i]))
	}
	return best
}

// plantBlunders has the coach play itself, but for a few blunders by one seat. Each is of the next kind in turn,
// at the first chance after a random step.
func plantBlunders() {
	var found shares
	others, games := 0, 0
	for ; found.all < *blunders; games++ {
		f := newFixture("blunders", games)
		planted, report := f.playWithBlunders(games*blundersPerGame), f.review()
		others += len(report.Mistakes)
		for _, p := range planted {
			listed := slices.ContainsFunc(report.Mistakes, func(m table.Mistake) bool { return m.Frame <= p.step && p.step < m.Frame+m.Steps })
			if found.add(p.name, listed); listed {
				others--
			} else if frame := &report.Frames[p.step]; *verbose {
				fmt.Printf("missed %s: game %d, step %d, lead %d, %d s left\n", p.name, games, p.step, frame.View.Lead(f.seat), frame.View.SecondsLeft(f.Rules()))
			}
		}
	}
	found.print(fmt.Sprintf("Planted blunders found, in %d games", games))
	fmt.Printf("Other decisions listed in those games: %d\n", others)
}

type planting struct {
	name string
	step int
}

func (f fixture) playWithBlunders(firstKind int) (planted []planting) {
	const lastStart = 300
	var waiting []planting
	stream := rng.Stream(f.seed)
	for i := range blundersPerGame {
		waiting = append(waiting, planting{kinds[(firstKind+i+firstKind/len(kinds)/2)%len(kinds)].name, stream.IntN(lastStart)})
	}
	for step, seen := 0, 0; !f.Over(); step++ {
		which, action := -1, ""
		if f.Mover() == f.seat && slices.ContainsFunc(waiting, func(p planting) bool { return p.step <= step }) {
			state := must(f.Seat(f.seat, seen))
			seen = state.Next
			which, action = chanceToBlunder(state, waiting)
		}
		if which < 0 {
			check(f.BotAct(f.coach))
			continue
		}
		check(f.Act(f.seat, action))
		planted, waiting = append(planted, planting{waiting[which].name, step}), slices.Delete(waiting, which, which+1)
	}
	return planted
}

func chanceToBlunder(state *table.State, waiting []planting) (which int, action string) {
	if lead := state.View.Lead(state.Seat); max(lead, -lead) > closeGame || state.View.SecondsLeft(state.View.Rules) < timeLeft {
		return -1, ""
	}
	for which, p := range waiting {
		kind := kinds[slices.IndexFunc(kinds, func(b blunder) bool { return b.name == p.name })]
		for i := range state.Legal {
			if p.step <= state.Step && kind.is(&state.View, state.Legal, &state.Legal[i]) {
				return which, state.Legal[i].Name
			}
		}
	}
	return -1, ""
}
