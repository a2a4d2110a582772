package agents_test

import (
	"math"
	"slices"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/checkpoints"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/rulegen"
)

func hardBot(temperature float64, deals int) agents.Bot {
	return must(agents.Searching("hard", must(checkpoints.Load("hard")).Network, rules.Standard(), temperature, deals))
}

// habits counts what a bot did under the standard rules.
type habits struct {
	score                                            float64
	shots, early, rim, threes, steals, cards, draws  float64
	earlyTimeouts                                    float64
	heaves, hopelessPasses, retreats, pointlessFouls int
}

func habitsOf(t *testing.T, bot, rival agents.Bot, games int) (h habits) {
	r := rules.Standard()
	scout := game.NewScout(r)
	forecast := scout.NewForecast()
	distance := func(b *game.Board) int { return b.Teams[b.Possession].Players[b.Ball].Hex.ToBasket() }
	count := func(total *float64, condition bool) {
		if condition {
			*total++
		}
	}
	h.score = play(t, r, bot, rival, games, func(d decision) {
		v := &d.turn.View
		count(&h.draws, d.action.Kind == rules.Draw)
		count(&h.earlyTimeouts, d.action.Kind == rules.CallTimeout && v.Phase == game.PhaseOffense && v.ShotClock == 6)
		if d.action.Kind != rules.Play {
			return
		}
		card := r.Played(&d.action)
		if count(&h.cards, !card.Fundamental); card.FaceDown {
			return
		}
		var now game.Facts
		scout.Facts(v, &now)
		forecast.Play(v, &d.action)
		odds, from, to := forecast.Odds, distance(&v.Board), distance(forecast.Board())
		count(&h.shots, odds.Points > 0)
		count(&h.early, odds.Points > 0 && (v.OnBreak || v.ShotClock >= 6))
		count(&h.rim, odds.Points > 0 && to <= 1)
		count(&h.threes, odds.Points == 3)
		count(&h.steals, odds.Steal > 0)
		switch late := v.SecondsLeft(r) <= 16 && v.Lead(v.Seat) < 0; {
		case odds.Points > 0 && to >= 6 && v.GameClock > 1 && (v.OnBreak || v.ShotClock > 1):
			h.heaves++
		case odds.BadPass > 0.37:
			h.hopelessPasses++
		case card.Name == "Dribble" && to > from && (to >= 6 || forecast.Facts.Attackers[v.Ball].Shot <= now.Attackers[v.Ball].Shot):
			h.retreats++
		case card.Name == "Foul" && !late && (int(v.Teams[v.Seat].Fouls) >= r.Core.BonusFouls || now.Attackers[v.Ball].Shot < 1.4):
			h.pointlessFouls++
		}
	})
	return h
}

func TestLevel10IsTheBotItself(t *testing.T) {
	for _, plain := range []agents.Bot{hardBot(1, 0), hardBot(0.5, 2)} {
		top := must(plain.WithLevel(agents.MaxLevel))
		if top.Name != "hard,level=10" || top.ID != plain.ID {
			t.Errorf("name %q, ID %q", top.Name, top.ID)
		}
		agent := plain.New()
		play(t, rules.Standard(), top, agents.Scripted(), 2, func(d decision) {
			if want := d.turn.View.Rules.Actions[must(agent.Act(d.turn))]; d.action != want {
				t.Fatalf("played %s, not %s", d.action.Name, want.Name)
			}
		})
	}
}

func TestEachLevelAndStyleHasAnIDOfItsOwn(t *testing.T) {
	plain, ids := hardBot(1, 0), map[string]bool{}
	for level := 1; level <= agents.MaxLevel; level++ {
		bot := must(plain.WithLevel(level))
		ids[bot.ID] = true
		for _, style := range agents.StyleNames() {
			ids[must(bot.WithStyle(style)).ID] = true
		}
	}
	if want := agents.MaxLevel * (1 + len(agents.StyleNames())); len(ids) != want {
		t.Errorf("%d IDs, want %d", len(ids), want)
	}
	if _, err := must(plain.WithLevel(3)).WithLevel(4); !badinput.Is(err) {
		t.Errorf("two levels: %v", err)
	}
	if _, err := must(plain.WithStyle("inside")).WithStyle("threes"); !badinput.Is(err) {
		t.Errorf("two styles: %v", err)
	}
}

