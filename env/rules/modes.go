package rules

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/halfcourt-rl/halfcourt/internal/block"
	"github.com/halfcourt-rl/halfcourt/internal/suggest"
	"github.com/halfcourt-rl/halfcourt/internal/yamlfile"
)

// mode compiles one way to play an Action.
func (c compiler) mode(s scope, card *Card, form *modeForm) (err error) {
	if count := len(form.Effects); count+len(form.Modifiers)+len(form.Triggers) == 0 || count > maxEffects {
		return c.doc.Errorf(s.at("effects").keyPath, "found %d; list from 1 to %d effects", count, maxEffects)
	}
	if s.side, err = c.sideOf(s, form); err != nil {
		return err
	}
	card.Needs, card.Defensive = form.Needs.plain, s.side == block.Defense
	script := &block.Script{Free: form.Free}
	if script.Needs, err = c.condition(s.at("needs"), form.Needs.more); err != nil {
		return err
	}
	if script.Needs.AsksAboutRoll() {
		return c.doc.Errorf(s.at("needs").keyPath, "nothing is rolled before the Action is played; put this under \"if\" on a later effect")
	}
	if form.When != nil {
		err = c.reaction(s, card, script, form)
	} else {
		err = c.openPlay(s, card, script, form)
	}
	if err != nil {
		return err
	}
	script.OnCourt, script.PerTarget = card.onCourt(), slices.ContainsFunc(script.Needs.Selectors(), block.Who.Chosen)
	if err := c.aim(s, card, script); err != nil {
		return err
	}
	card.FaceDown = card.has(Read) && card.Effects[0].Kind == Read && card.Target == NoTarget && !card.has(Foul)
	if script.Free && card.has(Read) {
		return c.doc.Errorf(s.at("free").keyPath, "a read ends the defense's turn; remove free, or make the card a reaction")
	}
	beyondPlain := func(e Effect) bool {
		return e.Step != nil || card.has(Read) && e.Kind != Read || effects[e.Kind].last && e != card.Effects[len(card.Effects)-1]
	}
	if script.Free || script.Needs != nil || script.Reaction != nil || script.Abilities != nil || card.Second != NoTarget || slices.ContainsFunc(card.Effects, beyondPlain) {
		card.Script = script
		c.appraise(card, s.side)
	}
	return c.checkNeeds(s, card)
}

// sideOf goes by the first effect that takes a side. Of an Action of only clears, only a defensive one would clear Beaten.
func (c compiler) sideOf(s scope, form *modeForm) (block.Side, error) {
	sides, plainClears := map[bool]block.Side{false: block.Offense, true: block.Defense}, form.When == nil && len(form.Effects) > 0
	if form.Side != "" {
		return sides[form.Side == "defense"], nil
	}
	var cleared []string
	for _, effect := range form.Effects {
		if kind := EffectKind(effect.Effect); !kind.IsBookkeeping() {
			return sides[effects[kind].defensive], nil
		}
		cleared, plainClears = append(cleared, effect.Statuses...), plainClears && EffectKind(effect.Effect) == Clear && effect.Who == block.Unsaid
	}
	if plainClears {
		return sides[suggest.Index("beaten", cleared) >= 0], nil
	}
	if side := sideOfAbilities(form); side != block.EitherSide {
		return side, nil
	}
	if form.When != nil {
		return 0, c.doc.Errorf(s.at("side").keyPath, "missing; write side: offense, defense or either, for when the card is laid, and by: team or rivals, for whose event it answers")
	}
	return 0, c.doc.Errorf(s.at("side").keyPath, "missing, and no effect tells when this is played; write side: offense, defense or either")
}

// sideOfAbilities goes by whose event a reaction waits for, or else whose rolls the first modifier changes: the rival's shot is met on defense.
func sideOfAbilities(form *modeForm) block.Side {
	switch {
	case slices.ContainsFunc(form.When, func(e block.Event) bool { return e >= block.PlaysCard }): // These follow a change of Possession.
	case len(form.When) > 0:
		return form.By.Side((&block.Ability{When: form.When}).Side())
	case len(form.Modifiers) > 0 && len(form.Modifiers[0].Roll) > 0:
		return form.Modifiers[0].By.Side((&block.Ability{Rolls: form.Modifiers[0].Roll}).Side())
	}
	return block.EitherSide
}

func (c compiler) reaction(s scope, card *Card, script *block.Script, form *modeForm) (err error) {
	switch {
	case card.Fundamental:
		return c.doc.Errorf(s.at("when").keyPath, "a reaction is a card that lies face down; move it to cards")
	case form.Triggers != nil:
		return c.doc.Errorf(s.at("triggers").keyPath, "a reaction is a trigger itself; give it effects or modifiers")
	}
	if form.By == block.Unsaid && slices.ContainsFunc(form.When, func(e block.Event) bool { return e == block.Timeout || e == block.PlaysCard || e == block.Foul }) {
		c.remark(s.at("when"), "waits for your own team; write by: rivals for the rival, or by: team to say so")
	}
	s.inAbility = true
	script.Reaction, err = c.trigger(s, &triggerForm{whenForm: form.whenForm, Effects: form.Effects, Modifiers: form.Modifiers})
	return err
}

