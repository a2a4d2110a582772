package rules

import (
	"slices"
	"strings"

	"github.com/halfcourt-rl/halfcourt/internal/block"
)

const maxFreeThrows = 4

// effect compiles one effect. It gets a Step unless it is plain.
func (c compiler) effect(s scope, form *effectForm) (Effect, error) {
	e := Effect{
		Kind: EffectKind(form.Effect), Bonus: form.Bonus, Hexes: form.Hexes, Safe: form.Safe,
		Intercepts: form.Intercepts, Charges: form.Charges, Rebound: form.Rebound,
	}
	if e.Kind == Read {
		e.Guess, e.Strength = Guess(slices.Index(guessWords, form.Guess)), *form.Strength
	}
	set, names, err := c.statusSet(s.at("statuses").keyPath, &form.Statuses)
	e.Statuses = Status(set) & AllStatuses()
	if plain := form.stepKeys == (stepKeys{}) && e.Kind <= Foul && set == uint32(e.Statuses) && !s.inAbility; plain || err != nil {
		return e, err
	}
	c.rules.Book.Used = true
	e.Step = &block.Step{
		Who: form.Who, For: form.For, Reroll: form.Reroll, Points: form.Points, AsksAboutRoll: form.If.AsksAboutRoll(),
		Deed: effects[e.Kind].deed, Statuses: set, StatusNames: names,
		Rival: form.Coach == "rival", Count: max(1, form.Count), Seconds: form.Seconds, OfGame: form.Clock == "game",
	}
	if e.Step.If, err = c.condition(s.at("if"), form.If); err != nil {
		return e, err
	}
	if err := c.checkWho(s.at("who"), form.Who); err != nil {
		return e, err
	}
	if e.Kind.IsBookkeeping() {
		return e, c.deed(s, e.Kind, e.Step, form)
	}
	return e, c.courtStep(s, e.Kind, e.Step, form)
}

// courtStep reads who acts in an effect on the court, and where to.
func (c compiler) courtStep(s scope, kind EffectKind, step *block.Step, form *effectForm) error {
	goals, first := block.GoalWords[block.ToBasket:], block.Teammate
	switch kind {
	case Pass:
		goals = []string{"teammate", "second"}
	case Dribble:
		goals = block.GoalWords[block.ToArc:]
	case Help, Steal:
		goals, first = goals[:2], block.Defender
	}
	switch {
	case form.To != "" && !slices.Contains(goals, form.To):
		return c.doc.Errorf(s.at("to").keyPath, "a %s does not go there; use one of: %s", kind.Word(), strings.Join(goals, ", "))
	case step.Who != block.Unsaid && step.Who != first && step.Who != block.Second:
		return c.doc.Errorf(s.at("who").keyPath, "the coach picks who does this; use %s or second", first)
	case step.For != block.Unsaid && step.For != block.BallHandler && step.For != block.Teammate && step.For != block.Second:
		return c.doc.Errorf(s.at("for").keyPath, "a screen frees an attacker; use ball_handler, teammate or second")
	case step.For == step.Who.Or(first):
		return c.doc.Errorf(s.at("for").keyPath, "a player cannot screen for themselves; use ball_handler, or the other target")
	case form.To == "second":
		step.Who = block.Second
	case kind != Pass && form.To != "":
		step.To = block.Goal(slices.Index(block.GoalWords, form.To))
	}
	return nil
}

// bearer returns whom a give or a clear means when it names nobody, and warns where that would help the rival.
func (c compiler) bearer(s scope, kind EffectKind, statuses uint32) block.Who {
	welcome := c.rules.Book.WorthOf(statuses) > 0
	switch {
	case kind == Clear && !s.inAbility:
		if welcome && s.side == block.Defense {
			c.remark(s, "clears that from your own defender; for the rival's player, write who: ball_handler")
		}
		return block.Unsaid // A card's clear goes by the card's targets.
	case s.personal:
	case kind == Give && statuses == uint32(Beaten):
		return block.BallDefender // No attacker can be Beaten.
	case kind == Give && welcome && s.side == block.Defense:
		c.remark(s, "gives that to the rival's Ball Handler; for your own player write who, such as ball_defender or actor")
	}
	return s.subject()
}

func (c compiler) deed(s scope, kind EffectKind, step *block.Step, form *effectForm) error {
	from, into := form.From, form.To
	switch kind {
	case DrawCards:
		from, into = "deck", "hand"
	case DiscardCards:
		from, into = "hand", "discards"
	case Give, Clear:
		if step.Who == block.Unsaid {
			step.Who = c.bearer(s, kind, step.Statuses)
		}
	case AwardFreeThrows:
		if s.personal && !step.Rival {
			step.Who = step.Who.Or(block.ThisPlayer)
		}
		if step.Count > maxFreeThrows || step.Rival && step.Who != block.Unsaid {
			return c.doc.Errorf(s.keyPath, "write a count of at most %d, and only one of coach and who", maxFreeThrows)
		}
	}
	if step.Deed != block.MoveCards {
		return nil
	}
	if !slices.Contains(block.PileWords, into) || into == from {
		return c.doc.Errorf(s.at("to").keyPath, "cards move from one pile to another; use one of: %s", strings.Join(block.PileWords, ", "))
	}
	step.From, step.Into = block.Pile(slices.Index(block.PileWords, from)), block.Pile(slices.Index(block.PileWords, into))
	if form.Card == "" {
		return nil
	}
	if step.Rival && step.From != block.InDiscards {
		return c.doc.Errorf(s.at("card").keyPath, "that would show what the rival holds; leave card out, and the cards are picked at random")
	}
	index, err := lookUp("card", form.Card, c.form.Cards.Names())
	if err != nil {
		return c.doc.Errorf(s.at("card").keyPath, "%v", err)
	}
	form.Card = c.form.Cards[index].Name
	step.Card, step.CardName = uint8(len(c.form.Fundamentals)+index), form.Card
	return nil
}
