package game_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/block"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
	"github.com/halfcourt-rl/halfcourt/internal/rulegen"
)

var generated = flag.Int("generated", 1000, "the number of generated rulesets to play")

// Every state of a short random game under each ruleset is validated, and some get the costlier checks.
func TestGeneratedRulesetsKeepEveryPromise(t *testing.T) {
	const workers, checkEvery = 4, 23
	for worker := range workers {
		t.Run(fmt.Sprint(worker), func(t *testing.T) {
			t.Parallel()
			for seed := uint64(worker); seed < uint64(*generated); seed += workers {
				file := regexp.MustCompile(`periods: .*`).ReplaceAll(rulegen.YAML(seed), []byte("periods: {count: 2, seconds: 30, max_overtimes: 1}"))
				all, err := rules.Parse("generated", file)
				must(t, err)
				r := all.DrawTeams(seed)
				c, cards, steps := newAudit(t, r, seed), ledger{}, int(seed)
				last := playRandomly(t, r, seed, func(g *game.Game) {
					if err := g.Validate(); err != nil {
						t.Error(err)
					}
					cards.check(t, g)
					checkHexes(t, g)
					if steps++; steps%checkEvery == 0 && !g.Over() {
						c.stored(g)
						c.hidden(g)
						c.odds(g)
					}
					if t.Failed() {
						t.Logf("seed %d\n%s\n%s", seed, file, game.PlayByPlay(r, g.Events()[max(0, len(g.Events())-12):]))
					}
				})
				checkScore(t, last)
				c.replay()
			}
		})
	}
}

type audit struct {
	*testing.T
	rules     *rules.Ruleset
	seed      uint64
	stream    rng.Stream
	scout     *game.Scout
	observers [2]*env.Observer
}

func newAudit(t *testing.T, r *rules.Ruleset, seed uint64) *audit {
	c := &audit{T: t, rules: r, seed: seed, stream: rng.Stream(seed), scout: game.NewScout(r)}
	for version := range c.observers {
		var err error
		c.observers[version], err = env.NewObserver(r, version)
		must(t, err)
	}
	return c
}

func (c *audit) stored(g *game.Game) {
	restored := game.New(c.rules, 0)
	if err := restored.Restore(g.Save()); err != nil || restored.State != g.State {
		c.Errorf("the saved game came back as another (%v)", err)
	}
	view := g.View(c.stream.IntN(2))
	data, err := json.Marshal(view)
	must(c.T, err)
	if read, err := game.DecodeView(c.rules, data); err != nil || *read != view {
		c.Errorf("the View came back as another (%v): %s", err, data)
	}
}

// replay also shows that the ruleset comes back from its own YAML.
func (c *audit) replay() {
	replay, stream := game.Replay{Rules: c.rules, Seed: c.seed}, rng.Stream(c.seed)
	g := game.New(c.rules, c.seed)
	for !g.Over() {
		legal := g.Legal(nil)
		replay.Actions = append(replay.Actions, legal[stream.IntN(len(legal))])
		must(c.T, g.Step(replay.Actions[len(replay.Actions)-1]))
	}
	data, err := replay.Encode()
	must(c.T, err)
	read, err := game.DecodeReplay(data)
	must(c.T, err)
	again, err := read.Play()
	if err != nil || again.State != g.State || read.Rules.Fingerprint() != c.rules.Fingerprint() {
		c.Errorf("seed %d: the replay came back as another (%v)", c.seed, err)
	}
}

// sights returns all that the mover is shown.
func (c *audit) sights(g *game.Game, preview *game.Preview) (sights []any) {
	view, legal := g.View(int(g.Mover)), g.Legal(nil)
	for _, observer := range c.observers {
		obs := make([]float32, observer.Obs.Size())
		values := slices.Concat(observer.Observe(&view, legal, obs, nil), obs)
		if i := slices.IndexFunc(values, func(x float32) bool { return !(x >= observer.Obs.Low && x <= observer.Obs.High) }); i >= 0 {
			c.Errorf("value %d of %d is %v", i, len(values), values[i])
		}
		sights = append(sights, values)
	}
	for _, action := range legal {
		var after game.View
		must(c.T, view.Preview(action, preview))
		preview.After(view.Seat, &after)
		sights = append(sights, action, fmt.Sprint(preview.Rolls), after)
	}
	return sights
}

// hidden deals the rival's cards, both decks and the dice anew. One Preview serves both games, so that it can carry nothing over.
func (c *audit) hidden(g *game.Game) {
	var preview game.Preview
	view := g.View(int(g.Mover))
	dealt := view.Deal(c.stream.Uint64())
	if err := dealt.Validate(); err != nil {
		c.Errorf("the deal is impossible: %v", err)
	}
	shown, other := c.sights(g, &preview), c.sights(dealt, &preview)
	same := func(a, b any) bool {
		if values, are := a.([]float32); are {
			return slices.Equal(values, b.([]float32))
		}
		return a == b
	}
	if !slices.EqualFunc(shown, other, same) {
		c.Error("hidden cards changed what the mover is shown")
	}
}

