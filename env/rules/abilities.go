package rules

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/internal/block"
	"github.com/halfcourt-rl/halfcourt/internal/suggest"
)

// maxAbilities is the most modifiers, and the most triggers, in one list.
const maxAbilities = 4

// scope is where an effect or an ability stands in the file, and what that lets it leave unsaid.
type scope struct {
	keyPath []string
	source  string
	side    block.Side
	// personal marks a player or a Status, and onCard a card or a Fundamental. Only those have a "this player".
	personal, onCard bool
	// inAbility marks all under a modifier or a trigger, which may outlive the choice of the Action's targets.
	inAbility bool
	// lasts is the span of an ability that says none. It is zero for one that is simply in force.
	lasts block.Span
}

func (s scope) at(keys ...string) scope {
	s.keyPath = under(s.keyPath, keys...)
	return s
}

// subject is whom a condition or an effect means when it names nobody.
func (s scope) subject() block.Who {
	if s.personal {
		return block.ThisPlayer
	}
	return block.BallHandler
}

func (c compiler) checkWho(s scope, who block.Who) error {
	switch {
	case who.Chosen() && !s.onCard:
		return c.doc.Errorf(s.keyPath, "%s is a target, which only a card has; use this_player, ball_handler, actor or team", who)
	case who.Chosen() && s.inAbility:
		return c.doc.Errorf(s.keyPath, "the target is forgotten by then; give the %s a Status that carries this, or, unless the card is a reaction, "+
			"write \"by: %[1]s\" on the modifier or trigger and this_player here", who)
	case (who == block.ThisPlayer || who == block.Teammates) && !s.personal && !s.onCard:
		return c.doc.Errorf(s.keyPath, "%s means nobody in a Scheme or a team; use team, ball_handler or actor", who)
	}
	return nil
}

func (c compiler) condition(s scope, written *block.Condition) (*block.Condition, error) {
	bound, err := written.Bind(s.subject(), c.find)
	if err != nil {
		return nil, c.doc.Errorf(s.keyPath, "%v", err)
	}
	for _, who := range bound.Selectors() {
		if err := c.checkWho(s, who); err != nil {
			return nil, err
		}
	}
	return bound, nil
}

// find is a block.Binder. Defensive Schemes take the bits above the Offensive ones.
func (c compiler) find(of block.Measure, name string) (string, int, error) {
	switch of {
	case block.Named:
		index, err := c.player(name)
		return c.form.Players[max(0, index)].Name, index, err
	case block.HasStatus:
		names := c.rules.StatusNames()
		bit, err := lookUp("Status", name, names)
		return names[max(0, bit)], 1 << max(0, bit), err
	}
	names, bits := slices.Concat(c.form.Offenses.Names(), c.form.Defenses.Names()), 0
	first, err := lookUp("Scheme", name, names)
	if err != nil {
		return "", 0, fmt.Errorf("%w (for any zone, write zone: true)", err)
	}
	for side, list := range [][]string{c.form.Offenses.Names(), c.form.Defenses.Names()} {
		if index := suggest.Index(name, list); index >= 0 {
			bits |= 1 << (side*MaxSchemes + index)
		}
	}
	return names[first], bits, nil
}

func (c compiler) abilities(s scope, modifiers []modifierForm, triggers []triggerForm) (list []*block.Ability, err error) {
	if count := max(len(modifiers), len(triggers)); count > maxAbilities {
		return nil, c.doc.Errorf(s.keyPath, "found %d; list at most %d modifiers, and as many triggers", count, maxAbilities)
	}
	for i := 0; i < len(modifiers)+len(triggers) && err == nil; i++ {
		var ability *block.Ability
		if i < len(modifiers) {
			ability, err = c.modifier(s.at("modifiers", strconv.Itoa(i)), &modifiers[i])
		} else {
			ability, err = c.trigger(s.at("triggers", strconv.Itoa(i-len(modifiers))), &triggers[i-len(modifiers)])
		}
		list = append(list, ability)
	}
	return list, err
}

func (c compiler) modifier(s scope, form *modifierForm) (*block.Ability, error) {
	a := &block.Ability{Rolls: form.Roll, Bonus: form.Bonus, Points: form.Points, Reroll: form.Reroll}
	for _, roll := range form.Roll {
		a.On |= roll.Bits()
	}
	switch {
	case a.On == 0:
		return nil, c.doc.Errorf(s.at("roll").keyPath, "the list is empty; name a roll, such as shot")
	case a.Bonus == 0 && a.Points == 0 && !a.Reroll:
		return nil, c.doc.Errorf(s.keyPath, "this modifier changes nothing; give it a bonus, points or reroll")
	case a.Points != 0 && a.On != block.Shot.Bits():
		return nil, c.doc.Errorf(s.at("points").keyPath, "only a shot has points; write roll: shot")
	}
	if form.If.AsksAboutRoll() {
		c.remark(s.at("if"), "is judged before the roll, so it asks about an earlier one of the Action; for this roll's result, use a trigger such as when: make")
	}
	c.rules.Book.Rolls |= a.On
	err := c.complete(s, a, form.By, form.If, form.limitForm)
	c.index(a)
	return a, err
}