func TestALowerLevelIsWeaker(t *testing.T) {
	plain := hardBot(1, 0)
	for _, pair := range [][2]int{{10, 7}, {7, 4}, {4, 1}} {
		if score := play(t, rules.Standard(), must(plain.WithLevel(pair[0])), must(plain.WithLevel(pair[1])), 60, nil); score < 0.6 {
			t.Errorf("level %d scores %.2f against level %d", pair[0], score, pair[1])
		}
	}
	if score := play(t, rules.Standard(), must(plain.WithLevel(1)), agents.Random(), 40, nil); score < 0.8 {
		t.Errorf("level 1 scores %.2f against random", score)
	}
}

func TestLevel1ErrsAsAPersonDoes(t *testing.T) {
	const games = 60
	plain, weak := habitsOf(t, hardBot(1, 0), agents.Scripted(), games), habitsOf(t, must(hardBot(1, 0).WithLevel(1)), agents.Scripted(), games)
	if weak.cards > 0.75*plain.cards || weak.draws > 0.75*plain.draws || weak.early < 1.25*plain.early || weak.earlyTimeouts < 2*plain.earlyTimeouts {
		t.Errorf("level 1 does not overlook cards, forget upkeep, hurry and waste Timeouts: %+v, against %+v", weak, plain)
	}
	// A network that knows nothing has only the level to keep it from nonsense.
	blank := must(agents.Neural("blank", fixedNetwork(), rules.Standard(), 1))
	for _, h := range []habits{weak, habitsOf(t, must(blank.WithLevel(1)), agents.Scripted(), games)} {
		if h.heaves+h.hopelessPasses+h.retreats+h.pointlessFouls > 0 || h.shots < 10*games {
			t.Errorf("level 1 plays like noise: %+v", h)
		}
	}
	if h := habitsOf(t, blank, agents.Scripted(), games); min(h.heaves, h.hopelessPasses, h.retreats, h.pointlessFouls) == 0 {
		t.Errorf("the counts miss some nonsense: %+v", h)
	}
}

func TestEachStyleMovesItsFigureByAQuarter(t *testing.T) {
	const games = 60
	plain := hardBot(1, 0)
	usual := habitsOf(t, plain, plain, games)
	for style, figure := range map[string]func(habits) float64{
		"run-and-gun": func(h habits) float64 { return h.early / h.shots },
		"inside":      func(h habits) float64 { return h.rim / h.shots },
		"threes":      func(h habits) float64 { return h.threes / h.shots },
		"pressure":    func(h habits) float64 { return h.steals },
	} {
		h := habitsOf(t, must(plain.WithStyle(style)), plain, games)
		if figure(h) < 1.25*figure(usual) || h.heaves+h.hopelessPasses+h.retreats+h.pointlessFouls > 0 {
			t.Errorf("%s moves its figure from %.2f to %.2f: %+v", style, figure(usual), figure(h), h)
		}
	}
}

func TestLevelsAndStylesPlayAnyRulesetFromTheTurnAlone(t *testing.T) {
	stored := must(policy.Load("policy/testdata/lookahead0.safetensors"))
	for seed := range 12 {
		r := must(rules.Load("league"))
		if seed > 0 {
			r = must(rulegen.New(uint64(seed)))
		}
		r = r.DrawTeams(uint64(seed))
		network, _, err := stored.NetworkFor(r)
		bot := must(agents.Searching("stored", must(network, err), r, []float64{1, 0, 3}[seed%3], 2*(seed/10)))
		bot = must(agents.Handicap(bot, r, "subs", "never")).WithContext(t.Context())
		bot = must(must(bot.WithLevel(1 + seed%agents.MaxLevel)).WithStyle(agents.StyleNames()[seed%len(agents.StyleNames())]))
		play(t, r, bot, agents.Scripted(), 1, func(d decision) {
			advice := must(bot.Advise(d.turn))
			var sum float64
			for _, p := range advice.Probabilities {
				sum += float64(p)
			}
			if r.Actions[advice.Action] != d.action || d.action.Kind == rules.Substitute || !(math.Abs(sum-1) < 1e-3) || advice.Probabilities[slices.Index(d.turn.Legal, advice.Action)] == 0 {
				t.Fatalf("ruleset %d: %s played %s, and a new agent gives %+v", seed, bot.Name, d.action.Name, advice)
			}
		})
	}
}
