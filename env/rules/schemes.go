package rules

import (
	"strconv"

	"github.com/halfcourt-rl/halfcourt/env/hex"
)

func (c compiler) offenses() error {
	for i := range c.form.Offenses {
		name, form := c.form.Offenses[i].Name, &c.form.Offenses[i].Value
		form.BallHandler = max(form.BallHandler, 1)
		offense := Offense{Name: name, Pace: form.Pace, BallHandler: form.BallHandler - 1, Rebounds: form.Rebounds}
		if err := c.place(offense.Hexes[:], form.Hexes[:], new(hex.Set), at("offenses", name, "hexes")); err != nil {
			return err
		}
		c.rules.Offenses = append(c.rules.Offenses, offense)
	}
	return nil
}

func (c compiler) defenses() error {
	for _, entry := range c.form.Defenses {
		name, form := entry.Name, entry.Value
		defense := Defense{Name: name, Zone: form.Style == "zone", Sag: form.Sag, Rebounds: form.Rebounds, Pressure: form.Pressure}
		anchors := at("defenses", name, "anchors")
		switch {
		case defense.Zone && form.Anchors == nil:
			return c.doc.Errorf(anchors, "missing; give a zone five hexes, each as [column, row]")
		case defense.Zone && form.Sag:
			return c.doc.Errorf(at("defenses", name, "sag"), `only a man defense can sag; write "sag: false"`)
		case defense.Zone:
			if err := c.place(defense.Anchors[:], form.Anchors[:], new(hex.Set), anchors); err != nil {
				return err
			}
		case form.Anchors != nil:
			return c.doc.Errorf(anchors, `only a zone has anchors; write "anchors: null" or "style: zone"`)
		}
		c.rules.Defenses = append(c.rules.Defenses, defense)
	}
	return nil
}

func (c compiler) freeThrow() error {
	form, scheme := &c.form.FreeThrowScheme, &c.rules.FreeThrow
	scheme.Shooter = hex.Hex(form.Shooter)
	taken := hex.Set{}.With(scheme.Shooter)
	if err := c.place(scheme.Offense[:], form.Offense[:], &taken, at("free_throw_scheme", "offense")); err != nil {
		return err
	}
	return c.place(scheme.Defense[:], form.Defense[:], &taken, at("free_throw_scheme", "defense"))
}

// place copies a Scheme's hexes, and refuses one that is already taken.
func (c compiler) place(into []hex.Hex, places []placeForm, taken *hex.Set, keyPath []string) error {
	for i, place := range places {
		h := hex.Hex(place)
		if taken.Has(h) {
			return c.doc.Errorf(append(keyPath, strconv.Itoa(i)), "the Scheme uses [%d, %d] twice; give each player a different hex", h.Column(), h.Row())
		}
		into[i], *taken = h, taken.With(h)
	}
	return nil
}
