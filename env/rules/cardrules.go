package rules

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/halfcourt-rl/halfcourt/internal/block"
	"github.com/halfcourt-rl/halfcourt/internal/suggest"
	"github.com/halfcourt-rl/halfcourt/internal/userpath"
	"github.com/halfcourt-rl/halfcourt/internal/yamlfile"
)

const maxEffects, maxModes = 6, 6

func (c compiler) cards() error {
	for _, entry := range c.form.Fundamentals {
		if err := c.addCard(Card{Name: entry.Name, Fundamental: true}, &entry.Value); err != nil {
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
		if err := c.addCard(Card{Name: entry.Name}, &entry.Value.fundamentalForm); err != nil {
			return err
		}
	}
	return nil
}

// hasFallback reports whether one of a side's Cards is legal in every position.
func (r *Ruleset) hasFallback(defensive bool) bool {
	always := func(card Card) bool {
		justPass := len(card.Effects) == 1 && card.Effects[0].Kind == Pass && card.Second == NoTarget
		return card.Defensive == defensive && card.Needs == Needs{} && (card.Target == NoTarget || justPass) &&
			(card.Script == nil || card.Script.Needs == nil && !card.Script.Free)
	}
	return slices.ContainsFunc(r.Cards, func(card Card) bool { return slices.ContainsFunc(card.Ways(), always) })
}

// keyPath returns the place in the file of the card, or of keys under it.
func (c *Card) keyPath(keys ...string) []string {
	if c.Fundamental {
		return append(at("fundamentals", c.Name), keys...)
	}
	return append(at("cards", c.Name), keys...)
}

func (c compiler) addCard(card Card, form *fundamentalForm) error {
	s := scope{keyPath: card.keyPath(), source: card.Name, onCard: true}
	modes, err := c.modeForms(s, form)
	if err != nil {
		return err
	}
	name := card.Name
	for i := range modes {
		mode, place := Card{Name: modes[i].Name, Fundamental: card.Fundamental}, s
		if form.Modes != nil {
			place = s.at("modes", mode.Name)
		}
		if err := c.mode(place, &mode, &modes[i].Value); err != nil {
			return err
		}
		if len(modes) > 1 {
			mode.Script = cmp.Or(mode.Script, &block.Script{OnCourt: mode.onCourt()})
		}
		card.Modes = append(card.Modes, mode)
	}
	all := card.Modes
	if card = all[0]; len(all) > 1 {
		card.Modes = all
	}
	card.Name, card.Note = name, form.Text
	c.rules.Book.Used = c.rules.Book.Used || card.Script != nil
	if form.Picture != "" && c.doc.OnDisk() {
		card.Picture = userpath.Expand(strings.ReplaceAll(form.Picture, `\`, "/"))
		if !filepath.IsAbs(card.Picture) {
			card.Picture = filepath.Join(c.doc.Dir(s.at("picture").keyPath...), card.Picture)
		}
	}
	c.rules.Cards = append(c.rules.Cards, card)
	return cmp.Or(c.checkText(s.at("text").keyPath, form.Text), c.checkText(s.at("picture").keyPath, form.Picture))
}

// modeForms returns the ways to play a card. One for either side has a mode for each.
func (c compiler) modeForms(s scope, form *fundamentalForm) (modes yamlfile.Map[modeForm], err error) {
	c.needsVersion(1, form.Side != "")
	if form.Modes == nil {
		if modes = append(modes, yamlfile.Entry[modeForm]{Value: form.modeForm}); form.Side == "either" {
			modes = append(modes, modes[0])
			for i, side := range []string{"offense", "defense"} {
				modes[i].Name, modes[i].Value.Side = side, side
			}
		}
		return modes, nil
	}
	for _, key := range yamlfile.Pairs(form.modeForm).Names() {
		if key != "side" && key != "free" {
			return nil, c.doc.Errorf(s.at(key).keyPath, "a card with modes has this in each mode; move it there, or set it to null")
		}
	}
	if count := len(form.Modes); count < 2 || count > maxModes {
		return nil, c.doc.Errorf(s.at("modes").keyPath, "found %d; list from 2 to %d modes", count, maxModes)
	}
	for _, entry := range form.Modes {
		keyPath, mode := s.at("modes", entry.Name).keyPath, &entry.Value
		if mode.Side == "either" {
			return nil, c.doc.Errorf(under(keyPath, "side"), "a mode has one side; write a mode for each")
		}
		if form.Side != "either" {
			mode.Side = cmp.Or(mode.Side, form.Side)
		}
		mode.Free, err = mode.Free || form.Free, cmp.Or(err, c.checkName(keyPath, entry.Name))
		modes = append(modes, entry)
	}
	return modes, err
}

func (c *Card) has(kind EffectKind) bool {
	return slices.ContainsFunc(c.Effects, func(effect Effect) bool { return effect.Kind == kind })
}

func (c *Card) onCourt() bool {
	return slices.ContainsFunc(c.Effects, func(effect Effect) bool { return !effect.Kind.IsBookkeeping() })
}
