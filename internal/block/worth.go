package block

import (
	"math/bits"
	"slices"
)

// These guesses tell bots what the odds of one Action cannot: what bookkeeping, and things that last, are good for.
// They are in points, and only their rough size and sign matter. No result of a game depends on them.
const (
	// CardWorth is that of a card in the hand, SecondWorth of a second on the offense's clock, and FreeThrowWorth of a Free Throw.
	CardWorth, SecondWorth, FreeThrowWorth = 0.07, 0.04, 0.75
	// StatusSpan is the Possessions for which a Status is expected to count.
	StatusSpan = 2.5
	// rerollFaces and pointFaces are the bonuses that equal a re-roll and an extra point.
	rerollFaces, pointFaces = 4, 4
	// conditionOdds is how often a condition is taken to hold.
	conditionOdds = 0.5
)

// Faces returns what a modifier is worth on one roll, as a bonus for its owner.
func (a *Ability) Faces(holder Side) float32 {
	faces := float32(a.Bonus+pointFaces*a.Points) * a.By.sign(holder, Unsaid)
	if a.Reroll {
		faces += rerollFaces
	}
	return faces
}

// sign is 1 for players of the owner, who is on some side, -1 for the rival's, and 0 where that cannot be told.
func (w Who) sign(holder Side, actor Who) float32 {
	attacking := float32([...]int{EitherSide: 0, Offense: 1, Defense: -1}[holder])
	switch w {
	case BallHandler, Receiver:
		return attacking
	case BallDefender:
		return -attacking
	case Actor:
		return actor.sign(holder, Unsaid)
	}
	return float32(whos[w].side)
}

// possessions returns roughly how many of one team's Possessions are in some of a span's units.
func (s Span) possessions(count int) float32 {
	return min(8, float32(count)*[...]float32{Actions: 0.35, Possessions: 0.75, Periods: 4, Game: 8}[s.Unit])
}

// Total returns what an ability that has just started is worth over its whole span.
func (a *Ability) Total() float32 { return a.WorthFor(a.Lasts.Count) }

// WorthFor returns what a started ability is worth with some of its span left.
func (a *Ability) WorthFor(left int) float32 {
	span := a.Lasts.possessions(left)
	if a.Lasts == ThisAction {
		span = 0.8
	} else if a.Uses > 0 {
		span = min(span, float32(a.Uses))
	}
	return a.Worth * span
}

// WorthOf returns what a set of Statuses gives its bearer in a Possession.
func (b *Book) WorthOf(statuses uint32) (worth float32) {
	for ; statuses != 0; statuses &= statuses - 1 {
		worth += b.StatusWorth[bits.TrailingZeros32(statuses)]
	}
	return worth
}

// WorthOnce returns what a trigger gives if it fires within some Possessions, as a reaction may.
func (a *Ability) WorthOnce() float32 {
	const patience = 2.5
	if a.each < 0 {
		return max(a.each, a.Worth*patience)
	}
	return min(a.each, a.Worth*patience)
}

// Appraiser sets the Worth of abilities.
type Appraiser struct {
	// Statuses holds what each is worth to its bearer, in points a Possession.
	Statuses [BuiltInStatuses + MaxStatuses]float32
}

// Appraise sets the Worth of an ability, whose holder counts on some side, and of those that it starts.
func (p *Appraiser) Appraise(a *Ability, holder Side) {
	if holder == EitherSide && whos[a.By].side != 0 && a.Side() != EitherSide {
		holder = a.Side()
		if whos[a.By].side < 0 {
			holder = Offense + Defense - holder
		}
	}
	var each, rate float32
	for _, roll := range a.Rolls {
		each, rate = each+a.Faces(holder)*rolls[roll].face, 1
	}
	for _, event := range a.When {
		rate += events[event].rate
	}
	for _, step := range a.Steps {
		each += p.Step(step, holder, a.By)
	}
	for _, started := range a.Starts {
		p.Appraise(started, holder)
		each += started.Total()
	}
	if !a.IsTrigger() || slices.Max(a.When) < PlaysCard {
		rate *= whos[a.By].share
	}
	if a.If != nil {
		rate *= conditionOdds
	}
	if a.Per != NoUnit {
		rate = min(rate, float32(a.Uses)/[...]float32{Possessions: 1, Periods: 8, Game: 30}[a.Per])
	}
	a.Worth, a.each = each*rate, each
}

// Step returns what bookkeeping is worth to its owner.
func (p *Appraiser) Step(s *Step, holder Side, actor Who) (worth float32) {
	switch s.Deed {
	case Give, Clear:
		for bit, each := range p.Statuses {
			worth += each * float32(s.Statuses>>bit&1)
		}
		if worth *= StatusSpan * whos[s.Who].share / 0.3 * s.Who.sign(holder, actor); s.Deed == Clear {
			worth *= -0.3 // The player may not have it.
		}
	case MoveCards:
		held := [...]float32{InDeck: 0.2, InHand: 1, InDiscards: 0}
		worth = CardWorth * float32(min(s.Count, 8)) * (held[s.Into] - held[s.From])
	case ChangeClock:
		if !s.OfGame {
			worth = SecondWorth * float32(max(-8, min(s.Seconds, 8))) * BallHandler.sign(holder, Unsaid)
		}
	case AwardFreeThrows:
		if worth = FreeThrowWorth * float32(s.Count); s.Who != Unsaid {
			worth *= s.Who.sign(holder, actor)
		}
	}
	if s.Rival {
		worth = -worth
	}
	if s.If != nil {
		worth *= conditionOdds
	}
	return worth
}
