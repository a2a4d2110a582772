package agents

import (
	"slices"
	"strings"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
	"github.com/halfcourt-rl/halfcourt/internal/suggest"
)

// Filter narrows a bot's choice. It is asked about each legal action, and must depend on the Turn alone.
type Filter func(turn *Turn, action *rules.Action) bool

// Narrow returns the bot restricted to the actions that a filter keeps, with a label added to its
// name. At a decision where the filter keeps none, the bot chooses freely.
func Narrow(bot Bot, label string, keep Filter) Bot {
	inner := bot.New
	bot.Name, bot.ID = bot.Name+","+label, bot.ID+","+label
	bot.New = func() Agent { return &narrowed{agent: inner(), keep: keep} }
	return bot
}

type narrowed struct {
	agent Agent
	keep  Filter
	kept  []int
}

func (n *narrowed) lastOdds() ([]int, []float32) { return lastOddsOf(n.agent) }

func (n *narrowed) Act(turn *Turn) (int, error) {
	all := turn.Legal
	n.kept = slices.Grow(n.kept[:0], len(turn.View.Rules.Actions))
	for _, action := range all {
		if n.keep(turn, &turn.View.Rules.Actions[action]) {
			n.kept = append(n.kept, action)
		}
	}
	if len(n.kept) > 0 {
		turn.Legal = n.kept
		defer func() { turn.Legal = all }()
	}
	return n.agent.Act(turn)
}

// HandicapNames lists the handicaps that Handicap takes.
func HandicapNames() []string {
	return []string{"breaks", "timeouts", "cards", "subs", "read", "offense", "defense"}
}

// Handicap returns the bot under a handicap such as breaks=never; docs/bots.md lists them.
func Handicap(bot Bot, r *rules.Ruleset, name, value string) (Bot, error) {
	which := suggest.Index(name, HandicapNames())
	if which < 0 {
		return Bot{}, badinput.Errorf("unknown handicap %.40q; %s", name, suggest.Fix(name, HandicapNames()))
	}
	name = HandicapNames()[which]
	values := handicapValues(r, name)
	choice := suggest.Index(value, values)
	if choice < 0 {
		return Bot{}, badinput.Errorf("%s cannot be %.40q; %s", name, value, suggest.Fix(value, values))
	}
	label := name + "=" + values[choice]
	keep, err := handicapFilter(bot, r, label, choice)
	if err != nil {
		return Bot{}, err
	}
	return Narrow(bot, label, keep), nil
}

func handicapValues(r *rules.Ruleset, name string) (values []string) {
	switch name {
	case "breaks":
		return []string{"always", "never", "random"}
	case "timeouts":
		return []string{"never", "random"}
	case "read":
		for _, card := range r.Cards {
			if slices.ContainsFunc(card.Ways(), func(mode rules.Card) bool { return mode.FaceDown }) {
				values = append(values, card.Name)
			}
		}
	case "offense":
		for _, scheme := range r.Offenses {
			values = append(values, scheme.Name)
		}
	case "defense":
		for _, scheme := range r.Defenses {
			values = append(values, scheme.Name)
		}
	default:
		return []string{"never"}
	}
	return values
}

func handicapFilter(bot Bot, r *rules.Ruleset, label string, choice int) (Filter, error) {
	never := func(*Turn) bool { return false }
	switch label {
	case "breaks=always":
		return exactlyWhen(rules.CallBreak, func(*Turn) bool { return true }), nil
	case "breaks=never":
		return exactlyWhen(rules.CallBreak, never), nil
	case "breaks=random":
		rate, err := breakRate(bot, r)
		return exactlyWhen(rules.CallBreak, func(turn *Turn) bool {
			coin := rng.Stream(^turn.Seed) // Apart from the stream that the bot itself samples with.
			return coin.Float32() < rate
		}), err
	case "timeouts=never":
		return exactlyWhen(rules.CallTimeout, never), nil
	case "timeouts=random":
		return exactlyWhen(rules.CallTimeout, timeoutIsDue), nil
	case "subs=never":
		return exactlyWhen(rules.Substitute, never), nil
	case "cards=never":
		return func(_ *Turn, a *rules.Action) bool { return a.Kind != rules.Play || r.Cards[a.Card].Fundamental }, nil
	}
	name, value, _ := strings.Cut(label, "=")
	if kind, isScheme := map[string]rules.ActionKind{"offense": rules.SetOffense, "defense": rules.SetDefense}[name]; isScheme {
		if team, err := r.Team(bot.Team); err == nil && !team.HasScheme(kind, choice) {
			return nil, badinput.Errorf("%s cannot be %.40q, which team %s does not have; name one of its Schemes", name, value, team.Name)
		}
		return fixedScheme(r, kind, choice), nil
	}
	read, err := r.CardIndex(value)
	return func(_ *Turn, a *rules.Action) bool {
		return a.Kind == rules.Play && int(a.Card) == read && r.Played(a).FaceDown
	}, err
}

// exactlyWhen forces a kind of action while the condition holds, and bars it otherwise.
func exactlyWhen(kind rules.ActionKind, condition func(*Turn) bool) Filter {
	return func(turn *Turn, action *rules.Action) bool { return (action.Kind == kind) == condition(turn) }
}

// fixedScheme switches to a Scheme at the first chance, and never away from it. A team without it chooses freely.
func fixedScheme(r *rules.Ruleset, kind rules.ActionKind, scheme int) Filter {
	wanted := r.First[kind] + scheme
	return func(turn *Turn, action *rules.Action) bool {
		if slices.Contains(turn.Legal, wanted) {
			return action.Kind == kind && int(action.Choice) == scheme
		}
		return action.Kind != kind || !turn.View.Rules.Teams[turn.View.Seat].HasScheme(kind, scheme)
	}
}

// timeoutIsDue gives each Timeout a second of regulation time, drawn once a game.
func timeoutIsDue(turn *Turn) bool {
	v, r := &turn.View, turn.View.Rules
	left := v.SecondsLeft(r)
	if int(v.Period) > r.Periods.Count {
		left = 0
	}
	schedule, ahead := rng.Stream(^turn.GameSeed), 0
	for range r.Core.Timeouts {
		if 1+schedule.IntN(r.Periods.Count*r.Periods.Seconds) < left {
			ahead++
		}
	}
	return int(v.Teams[v.Seat].Timeouts) > ahead
}

// breakRate measures how often a bot calls a break against itself, always on the same deals.
func breakRate(bot Bot, r *rules.Ruleset) (float32, error) {
	const games = 200
	r, err := r.Matchup(bot.Team, bot.Team)
	if err != nil {
		return 0, err
	}
	agent, calls, breaks := bot.New(), 0, 0
	var turn Turn
	for i := range games {
		deal, seed := rng.Derive(0, "break rate deal", i), rng.Derive(0, "break rate bot", i)
		g := game.New(r.DrawTeams(deal), deal)
		for number := 0; !g.Over(); number++ {
			turn.Prepare(g, seed, number)
			action, err := agent.Act(&turn)
			if err == nil {
				err = g.Step(action)
			}
			if err != nil {
				return 0, err
			}
			if turn.View.Phase == game.PhaseBreakCall {
				calls++
			}
			if r.Actions[action].Kind == rules.CallBreak {
				breaks++
			}
		}
	}
	return float32(breaks) / float32(max(1, calls)), nil
}
