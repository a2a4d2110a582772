package rules

import (
	"slices"
	"strconv"

	"github.com/halfcourt-rl/halfcourt/internal/suggest"
)

var teamKeys = [2]string{"home", "away"}

func (c compiler) teams() error {
	for seat, form := range []teamForm{c.form.Teams.Home, c.form.Teams.Away} {
		if err := c.roster(seat, form); err != nil {
			return err
		}
		if err := c.deck(seat, form); err != nil {
			return err
		}
	}
	return nil
}

func (c compiler) roster(seat int, form teamForm) error {
	team, key := &c.rules.Teams[seat], teamKeys[seat]
	players, chosen := c.form.Players.Names(), form.Roster
	switch {
	case chosen == nil && len(players) > MaxRoster:
		return c.doc.Errorf(at("players"), "found %d, and a team holds at most %d; remove some, or pick them in teams.%s.roster", len(players), MaxRoster, key)
	case chosen == nil:
		chosen = players
	case len(chosen) < OnCourt || len(chosen) > MaxRoster:
		return c.doc.Errorf(at("teams", key, "roster"), "found %d; list from %d to %d players", len(chosen), OnCourt, MaxRoster)
	}
	for place, name := range chosen {
		keyPath := at("teams", key, "roster", strconv.Itoa(place))
		index, err := lookUp("player", name, players)
		if err != nil {
			return c.doc.Errorf(keyPath, "%v", err)
		}
		player := c.form.Players[index].Value
		player.Name = players[index]
		if slices.Contains(team.Roster, player) {
			return c.doc.Errorf(keyPath, "%q is in the roster twice; list each player once", player.Name)
		}
		team.Roster = append(team.Roster, player)
	}
	return nil
}

func (c compiler) deck(seat int, form teamForm) error {
	team, key := &c.rules.Teams[seat], teamKeys[seat]
	cards := team.Deck[len(c.form.Fundamentals):]
	for i, card := range c.form.Cards {
		cards[i] = uint8(card.Value.Copies)
	}
	for _, entry := range form.Deck {
		keyPath := at("teams", key, "deck", entry.Name)
		if suggest.Index(entry.Name, c.form.Fundamentals.Names()) >= 0 {
			return c.doc.Errorf(keyPath, "a Fundamental is always there and has no copies; remove it from the deck")
		}
		index, err := lookUp("card", entry.Name, c.form.Cards.Names())
		if err != nil {
			return c.doc.Errorf(keyPath, "%v", err)
		}
		cards[index] = uint8(entry.Value)
	}
	for _, copies := range cards {
		team.DeckSize += int(copies)
	}
	if team.DeckSize > MaxDeck {
		keyPath := at("cards")
		if form.Deck != nil {
			keyPath = at("teams", key, "deck")
		}
		return c.doc.Errorf(keyPath, "the %s deck has %d cards; lower the copies to at most %d in all", key, team.DeckSize, MaxDeck)
	}
	return nil
}
