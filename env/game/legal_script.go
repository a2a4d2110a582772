package game

import (
	"slices"

	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// appendScripted appends the legal actions of a held card that is not plain.
func (b *Board) appendScripted(r *rules.Ruleset, card *rules.Card, s *scene, list []int) []int {
	for mode := range uint8(max(1, len(card.Modes))) {
		list = b.appendMode(r, card.Mode(mode), s, list)
	}
	return list
}

func (b *Board) allowsMode(r *rules.Ruleset, card *rules.Card, s *scene, action int) bool {
	var room [rules.OnCourt * hex.Directions]int
	return slices.Contains(b.appendMode(r, card, s, room[:0]), action)
}

func (b *Board) appendMode(r *rules.Ruleset, card *rules.Card, s *scene, list []int) []int {
	script := card.Script
	if card.Defensive != (b.Phase == PhaseDefense) || script.Free && b.ongoing[b.Mover&1].Free >= maxFree {
		return list
	}
	first := b.targets(r, card, card.Target, s)
	if first == 0 {
		return list
	}
	var m moment
	if script.Needs != nil {
		m.set(b, r)
		m.owner, m.aims, m.leaving = b.Mover, noAims, uint8(one(!card.Fundamental))
		if m.self = m.performer(); !script.PerTarget && !m.holds(script.Needs) {
			return list
		}
	}
	if !script.PerTarget && card.Second == rules.NoTarget {
		return appendBits(list, card.FirstAction, uint64(first))
	}
	second := b.targets(r, card, card.Second, s)
	for index := card.FirstAction; index < card.FirstAction+card.ActionCount; index++ {
		action := &r.Actions[index]
		if (first>>action.Target)&(second>>action.Second())&1 == 0 {
			continue
		}
		m.aims[card.Target], m.aims[card.Second] = action.Target, action.Second()
		if script.PerTarget {
			m.self = m.performer()
		}
		if b.canScreen(r, card, &m.aims) && (!script.PerTarget || m.holds(script.Needs)) {
			list = append(list, index)
		}
	}
	return list
}

// canScreen reports whether each screen that the card always sets has a defender to meet, within the screener's run.
func (b *Board) canScreen(r *rules.Ruleset, card *rules.Card, chosen *aims) bool {
	for i := range card.Effects {
		if e := &card.Effects[i]; e.Kind == rules.Screen && e.Step != nil && e.Step.If == nil {
			screener, freed := screenRoles(e, chosen, b.Ball)
			by := b.guardOf(r, b.attackers().Players[freed].Hex)
			if !by.present() || !reaches(b.attackers().Players[screener].Hex, b.defenders().Players[by.slot()].Hex, b.attackerRun(r, screener)) {
				return false
			}
		}
	}
	return true
}
