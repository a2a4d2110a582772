package game

import (
	"encoding/binary"
	"math/bits"

	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// The mask and Step share targets and choices below, so that they cannot disagree.

// scene is what the conditions of all Actions ask about the ball.
type scene struct {
	ball     hex.Hex
	distance int
	// guards and beaten have a bit for each defender who guards the holder, and each who is Beaten.
	guards, beaten int
	reach          reach
}

func (s *scene) set(b *Board) {
	ball := b.holder().Hex
	reach, beaten := b.defendersWithin(ball), b.beaten()
	s.ball, s.distance, s.guards, s.beaten, s.reach = ball, ball.ToBasket(), reach.upTo(1)&^beaten, beaten, reach
}

func (b *Board) legal(r *rules.Ruleset, hand *Pile, list []int) []int {
	if b.Phase <= PhaseDefense {
		list = b.appendPlays(r, hand, list)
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

func (b *Board) appendPlays(r *rules.Ruleset, hand *Pile, list []int) []int {
	var s scene
	s.set(b)
	// The actions gather as the bits of a window, since a loop for each card would end at no steady count.
	first, window := 0, uint64(0)
	for cards := b.playable(r, hand); cards != 0; cards &= cards - 1 {
		card := &r.Cards[bits.TrailingZeros64(cards)]
		if card.Script != nil {
			list, window = b.appendScripted(r, card, &s, appendBits(list, first, window)), 0
			continue
		}
		if card.FirstAction-first > 64-hex.Directions {
			list, first, window = appendBits(list, first, window), card.FirstAction, 0
		}
		window |= uint64(b.targets(r, card, card.Target, &s)) << ((card.FirstAction - first) & 63)
	}
	return appendBits(list, first, window)
}

func (b *Board) appendChoices(r *rules.Ruleset, list []int, from, to rules.ActionKind) []int {
	for kind := from; kind <= to; kind++ {
		choices := uint64(b.choices(r, kind))
		if kind != rules.Substitute {
			list = appendBits(list, r.First[kind], choices)
			continue
		}
		for slot := range uint8(rules.OnCourt) {
			list = appendBits(list, r.First[kind]+int(slot)*r.RosterSize(), choices*uint64(one(b.mayLeave(slot))))
		}
	}
	return list
}

// mayLeave keeps a fouled player on the line.
func (b *Board) mayLeave(slot uint8) bool { return b.FreeThrows == 0 || slot != b.Ball }

func appendBits(list []int, first int, set uint64) []int {
	for ; set != 0; set &= set - 1 {
		list = append(list, first+bits.TrailingZeros64(set))
	}
	return list
}

func (b *Board) allows(r *rules.Ruleset, hand *Pile, action int) bool {
	if action < 0 || action >= len(r.Actions) {
		return false
	}
	a := &r.Actions[action]
	if a.Kind != rules.Play {
		return b.choices(r, a.Kind)>>a.Choice&1 != 0 && (a.Kind != rules.Substitute || b.mayLeave(a.Target))
	}
	card := &r.Cards[a.Card]
	if b.Phase > PhaseDefense || b.playable(r, hand)>>a.Card&1 == 0 {
		return false
	}
	var s scene
	s.set(b)
	if card.Script != nil {
		return b.allowsMode(r, card.Mode(a.Mode()), &s, action)
	}
	return b.targets(r, card, card.Target, &s)>>a.Target&1 != 0
}

// playable returns a bit for each Fundamental and each held card of the side to move.
func (b *Board) playable(r *rules.Ruleset, hand *Pile) uint64 {
	// Eight counts at a time: a count is below 128, so adding 127 sets its top bit unless it is 0,
	// and the product gathers the eight top bits in one byte.
	const sevenBits, topBits, gather = 0x7f7f7f7f7f7f7f7f, 0x8080808080808080, 0x0002040810204081
	set := r.FundamentalSet
	for first := uint(0); first < uint(len(r.Cards)); first += 8 {
		set |= (binary.LittleEndian.Uint64(hand[first%64&^7:]) + sevenBits) & topBits * gather >> 56 << (first % 64)
	}
	return set & (r.DefensiveSet ^ -uint64(one(b.Phase == PhaseOffense)) | r.Book.BothSides)
}

// targets returns a bit for each legal choice of one of an Action's targets; bit 0 for no target.
func (b *Board) targets(r *rules.Ruleset, card *rules.Card, target rules.Target, s *scene) uint {
	needs := &card.Needs
	// Most Actions ask nothing of the ball, so the first half of each condition is easy to predict.
	if needs.MinDistance > 0 && s.distance < needs.MinDistance || needs.MaxDistance > 0 && s.distance > needs.MaxDistance ||
		(needs.Guarded || card.Screens) && s.guards == 0 {
		return 0
	}
	switch target {
	case rules.TargetTeammate:
		return b.teammateTargets(r, card, s)
	case rules.TargetDefender:
		return b.defenderTargets(&card.Needs, s)
	case rules.TargetOther:
		if card.Defensive {
			return uint(wholeTeam) &^ uint(s.beaten)
		}
		return uint(wholeTeam) &^ (1 << b.Ball)
	case rules.TargetRival:
		return uint(wholeTeam)
	case rules.TargetDirection:
		set, taken := 0, b.taken()
		for direction, to := range s.ball.Neighbours() {
			set |= b.canDribbleTo(to, taken) << direction
		}
		return uint(set)
	}
	return 1
}

func (b *Board) teammateTargets(r *rules.Ruleset, card *rules.Card, s *scene) uint {
	set := (1<<rules.OnCourt - 1) &^ (1 << (b.Ball % 8))
	if least := card.Needs.TeammateMinDistance; least > 0 {
		for slot := range &b.attackers().Players {
			set &^= one(b.attackers().Players[slot].Hex.ToBasket() < least) << slot
		}
	}
	if card.Needs.TeammateReachesRim {
		set &= b.reaching(r, hex.Basket)
	}
	if card.Screens {
		set &= b.reaching(r, b.defenders().Players[b.bestOf(r, s.guards).slot()].Hex)
	}
	return uint(set)
}

// reaching returns a bit for each attacker whom one run can bring next to a hex.
func (b *Board) reaching(r *rules.Ruleset, goal hex.Hex) (set int) {
	players, roster, factor := &b.attackers().Players, r.Teams[b.Possession&1].Roster, b.runFactor(r)
	for slot := range players {
		player := &players[slot]
		set |= one(reaches(player.Hex, goal, factor*runLength(r, player, &roster[player.Place]))) << slot
	}
	return set
}

func reaches(from, goal hex.Hex, run int) bool { return goal.Distance(from) <= run+rimDistance }

func (b *Board) defenderTargets(needs *rules.Needs, s *scene) uint {
	tooNear := s.reach.upTo(one(needs.DefenderOffBall) & one(!b.OnBreak))
	fit := s.reach.upTo(needs.DefenderWithin+(hex.Count-1)*one(needs.DefenderWithin == 0)) &^ tooNear
	return uint(fit&^s.beaten | s.beaten&-one(needs.OrBeatenDefender))
}

// choices returns a bit for each legal Action.Choice of a kind other than Play; bit 0 if it takes none.
// Upkeep that would change nothing is not offered.
func (b *Board) choices(r *rules.Ruleset, kind rules.ActionKind) uint {
	team := &b.Teams[b.Mover]
	switch kind {
	case rules.CallBreak, rules.CallReset:
		return bit(b.Phase == PhaseBreakCall)
	case rules.CallTimeout:
		return bit(b.mayCallTimeout(r, b.Mover) && b.Phase != PhaseDefense && !b.Over() && (b.Phase != PhaseTimeout || b.FreeThrows > 0))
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
		return uint(r.Teams[b.Mover].Offenses) &^ (1 << team.Offense)
	case rules.SetDefense:
		return uint(r.Teams[b.Mover].Defenses) &^ (1 << team.Defense)
	case rules.Reshuffle:
		return bit(b.discardSize(r, b.Mover) > 0)
	case rules.Draw:
		return bit(int(team.HandSize) < r.Core.HandSize && team.DeckSize > 0)
	case rules.Redraw:
		return bit(team.CalledTimeout && team.HandSize > 0 && team.DeckSize > 0)
	}
	return 1
}

func (b *Board) mayCallTimeout(r *rules.Ruleset, seat uint8) bool {
	team := &b.Teams[seat&1]
	return team.Timeouts > 0 && (!team.CalledTimeout || r.Switches.RepeatedTimeouts)
}

func bit(condition bool) uint { return uint(one(condition)) }

// one compiles to a flag move, not a branch.
func one(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
