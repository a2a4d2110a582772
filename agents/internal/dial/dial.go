// Package dial gives a neural bot a level and a style, by shifting its logits at play time.
// All of it follows from the Turn: the View, the engine's forecasts of it, and the seeds.
package dial

import (
	"slices"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// Dial is one agent's level and style. One goroutine uses it.
type Dial struct {
	// Weakness is 0 for the bot itself, and Style nil for its own way of playing.
	Weakness float32
	Style    *Style

	// The rest is scratch space.
	scout    *game.Scout
	forecast *game.Forecast
	believed game.View
	option   option
	ranks    []rank
}

// New returns a Dial for the games of a Scout's ruleset.
func New(scout *game.Scout) *Dial { return &Dial{scout: scout, forecast: scout.NewForecast()} }

// rank sorts the legal actions. The bot chooses among those of the highest rank that there is.
type rank uint8

const (
	senseless rank = iota
	overlooked
	considered
)

// Logits scores the Turn's legal actions, as Scorer.Logits does.
func (d *Dial) Logits(scorer *policy.Scorer, turn *env.Turn) []float32 {
	v, o := &turn.View, &d.option
	lapses := drawLapses(turn, d.Weakness)
	logits := scorer.Logits(lapses.believed(v, &d.believed), turn.Legal)

	o.view, o.forecast = v, d.forecast
	if v.Phase <= game.PhaseDefense {
		d.scout.Facts(v, &o.now)
	}
	d.ranks = d.ranks[:0]
	for i, action := range turn.Legal {
		o.look(&v.Rules.Actions[action])
		switch {
		case o.isSenseless():
			d.ranks = append(d.ranks, senseless)
		case lapses.overlooks(o):
			d.ranks = append(d.ranks, overlooked)
		default:
			d.ranks = append(d.ranks, considered)
		}
		logits[i] += lapses.misjudgment(o)
		if d.Style != nil {
			logits[i] += d.Style.Strength * d.Style.liking(o)
		}
	}
	highest := slices.Max(d.ranks)
	for i, rank := range d.ranks {
		if rank < highest {
			logits[i] = policy.MaskedLogit
		}
	}
	return logits
}

// option is one legal action, with what a coach can see that it does.
type option struct {
	view *game.View
	// now holds the facts of the View, while the ball is live.
	now    game.Facts
	action *rules.Action
	// card is nil unless the action plays one.
	card    *rules.Card
	profile rules.Profile
	// forecast is of this action only if open, which a face-down card is not.
	forecast *game.Forecast
	open     bool
}

func (o *option) look(action *rules.Action) {
	o.action, o.card, o.profile, o.open = action, nil, rules.Profile{}, false
	if action.Kind != rules.Play {
		return
	}
	o.card = o.view.Rules.Played(action)
	if !o.card.IsReaction() {
		o.profile, o.open = o.card.Profile(), !o.card.FaceDown
	}
	if o.open {
		o.forecast.Play(o.view, action)
	}
}

func (o *option) attacks() bool { return o.open && !o.card.Defensive }

func (o *option) shoots() bool { return o.attacks() && o.forecast.Odds.Points > 0 }

// from and to are the ball's distances to the basket before the action and after it, or at its shot.
func (o *option) from() int { return ballDistance(&o.view.Board) }
func (o *option) to() int   { return ballDistance(o.forecast.Board()) }

func ballDistance(b *game.Board) int { return b.Teams[b.Possession].Players[b.Ball].Hex.ToBasket() }

// secondsToShoot counts the Shot Clock that follows a break too.
func secondsToShoot(v *game.View) int {
	if v.OnBreak {
		return min(int(v.BreakClock)+v.Rules.Core.ShotClock, int(v.GameClock))
	}
	return v.ActionsLeft()
}

func oneIf(condition bool) float32 {
	if condition {
		return 1
	}
	return 0
}
