package game

import (
	"math/bits"

	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// The mask and Step share targets and choices below, so that they cannot disagree.

// scene is what the conditions of all Actions ask about the ball.
type scene struct {
	ball     hex.Hex
	distance int
	guard    guard
}

func (b *Board) scene(r *rules.Ruleset) scene {
	ball := b.holder().Hex
	return scene{ball, ball.ToBasket(), b.guardOf(r, ball)}
}

func (b *Board) legal(r *rules.Ruleset, hand *Pile, list []int) []int {
	if b.Phase <= PhaseDefense {
		s := b.scene(r)
		for index := range r.Cards {
			if card := &r.Cards[index]; b.canPlay(card, hand[index]) {
				list = appendBits(list, card.FirstAction, b.targets(r, card, &s))
			}
		}
	}
	switch b.Phase {
	case PhaseOffense:
		return b.appendChoices(r, list, rules.CallTimeout, rules.CallTimeout)
	case PhaseBreakCall:
		return b.appendChoices(r, list, rules.CallBreak, rules.CallTimeout)
	case PhaseDeadBall, PhaseTimeout:
		return b.appendChoices(r, list, rules.CallTimeout, rules.Done)
	}
	return list
}

func (b *Board) appendChoices(r *rules.Ruleset, list []int, from, to rules.ActionKind) []int {
	for kind := from; kind <= to; kind++ {
		choices := b.choices(r, kind)
		list = appendBits(list, r.First[kind], choices)
		for slot := 1; kind == rules.Substitute && slot < rules.OnCourt; slot++ {
			list = appendBits(list, r.First[kind]+slot*r.RosterSize(), choices)
		}
	}
	return list
}

func appendBits(list []int, first int, set uint) []int {
	for ; set != 0; set &= set - 1 {
		list = append(list, first+bits.TrailingZeros(set))
	}
	return list
}

func (b *Board) allows(r *rules.Ruleset, hand *Pile, action int) bool {
	if action < 0 || action >= len(r.Actions) {
		return false
	}
	a := &r.Actions[action]
	if a.Kind != rules.Play {
		return b.choices(r, a.Kind)>>a.Choice&1 != 0
	}
	card := &r.Cards[a.Card]
	if b.Phase > PhaseDefense || !b.canPlay(card, hand[a.Card]) {
		return false
	}
	s := b.scene(r)
	return b.targets(r, card, &s)>>a.Target&1 != 0
}

func (b *Board) canPlay(card *rules.Card, inHand uint8) bool {
	return card.Defensive == (b.Phase == PhaseDefense) && (card.Fundamental || inHand > 0)
}

// targets returns a bit for each legal target of an Action; bit 0 if it takes none.
func (b *Board) targets(r *rules.Ruleset, card *rules.Card, s *scene) (set uint) {
	needs := &card.Needs
	if s.distance < needs.MinDistance || needs.MaxDistance > 0 && s.distance > needs.MaxDistance ||
		(needs.Guarded || card.Screens) && !s.guard.present {
		return 0
	}
	switch card.Target {
	case rules.TargetTeammate:
		return b.teammateTargets(r, card, s)
	case rules.TargetDefender:
		return b.defenderTargets(needs, s)
	case rules.TargetDirection:
		taken := b.taken()
		for direction := range hex.Direction(hex.Directions) {
			set |= bit(b.canDribbleTo(s.ball.Neighbour(direction), taken)) << direction
		}
		return set
	}
	return 1
}

func (b *Board) teammateTargets(r *rules.Ruleset, card *rules.Card, s *scene) (set uint) {
	for slot := range uint8(rules.OnCourt) {
		at := b.attackers().Players[slot].Hex
		fits := bit(at.ToBasket() >= card.Needs.TeammateMinDistance)
		if card.Needs.TeammateReachesRim {
			fits &= bit(b.reaches(r, slot, hex.Basket))
		}
		if card.Screens {
			fits &= bit(b.reaches(r, slot, b.defenders().Players[s.guard.slot].Hex))
		}
		set |= fits << slot
	}
	return set &^ (1 << b.Ball)
}

// reaches reports whether one run can bring an attacker next to a hex.
func (b *Board) reaches(r *rules.Ruleset, slot uint8, goal hex.Hex) bool {
	return b.attackers().Players[slot].Hex.Distance(goal) <= b.attackerRun(r, slot)+rimDistance
}

func (b *Board) defenderTargets(needs *rules.Needs, s *scene) (set uint) {
	nearest, farthest := 1, hex.Count
	if needs.DefenderOffBall && !b.OnBreak {
		nearest = 2
	}
	if needs.DefenderWithin > 0 {
		farthest = needs.DefenderWithin
	}
	for slot, player := range &b.defenders().Players {
		distance := s.ball.Distance(player.Hex)
		fits := bit(distance >= nearest) & bit(distance <= farthest)
		if player.has(rules.Beaten) {
			fits = bit(needs.OrBeatenDefender)
		}
		set |= fits << slot
	}
	return set
}

// choices returns a bit for each legal Action.Choice of a kind other than Play; bit 0 if it takes none.
// Upkeep that would change nothing is not offered.
func (b *Board) choices(r *rules.Ruleset, kind rules.ActionKind) uint {
	team := &b.Teams[b.Mover]
	switch kind {
	case rules.CallBreak, rules.CallReset:
		return bit(b.Phase == PhaseBreakCall)
	case rules.CallTimeout:
		return bit(team.Timeouts > 0 && !team.CalledTimeout &&
			(b.Phase == PhaseOffense || b.Phase == PhaseBreakCall || b.Phase == PhaseDeadBall))
	}
	if b.Phase != PhaseDeadBall && b.Phase != PhaseTimeout || b.UpkeepDone>>kind&1 != 0 {
		return 0
	}
	switch kind {
	case rules.Substitute:
		bench := uint(1)<<len(r.Teams[b.Mover].Roster) - 1
		for _, player := range &team.Players {
			bench &^= 1 << player.Place
		}
		return bench
	case rules.SetOffense:
		return (1<<len(r.Offenses) - 1) &^ (1 << team.Offense)
	case rules.SetDefense:
		return (1<<len(r.Defenses) - 1) &^ (1 << team.Defense)
	case rules.Reshuffle:
		return bit(int(team.HandSize)+int(team.DeckSize) < r.Teams[b.Mover].DeckSize)
	case rules.Draw:
		return bit(int(team.HandSize) < r.Core.HandSize && team.DeckSize > 0)
	case rules.Redraw:
		return bit(team.CalledTimeout && team.HandSize > 0 && team.DeckSize > 0)
	}
	return 1
}

func bit(condition bool) uint {
	if condition {
		return 1
	}
	return 0
}
