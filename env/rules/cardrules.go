package rules

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcourt-rl/halfcourt/internal/suggest"
)

const maxEffects = 6

var targetWords = [...]string{TargetTeammate: "teammate", TargetDefender: "defender", TargetDirection: "direction"}

func (c compiler) cards() error {
	for _, entry := range c.form.Fundamentals {
		if err := c.addCard(Card{Name: entry.Name, Fundamental: true}, entry.Value); err != nil {
			return err
		}
	}
	if !c.rules.hasFallback(false) {
		return c.doc.Errorf(at("fundamentals"), "the offense could be left with no legal Action; add a Fundamental with no needs, such as {effects: [shoot]}")
	}
	if !c.rules.hasFallback(true) {
		return c.doc.Errorf(at("fundamentals"), "the defense could be left with no legal Action; add a Fundamental with no needs and no target, such as a read")
	}
	for _, entry := range c.form.Cards {
		if suggest.Index(entry.Name, c.form.Fundamentals.Names()) >= 0 {
			return c.doc.Errorf(at("cards", entry.Name), "a Fundamental has the same name; rename one of them")
		}
		if err := c.addCard(Card{Name: entry.Name}, entry.Value.fundamentalForm); err != nil {
			return err
		}
	}
	return nil
}

// hasFallback reports whether one of a side's Cards is legal in every position.
func (r *Ruleset) hasFallback(defensive bool) bool {
	return slices.ContainsFunc(r.Cards, func(card Card) bool {
		justPass := len(card.Effects) == 1 && card.Effects[0].Kind == Pass
		return card.Defensive == defensive && card.Needs == Needs{} && (card.Target == NoTarget || justPass)
	})
}

// keyPath returns the place in the file of the card, or of keys under it.
func (c *Card) keyPath(keys ...string) []string {
	if c.Fundamental {
		return append(at("fundamentals", c.Name), keys...)
	}
	return append(at("cards", c.Name), keys...)
}

func (c compiler) addCard(card Card, form fundamentalForm) error {
	if count := len(form.Effects); count == 0 || count > maxEffects {
		return c.doc.Errorf(card.keyPath("effects"), "found %d; list from 1 to %d effects", count, maxEffects)
	}
	card.Needs = form.Needs
	for _, effect := range form.Effects {
		card.Effects = append(card.Effects, Effect(effect))
	}
	card.Defensive = isDefensive(card.Effects)
	card.FaceDown = card.has(Read)
	card.Screens = card.has(Screen)
	if err := c.aim(&card); err != nil {
		return err
	}
	c.rules.Cards = append(c.rules.Cards, card)
	return c.checkNeeds(&card)
}

func (c *Card) has(kind EffectKind) bool {
	return slices.ContainsFunc(c.Effects, func(effect Effect) bool { return effect.Kind == kind })
}

// isDefensive goes by the first effect that takes a side. A clear takes none, but only defenders are Beaten.
func isDefensive(list []Effect) bool {
	var cleared Status
	for _, effect := range list {
		if effect.Kind != Clear {
			return effects[effect.Kind].defensive
		}
		cleared |= effect.Statuses
	}
	return cleared&Beaten != 0
}

// aim sets the card's target, and checks that its effects go together.
func (c compiler) aim(card *Card) error {
	for i, effect := range card.Effects {
		rule, keyPath := effects[effect.Kind], card.keyPath("effects", strconv.Itoa(i))
		if effect.Kind == Clear && card.Defensive {
			rule.defensive, rule.target = true, TargetDefender
		}
		switch {
		case rule.defensive != card.Defensive:
			return c.doc.Errorf(keyPath, "%s mixes offense and defense in one Action; split it into two cards", rule.word)
		case card.FaceDown && effect.Kind != Read:
			return c.doc.Errorf(keyPath, "a card with a read lies face down and holds only reads; move %s to another card", rule.word)
		case rule.last && i < len(card.Effects)-1:
			return c.doc.Errorf(keyPath, "%s ends the Action; put it last", rule.word)
		case rule.target == NoTarget:
		case card.Target == NoTarget:
			card.Target = rule.target
		case card.Target != rule.target:
			return c.doc.Errorf(keyPath, "%s needs a %s, but the Action is already aimed at a %s and has one target; split it into two cards",
				rule.word, targetWords[rule.target], targetWords[card.Target])
		}
	}
	return nil
}

func (c compiler) checkNeeds(card *Card) error {
	needs := card.Needs
	if needs.MaxDistance != 0 && needs.MinDistance > needs.MaxDistance {
		return c.doc.Errorf(card.keyPath("needs"), "min_distance %d is above max_distance %d; swap them, or remove one", needs.MinDistance, needs.MaxDistance)
	}
	for _, need := range []struct {
		key    string
		asked  bool
		target Target
	}{
		{"teammate_min_distance", needs.TeammateMinDistance != 0, TargetTeammate},
		{"teammate_reaches_rim", needs.TeammateReachesRim, TargetTeammate},
		{"defender_within", needs.DefenderWithin != 0, TargetDefender},
		{"defender_off_ball", needs.DefenderOffBall, TargetDefender},
		{"or_beaten_defender", needs.OrBeatenDefender, TargetDefender},
	} {
		if need.asked && card.Target != need.target {
			return c.doc.Errorf(card.keyPath("needs", need.key), "no effect of this Action is aimed at a %s; remove the need, or set it to null", targetWords[need.target])
		}
	}
	return c.checkIdleNeeds(card)
}

// checkIdleNeeds looks for needs that are written as if they asked for something, and ask for nothing.
// A false that lifts an inherited need, and a distance of 0, have a use, so they only draw a warning.
func (c compiler) checkIdleNeeds(card *Card) error {
	needs := card.Needs
	for _, need := range []struct {
		key          string
		idle, isFlag bool
	}{
		{"guarded", !needs.Guarded, true},
		{"teammate_reaches_rim", !needs.TeammateReachesRim, true},
		{"defender_off_ball", !needs.DefenderOffBall, true},
		{"max_distance", needs.MaxDistance == 0, false},
		{"defender_within", needs.DefenderWithin == 0, false},
	} {
		switch keyPath := card.keyPath("needs", need.key); {
		case !need.idle || c.doc.Mentions(keyPath...) == 0:
		case need.isFlag && c.doc.Mentions(keyPath...) == 1:
			return c.doc.Errorf(keyPath, "false does not ask for the opposite, and no need does; remove it")
		default:
			c.rules.remarks = append(c.rules.remarks, fmt.Sprintf("%s asks for nothing, so the need is lifted; write null to say so", strings.Join(keyPath, ".")))
		}
	}
	return nil
}
