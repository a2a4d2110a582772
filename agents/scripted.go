package agents

import (
	"sync"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// Scripted returns the hand-written yardstick. It looks one Action ahead with the true odds, so it
// plays any ruleset's cards, and it sees only its own View. docs/bots.md describes its play.
func Scripted() Bot {
	scouts := new(scoutCache)
	return Bot{Name: "scripted", ID: "scripted 0", New: func() Agent { return &scripted{scouts: scouts} }}
}

// scoutCache lets a bot's agents share the Scout of the ruleset that they met last.
type scoutCache struct {
	mutex sync.Mutex
	rules *rules.Ruleset
	scout *game.Scout
}

func (c *scoutCache) get(r *rules.Ruleset) *game.Scout {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.rules == nil || !c.rules.SameGame(r) {
		c.rules, c.scout = r, game.NewScout(r)
	}
	return c.scout
}

// scripted rates each legal action in expected points and plays the best.
type scripted struct {
	scouts *scoutCache
	rules  *rules.Ruleset
	scout  *game.Scout

	// The rest is scratch space.
	stream   rng.Stream
	preview  game.Preview
	after    game.View
	forecast *game.Forecast
	// now holds the facts of the Turn's board, and next those of the board in after.
	now, next game.Facts
}

// never rates an action below any that is worth playing.
const never = -1000

func (s *scripted) Act(turn *Turn) (int, error) {
	s.stream = rng.Stream(turn.Seed)
	v := &turn.View
	if s.rules != v.Rules {
		s.rules, s.scout = v.Rules, s.scouts.get(v.Rules)
		s.forecast = s.scout.NewForecast()
	}
	s.scout.Facts(v, &s.now)
	switch v.Phase {
	case game.PhaseOffense:
		return s.attack(turn), nil
	case game.PhaseDefense:
		return s.defend(turn), nil
	case game.PhaseBreakCall:
		return best(turn, func(action int) float32 { return s.rateCall(v, v.Rules.Actions[action].Kind) }), nil
	}
	return best(turn, func(action int) float32 { return rateUpkeep(v, &v.Rules.Actions[action]) }), nil
}

// best returns the first of the highest rated legal actions.
func best(turn *Turn, rate func(action int) float32) int {
	chosen, highest := 0, float32(0)
	for i, action := range turn.Legal {
		if rating := rate(action); i == 0 || rating > highest {
			chosen, highest = action, rating
		}
	}
	return chosen
}

// tryOut previews a legal action, which cannot fail.
func (s *scripted) tryOut(v *game.View, action int) { _ = v.Preview(action, &s.preview) }

// lookAfter reads the board that the last preview leads to.
func (s *scripted) lookAfter(seat int) {
	s.preview.After(seat, &s.after)
	s.scout.Facts(&s.after, &s.next)
}

// cardCost is what a card must add to be spent: its full price, until the period's end, which refills the hand, draws near.
func cardCost(v *game.View, card *rules.Card, price float32) float32 {
	const secondsPerCard = 4
	if card.Fundamental {
		return 0
	}
	return price * min(1, float32(v.GameClock)/float32(secondsPerCard*int(v.Teams[v.Seat].HandSize)))
}

// holds reports whether the hand has a card with both effects.
func holds(v *game.View, first, second rules.EffectKind) bool {
	for index := range v.Rules.Cards {
		if v.Hand[index] == 0 {
			continue
		}
		for mode := range uint8(max(1, len(v.Rules.Cards[index].Modes))) {
			if card := v.Rules.Cards[index].Mode(mode); hasEffect(card, first) && hasEffect(card, second) {
				return true
			}
		}
	}
	return false
}

func hasEffect(card *rules.Card, kind rules.EffectKind) bool {
	for i := range card.Effects {
		if card.Effects[i].Kind == kind {
			return true
		}
	}
	return false
}