// faceDice shows the best face, but for one roll and its re-roll.
type faceDice struct {
	which int
	faces [2]int
	rolls []game.Roll
}

func (d *faceDice) Roll(roll game.Roll) int {
	again := roll.Reroll == game.Rerolled
	if !again {
		d.rolls = append(d.rolls, roll)
	}
	if len(d.rolls)-1 != d.which {
		return int(roll.Sides)
	} else if again {
		return d.faces[1]
	}
	return d.faces[0]
}

var eventOfRoll = map[game.RollKind]game.EventKind{
	game.RollShot: game.EventShot, game.RollPass: game.EventPass, game.RollDrive: game.EventDrive, game.RollScreen: game.EventScreen,
	game.RollFake: game.EventFake, game.RollSteal: game.EventReach,
}

// odds finds the true chance of an action's first roll by throwing each face, in a game without the rival's face-down cards.
func (c *audit) odds(g *game.Game) {
	view, legal := g.View(int(g.Mover)), g.Legal(nil)
	if g.Phase > game.PhaseDefense || view.ReadDown || view.Teams[1-view.Seat].Reacting {
		return
	}
	var preview game.Preview
	action := legal[c.stream.IntN(len(legal))]
	must(c.T, view.Preview(action, &preview))
	which := slices.IndexFunc(preview.Rolls, func(roll game.Roll) bool { _, shown := eventOfRoll[roll.Kind]; return shown })
	if which >= 0 {
		shown, trial, hits, seconds := preview.Rolls[which], game.NewRecorded(c.rules, 0), 0, 1
		if shown.Reroll != game.NoReroll {
			seconds = 20
		}
		for throw := range 20 * seconds {
			trial.State, trial.Dice = g.State, &faceDice{which: which, faces: [2]int{1 + throw%20, 1 + throw/20}}
			trial.ClearEvents()
			must(c.T, trial.Step(action))
			events := trial.Events()
			if events[slices.IndexFunc(events, func(e game.Event) bool { return e.Kind == eventOfRoll[shown.Kind] && e.Face > 0 })].Succeeded() {
				hits++
			}
		}
		if truth := float64(hits) / float64(20*seconds); math.Abs(truth-shown.Chance()) > 1e-9 {
			c.Errorf("%s shows %v and succeeds %v of the time", c.rules.Actions[action].Name, shown.Chance(), truth)
		}
	}
	// The Facts leave out what a trigger does just before a roll.
	var before uint64
	for roll := range block.Rebound {
		before |= 1 << roll.Before()
	}
	if c.rules.Book.Events&before == 0 {
		c.facts(&view)
	}
}

func (c *audit) facts(view *game.View) {
	var facts game.Facts
	c.scout.Facts(view, &facts)
	check, forecast := oddsCheck{T: c.T, view: *view, scout: c.scout}, c.scout.NewForecast()
	for slot := range rules.OnCourt {
		for name, fact := range map[string]float32{"Pass": facts.Attackers[slot].Pass, "Reach": facts.Steal[slot]} {
			if name = fmt.Sprint(name, ":", slot+1); check.try(name) && len(check.preview.Rolls) > 0 {
				check.equal(name, fact, check.preview.Rolls[0].Chance())
			}
		}
	}
	if check.try("Drive") {
		chance, _ := check.chance(game.RollDrive)
		check.equal("drive", facts.Drive, chance)
	}
	if check.try("Shoot") {
		forecast.Play(view, &c.rules.Actions[action(c.T, c.rules, "Shoot")])
		shot := check.preview.Shot
		if clean, _ := check.chance(game.RollNoFoul); clean == 1 {
			check.equal("shot", facts.Attackers[view.Ball].Shot, min(4, shot.Chance()*float64(shot.Points)))
		}
		check.equal("forecast shot", facts.Attackers[view.Ball].Shot, min(4, float64(forecast.Odds.Shot)))
	}
}

func checkScore(t *testing.T, g *game.Game) {
	for _, e := range g.Events() {
		if text := e.Text(g.Rules); !strings.HasSuffix(text, ".") || strings.Contains(text, "{") {
			t.Errorf("event %d reads %q", e.Kind, text)
		}
	}
	for seat, team := range g.Teams {
		var box game.Box
		if box.AddGame(g.Events(), seat); box.Points != int(team.Score) {
			t.Errorf("seat %d has the box score %+v after\n%s", seat, box, g.View(seat))
		}
	}
}
