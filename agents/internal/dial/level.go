package dial

import (
	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// MaxLevel is the bot itself.
const MaxLevel = 10

// weaknesses holds the weakness of each level from 1 up. They are fitted to even steps in Elo.
var weaknesses = [MaxLevel]float32{3.5, 2.1, 1.3, 0.85, 0.59, 0.405, 0.265, 0.16, 0.07, 0}

// Weakness returns that of a level from 1 to MaxLevel.
func Weakness(level int) float32 { return weaknesses[level-1] }

// The odds of each lapse, to 1, at a weakness of 1. They are in proportion to the weakness, so no lapse is ever certain.
const (
	// At each decision: of overlooking a card, a player to aim an Action at, and a defensive Fundamental.
	missesCard, missesPlayer, missesDefense = 3, 1, 0.8
	// For each Shot Clock: of losing count, of hurrying, and of calling a Timeout for nothing.
	losesCount, hurries, wastesTimeout = 1.2, 0.8, 0.04
	// For each period, of forgetting the Timeouts, and for each Dead Ball, the upkeep.
	forgetsTimeouts, forgetsUpkeep = 3, 2
)

// What lapses add to a logit.
const (
	// doubt is the width of the error in an Action's at a weakness of 1. An Action further behind the best cannot overtake it.
	doubt = 20
	// haste goes to the shots of a coach who hurries, and urge to a wasted Timeout. Both come on top of what doubt gives the others.
	haste, urge = 14, 30
)

// miscounts are the seconds by which a clock may be misread. Most err toward shooting too early.
var miscounts = [...]int{-3, -3, -2, -2, -1, 1}

// lapses are the ways in which a weaker coach errs at one decision.
type lapses struct {
	weakness float32
	// noise is drawn from for each Action, and sight names what is overlooked.
	noise, sight rng.Stream
	miscount     int

	hurried, wastesTimeout, forgetsTimeouts, forgetsUpkeep bool
}

// drawLapses takes the lapses that outlast a decision from the game's seed and the clocks, since an agent has no memory.
func drawLapses(turn *env.Turn, weakness float32) lapses {
	if weakness == 0 {
		return lapses{}
	}
	v := &turn.View
	l := lapses{weakness: weakness, noise: rng.Stream(rng.Derive(turn.Seed, "lapses"))}
	l.sight = rng.Stream(l.noise.Uint64())
	period := rng.Stream(rng.Derive(turn.GameSeed, "lapses", int(v.Period)))
	l.forgetsTimeouts = l.happens(&period, forgetsTimeouts)

	// The two clocks drop together, so their gap stays the same until the Shot Clock is reset.
	spell := branch(period, int(v.GameClock)-int(v.ShotClock))
	l.forgetsUpkeep = l.happens(&spell, forgetsUpkeep) && v.Phase == game.PhaseDeadBall
	if v.Phase != game.PhaseOffense {
		return l
	}
	l.hurried = l.happens(&spell, hurries)
	l.wastesTimeout = l.happens(&spell, wastesTimeout) && !v.OnBreak && int(v.ShotClock) == v.Rules.Core.ShotClock-2
	if l.happens(&spell, losesCount) && !v.OnBreak {
		l.miscount = miscounts[spell.IntN(len(miscounts))]
	}
	return l
}

// branch returns a stream of its own for each key.
func branch(root rng.Stream, key int) rng.Stream {
	root += rng.Stream(key)
	return rng.Stream(root.Uint64())
}

func (l *lapses) happens(stream *rng.Stream, odds float32) bool {
	odds *= l.weakness
	return stream.Float32() < odds/(1+odds)
}

// believed returns the View as the coach takes it to be, which may be written to scratch.
func (l *lapses) believed(v, scratch *game.View) *game.View {
	if l.miscount == 0 {
		return v
	}
	*scratch = *v
	scratch.ShotClock = uint8(max(1, min(int(v.ShotClock)+l.miscount, v.Rules.Core.ShotClock)))
	return scratch
}

func (l *lapses) overlooks(o *option) bool {
	switch kind := o.action.Kind; {
	case kind == rules.CallTimeout:
		return (l.forgetsTimeouts || l.forgetsUpkeep) && !l.wastesTimeout
	case kind != rules.Play:
		return l.forgetsUpkeep && kind != rules.Done
	}
	misses := func(key int, odds float32) bool {
		stream := branch(l.sight, key)
		return l.happens(&stream, odds)
	}
	card, atPlayer := int(o.action.Card), o.card.Target == rules.TargetTeammate || o.card.Target == rules.TargetDefender
	switch {
	case atPlayer && misses(rules.MaxCards+int(o.action.Target), missesPlayer):
		return true
	case !o.view.Rules.Cards[card].Fundamental:
		return misses(card, missesCard)
	}
	return o.card.Defensive && misses(card, missesDefense)
}

// misjudgment is what the coach adds to an action's logit.
func (l *lapses) misjudgment(o *option) float32 {
	width := doubt * l.weakness
	if o.action.Kind == rules.CallTimeout {
		return (urge + width) * oneIf(l.wastesTimeout)
	}
	if o.view.Phase > game.PhaseBreakCall {
		return 0
	}
	// Half of the error is the card's, or one with many targets would win by its many draws.
	ofCard := branch(^l.sight, int(o.action.Card))
	return width*(l.noise.Float32()+ofCard.Float32()-1)/2 + (haste+width/2)*oneIf(l.hurried && o.shoots())
}