// index notes what a modifier's condition depends on, so that the engine can often spare judging it.
func (c compiler) index(a *block.Ability) {
	a.If.Walk(func(part *block.Condition) {
		for _, t := range part.Tests {
			c.rules.Book.CountsCards = c.rules.Book.CountsCards || t.Measure == block.Hand || t.Measure == block.RivalHand || t.Measure == block.Discards
		}
	})
	a.OnlyBands = a.If != nil && a.If.Not == nil && len(a.If.Any)+len(a.If.All) == 0 && !slices.ContainsFunc(a.If.Tests, func(t block.Test) bool {
		return t.Who != block.BallHandler || t.Measure != block.AtRim && t.Measure != block.Three
	})
	for distance := range 2 * hex.Columns {
		band := min(distance, ShotDistances-1)
		values := map[block.Measure]int{block.Distance: distance, block.AtRim: one(distance <= 1), block.Three: one(c.rules.Shots.Points[band] >= 3)}
		fails := func(t block.Test) bool {
			value, ofPlace := values[t.Measure]
			return ofPlace && t.Who == block.BallHandler && (value < t.Min || value > t.Max)
		}
		if a.If == nil || !slices.ContainsFunc(a.If.Tests, fails) {
			a.Bands |= 1 << band
		}
	}
}

func (c compiler) trigger(s scope, form *triggerForm) (a *block.Ability, err error) {
	a = &block.Ability{When: form.When}
	for _, event := range form.When {
		a.On |= 1 << event
	}
	switch {
	case a.On == 0:
		return nil, c.doc.Errorf(s.at("when").keyPath, "missing; name an event, such as steal")
	case len(form.Effects)+len(form.Modifiers) == 0 || len(form.Effects) > maxEffects:
		return nil, c.doc.Errorf(s.at("effects").keyPath, "found %d; list from 1 to %d effects, or modifiers", len(form.Effects), maxEffects)
	case (a.On>>block.Gains&1 != 0) != (len(form.Statuses) > 0):
		return nil, c.doc.Errorf(s.keyPath, "the event gains goes with statuses, and no other does; write {when: gains, statuses: [hot], ...}")
	}
	if a.Gained, a.GainedNames, err = c.statusSet(s.at("statuses").keyPath, &form.Statuses); err != nil {
		return nil, err
	}
	c.rules.Book.Events |= a.On
	if err := c.complete(s, a, form.By, form.If, form.limitForm); err != nil {
		return nil, err
	}
	if s.inAbility, s.lasts = true, block.NextAction; a.Leads() {
		s.lasts = block.ThisAction
	}
	for i := range form.Effects {
		place := s.at("effects", strconv.Itoa(i))
		if kind := EffectKind(form.Effects[i].Effect); !kind.IsBookkeeping() {
			return nil, c.doc.Errorf(place.keyPath, "a trigger or a reaction cannot %s; use modifiers, or give, clear, draw, discard, move, clock or free_throw", kind.Word())
		}
		effect, err := c.effect(place, &form.Effects[i])
		if err != nil {
			return nil, err
		}
		a.Steps = append(a.Steps, effect.Step)
	}
	a.Starts, err = c.abilities(s, form.Modifiers, nil)
	return a, err
}

// complete fills in what modifiers and triggers share, and enters the ability in the Book.
func (c compiler) complete(s scope, a *block.Ability, by block.Who, condition *block.Condition, limit limitForm) (err error) {
	a.Source, a.Uses, a.Per, a.Lasts = s.source, limit.Uses, limit.Per, cmp.Or(limit.Lasts, s.lasts)
	switch standing := s.lasts == (block.Span{}); {
	case standing && limit.Lasts != s.lasts:
		return c.doc.Errorf(s.at("lasts").keyPath, "this is in force while its holder is in play; remove lasts, or put it on a trigger's modifier, or on the Status itself")
	case !standing && limit.Per != block.NoUnit:
		return c.doc.Errorf(s.at("per").keyPath, "this ends once its uses are spent; remove per, and say how long it waits with lasts")
	case standing && limit.Uses+int(limit.Per) > 0:
		a.Uses, a.Per = max(1, a.Uses), cmp.Or(a.Per, block.Game)
	}
	switch {
	case by == block.Actor:
		return c.doc.Errorf(s.at("by").keyPath, "by says who the actor must be; use this_player, team, rivals or anyone")
	case by == block.Opponent && !s.personal && !s.onCard:
		return c.doc.Errorf(s.at("by").keyPath, "only a player has an opponent; use rivals")
	case by != block.Unsaid:
		a.By = by
	case s.personal:
		a.By = block.ThisPlayer
	case a.Side()+s.side == block.Offense+block.Defense:
		a.By = block.Rivals
	default:
		a.By = block.Team
	}
	if err := c.checkWho(s.at("by"), a.By); err != nil {
		return err
	}
	book := &c.rules.Book
	if len(book.Abilities) > math.MaxUint16 {
		return c.doc.Errorf(s.keyPath, "a ruleset holds at most %d modifiers and triggers; remove some", math.MaxUint16)
	}
	book.Used, a.Index, book.Abilities = true, uint16(len(book.Abilities)), append(book.Abilities, a)
	s.inAbility = true
	a.If, err = c.condition(s.at("if"), condition)
	return err
}
