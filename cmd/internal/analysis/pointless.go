package analysis

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/block"
)

// Outdone names an Action that can be played wherever a card can, and does all that it does at least as well.
type Outdone struct {
	By          string `json:"by"`
	Fundamental bool   `json:"fundamental"`
	// Same tells that it does no more, either.
	Same bool `json:"same"`
}

// outdone goes by the cards' effects alone, and says nothing where it cannot be sure.
// Another card counts if every deck with this one has it too. Of two that are alike, the later is the pointless one.
func outdone(r *rules.Ruleset, holders teams, index int) *Outdone {
	card := &r.Cards[index]
	if isNamed(r, index) {
		return nil
	}
	for i := range r.Cards {
		other := &r.Cards[i]
		atHand := len(holders) > 0 && !slices.ContainsFunc(holders, func(team rules.Team) bool { return team.Deck[i] == 0 })
		if other.Fundamental {
			atHand = !rewardsCards(r, card)
		}
		if i == index || !atHand || !covers(other, card) {
			continue
		}
		if same := covers(card, other); !same || i < index {
			return &Outdone{other.Name, other.Fundamental, same}
		}
	}
	return nil
}

// pointlessCards lists those in some deck that are outdone.
func pointlessCards(r *rules.Ruleset) (list []Subject) {
	for i, card := range r.Cards {
		s := Subject{Card, card.Name}
		if holders := teams(r.AllTeams).holders(r, s); len(holders) > 0 && outdone(r, holders, i) != nil {
			list = append(list, s)
		}
	}
	return list
}

// rewardsCards reports whether a team's own ability waits for a card to be played, which a Fundamental is not.
func rewardsCards(r *rules.Ruleset, card *rules.Card) bool {
	return slices.ContainsFunc(r.Book.Abilities, func(a *block.Ability) bool {
		return a != nil && a.Source != card.Name && slices.Contains(a.When, block.PlaysCard)
	})
}

// isNamed reports whether some effect fetches the card by its name.
func isNamed(r *rules.Ruleset, index int) bool {
	names := func(step *block.Step) bool { return step != nil && int(step.Card) == index }
	for _, card := range r.Cards {
		for _, mode := range card.Ways() {
			if slices.ContainsFunc(mode.Effects, func(e rules.Effect) bool { return names(e.Step) }) {
				return true
			}
		}
	}
	return slices.ContainsFunc(r.Book.Abilities, func(a *block.Ability) bool { return a != nil && slices.ContainsFunc(a.Steps, names) })
}

// covers reports whether each way to play b is matched by one of a's.
func covers(a, b *rules.Card) bool {
	return !slices.ContainsFunc(b.Ways(), func(way rules.Card) bool {
		return !slices.ContainsFunc(a.Ways(), func(own rules.Card) bool { return matches(&own, &way) })
	})
}

func matches(a, b *rules.Card) bool {
	own, other := cmp.Or(a.Script, new(block.Script)), cmp.Or(b.Script, new(block.Script))
	if a.Defensive != b.Defensive {
		return false
	}
	// Where more follows from a roll than its success, a better roll need not make a better card.
	hangsOnRoll := func(e rules.Effect) bool { return e.Step != nil && e.Step.AsksAboutRoll }
	if own.Abilities != nil || own.Reaction != nil || other.Abilities != nil || other.Reaction != nil || slices.ContainsFunc(a.Effects, hangsOnRoll) {
		return a.Text() == b.Text()
	}
	return own.Free == other.Free && needsNoMore(a.Needs, b.Needs) && (own.Needs == nil || reflect.DeepEqual(own.Needs, other.Needs)) &&
		slices.EqualFunc(a.Effects, b.Effects, isAsGood)
}

func needsNoMore(a, b rules.Needs) bool {
	looser := func(own, other int) bool { return own == 0 || other != 0 && other <= own }
	return a.MinDistance <= b.MinDistance && a.TeammateMinDistance <= b.TeammateMinDistance &&
		looser(a.MaxDistance, b.MaxDistance) && looser(a.DefenderWithin, b.DefenderWithin) &&
		implies(a.Guarded, b.Guarded) && implies(a.TeammateReachesRim, b.TeammateReachesRim) && implies(a.DefenderOffBall, b.DefenderOffBall) &&
		(implies(b.OrBeatenDefender, a.OrBeatenDefender) || a.DefenderWithin == 0 && !a.DefenderOffBall)
}

func implies(premise, conclusion bool) bool { return !premise || conclusion }

// isAsGood takes a longer run as different, not as better.
func isAsGood(a, b rules.Effect) bool {
	own, other := *cmp.Or(a.Step, new(block.Step)), *cmp.Or(b.Step, new(block.Step))
	if own.Points < other.Points || !implies(other.Reroll, own.Reroll) {
		return false
	}
	own.Points, own.Reroll = other.Points, other.Reroll
	return a.Kind == b.Kind && a.Hexes == b.Hexes && a.Statuses == b.Statuses && a.Guess == b.Guess && reflect.DeepEqual(own, other) &&
		a.Bonus >= b.Bonus && a.Strength >= b.Strength && a.Rebound >= b.Rebound &&
		implies(b.Safe, a.Safe) && implies(b.Intercepts, a.Intercepts) && implies(b.Charges, a.Charges)
}
