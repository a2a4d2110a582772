package game

import (
	"slices"
	"strconv"

	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/suggest"
	"github.com/halfcourt-rl/halfcourt/internal/yamlfile"
)

// The names and hexes of written positions and Views are looked up here. An error points at the key's path.

// choose finds a name among those of a list's items.
func choose[T any](doc *yamlfile.Doc, path []string, name string, items []T, nameOf func(T) string) (uint8, error) {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = nameOf(item)
	}
	index := suggest.Index(name, names)
	if index < 0 {
		return 0, doc.Errorf(path, "unknown name %.60q; %s", name, suggest.Fix(name, names))
	}
	return uint8(index), nil
}

// chooseTeams returns the matchup of the teams that are named.
func chooseTeams(r *rules.Ruleset, doc *yamlfile.Doc, names [2]string, path func(seat int) []string) (_ *rules.Ruleset, err error) {
	for seat, name := range names {
		var only [2]string
		only[seat] = name
		if r, err = r.Matchup(only[0], only[1]); err != nil {
			return nil, doc.Errorf(path(seat), "%v", err)
		}
	}
	return r, nil
}

func choosePlayer(doc *yamlfile.Doc, path []string, name string, team *rules.Team) (uint8, error) {
	return choose(doc, path, name, team.Roster, func(p rules.Player) string { return p.Name })
}

func (t *Team) setSchemes(r *rules.Ruleset, doc *yamlfile.Doc, path []string, offense, defense string) (err error) {
	path = slices.Clip(path)
	if t.Offense, err = choose(doc, append(path, "offense"), offense, r.Offenses, func(o rules.Offense) string { return o.Name }); err != nil {
		return err
	}
	t.Defense, err = choose(doc, append(path, "defense"), defense, r.Defenses, func(d rules.Defense) string { return d.Name })
	return err
}

// name returns "Card", or "Card:Mode" for one with modes.
func (l Laid) name(r *rules.Ruleset) string {
	card := &r.Cards[l.Card]
	if card.Modes == nil {
		return card.Name
	}
	return card.Name + ":" + card.Modes[l.Mode].Name
}

// chooseLaid reads what name writes. Without a mode it takes the first that fits.
func chooseLaid(r *rules.Ruleset, doc *yamlfile.Doc, path []string, name string, fits func(*rules.Card) bool) (Laid, error) {
	for card := range r.Cards {
		for mode := range r.Cards[card].Modes {
			if laid := (Laid{uint8(card), uint8(mode)}); suggest.Fold(laid.name(r)) == suggest.Fold(name) {
				return laid, nil
			}
		}
	}
	card, err := r.CardIndex(name)
	if err != nil {
		return Laid{}, doc.Errorf(path, "%v", err)
	}
	return Laid{uint8(card), uint8(max(0, slices.IndexFunc(r.Cards[card].Modes, func(mode rules.Card) bool { return fits(&mode) })))}, nil
}

// takeReaction moves a face-down reaction out of a deck.
func takeReaction(r *rules.Ruleset, doc *yamlfile.Doc, path []string, name string, deck *Pile) (Laid, error) {
	laid, err := chooseLaid(r, doc, path, name, (*rules.Card).IsReaction)
	switch {
	case err != nil:
		return laid, err
	case !r.Cards[laid.Card].Mode(laid.Mode).IsReaction():
		return laid, doc.Errorf(path, "%q is not a reaction", name)
	case deck[laid.Card] == 0:
		return laid, doc.Errorf(path, "the deck has no more copies of %q", name)
	}
	deck[laid.Card]--
	return laid, nil
}

func chooseStatuses(r *rules.Ruleset, doc *yamlfile.Doc, path, names []string) (set uint32, err error) {
	for i, name := range names {
		bit := suggest.Index(name, r.StatusNames())
		if bit < 0 {
			return 0, doc.Errorf(append(slices.Clip(path), strconv.Itoa(i)), "unknown Status %.60q; %s", name, suggest.Fix(name, r.StatusNames()))
		}
		set |= 1 << bit
	}
	return set, nil
}

func chooseHex(doc *yamlfile.Doc, path []string, written [2]int) (hex.Hex, error) {
	at, onCourt := hex.At(written[0], written[1])
	if !onCourt {
		return at, doc.Errorf(path, "%v is not a hex; use column 0-14 and row 0-16 with an even sum", written)
	}
	return at, nil
}

// moveCards moves one copy for each name from a deck to a pile.
func moveCards(r *rules.Ruleset, doc *yamlfile.Doc, path, names []string, deck, pile *Pile) error {
	for i, name := range names {
		item := append(slices.Clip(path), strconv.Itoa(i))
		card, err := r.CardIndex(name)
		switch {
		case err != nil:
			return doc.Errorf(item, "%v", err)
		case r.Cards[card].Fundamental:
			return doc.Errorf(item, "%q is a Fundamental, which is always there; leave it out", name)
		case deck[card] == 0:
			return doc.Errorf(item, "the deck has no more copies of %q; list fewer", name)
		}
		deck[card]--
		pile[card]++
	}
	return nil
}