func (c compiler) openPlay(s scope, card *Card, script *block.Script, form *modeForm) (err error) {
	if keys := yamlfile.Pairs(form.whenForm).Names(); len(keys) > 0 {
		return c.doc.Errorf(s.at(keys[0]).keyPath, "only a reaction has this; add when, or to say when the card may be played use needs")
	}
	ended, endedAt := Effect{Kind: Clear}, s
	for i := range form.Effects {
		place := s.at("effects", strconv.Itoa(i))
		effect, err := c.effect(place, &form.Effects[i])
		if err != nil {
			return err
		}
		if profile := card.Profile(); effect.Step != nil && effect.Step.AsksAboutRoll && profile.Rolls == [len(profile.Rolls)]int{} && profile.Steals == 0 {
			c.remark(place.at("if"), "asks about a roll, and no effect before it rolls; put it after one, or use a trigger such as when: miss")
		}
		if rule := &effects[effect.Kind]; !effect.Kind.IsBookkeeping() {
			switch {
			case rule.defensive != card.Defensive:
				return c.doc.Errorf(place.keyPath, "%s mixes offense and defense in one Action; split it into two cards, or two modes", rule.word)
			case effects[ended.Kind].last && (ended.Step == nil || ended.Step.If == nil):
				return c.doc.Errorf(endedAt.keyPath, "%s ends the Action; put it last, or before nothing but bookkeeping", ended.Kind.Word())
			}
			ended, endedAt = effect, place
		}
		card.Screens = card.Screens || effect.Kind == Screen && screensTheBall(effect.Step)
		card.Effects = append(card.Effects, effect)
	}
	// What a Read starts, it starts when it is turned up, within the Action that it meets.
	s.lasts = block.NextAction
	if !card.Defensive && card.onCourt() || card.has(Read) || card.has(Steal) {
		s.lasts = block.ThisAction
	}
	script.Abilities, err = c.abilities(s, form.Modifiers, form.Triggers)
	return err
}

// screensTheBall reports whether a screen is always the first target's, and for the Ball Handler.
func screensTheBall(step *block.Step) bool {
	return step == nil || step.If == nil && step.Who != block.Second && step.For.Or(block.BallHandler) == block.BallHandler
}

var targetWords = [...]string{TargetTeammate: "teammate", TargetDefender: "defender", TargetDirection: "direction", TargetOther: "second player", TargetRival: "rival"}

// aim sets the Action's targets: all that its effects, needs and abilities call for.
func (c compiler) aim(s scope, card *Card, script *block.Script) error {
	var targets []Target
	own := map[bool]Target{false: TargetTeammate, true: TargetDefender}[card.Defensive]
	named := func(list ...block.Who) {
		for _, who := range list {
			targets = append(targets, map[block.Who][]Target{
				block.Teammate: {TargetTeammate}, block.Defender: {TargetDefender}, block.Second: {own, TargetOther}, block.ChosenRival: {TargetRival},
			}[who]...)
		}
	}
	for _, effect := range card.Effects {
		step := cmp.Or(effect.Step, new(block.Step))
		if effect.Kind == Clear && card.Defensive && step.Who == block.Unsaid {
			targets = append(targets, TargetDefender)
		} else if effect.Kind != Dribble || step.To == block.UsualGoal {
			targets = append(targets, effects[effect.Kind].target)
		}
		named(append(step.If.Selectors(), step.Who, step.For)...)
	}
	named(script.Needs.Selectors()...)
	for _, ability := range script.Abilities {
		named(ability.By)
	}
	for _, target := range targets {
		switch {
		case target == NoTarget || target == card.Target || target == card.Second:
		case target == TargetTeammate+TargetDefender-own:
			return c.doc.Errorf(s.keyPath, "on this side the chosen player is the %s, not the %s; use that, or chosen_rival for one of the rival's", targetWords[own], targetWords[target])
		case card.Target == NoTarget:
			card.Target = target
		case card.Second == NoTarget:
			card.Second = target
		default:
			return c.doc.Errorf(s.keyPath, "this needs a %s, a %s and a %s, and an Action has at most two targets; split it into two cards",
				targetWords[card.Target], targetWords[card.Second], targetWords[target])
		}
	}
	return nil
}

func (c compiler) appraise(card *Card, side block.Side) {
	script := card.Script
	for _, ability := range script.Abilities {
		c.appraiser.Appraise(ability, side)
		script.Worth += ability.Total()
	}
	if reaction := script.Reaction; reaction != nil {
		c.appraiser.Appraise(reaction, side)
		script.Worth += reaction.WorthOnce()
	}
	for _, effect := range card.Effects {
		if step := effect.Step; step != nil {
			worth := c.appraiser.Step(step, side, block.BallHandler)
			if script.Worth += worth; step.If.AwaitsFailure() {
				script.Risk += worth
			}
		}
	}
}
