package rules

import (
	"slices"
	"strconv"

	"github.com/halfcourt-rl/halfcourt/internal/suggest"
	"github.com/halfcourt-rl/halfcourt/internal/yamlfile"
)

var teamKeys = [2]string{"home", "away"}

// teamsForm holds either the two seats' teams, or any number of named ones.
type teamsForm struct {
	seats seatsForm
	named yamlfile.Map[teamForm]
}

type seatsForm struct {
	Home teamForm `yaml:",omitempty"`
	Away teamForm `yaml:",omitempty"`
}

type teamForm struct {
	Roster   []string              `yaml:",omitempty"`
	Deck     yamlfile.Map[int]     `yaml:",omitempty" range:"0,128"`
	Offenses yamlfile.List[string] `yaml:",omitempty"`
	Defenses yamlfile.List[string] `yaml:",omitempty"`
	holderForm
}

func (t teamsForm) MarshalFile() any {
	if t.named != nil {
		return t.named
	}
	return t.seats
}

func (t *teamsForm) UnmarshalFile(value yamlfile.Value) error {
	if slices.ContainsFunc(value.Keys(), func(key string) bool { return suggest.Index(key, teamKeys[:]) < 0 }) {
		return value.Decode(&t.named)
	}
	return value.Decode(&t.seats)
}

func (t teamsForm) entries() yamlfile.Map[teamForm] {
	if t.named != nil {
		return t.named
	}
	return yamlfile.Map[teamForm]{{Name: teamKeys[0], Value: t.seats.Home}, {Name: teamKeys[1], Value: t.seats.Away}}
}

func (c compiler) teams() (err error) {
	for i, entry := range c.form.Teams.entries() {
		team, form := Team{Name: entry.Name, Index: i}, entry.Value
		if err := c.roster(&team, form.Roster); err != nil {
			return err
		}
		if err := c.deck(&team, form.Deck); err != nil {
			return err
		}
		if team.Offenses, team.Offense, err = c.playbook(at("teams", team.Name, "offenses"), form.Offenses, c.form.Offenses.Names()); err != nil {
			return err
		}
		if team.Defenses, team.Defense, err = c.playbook(at("teams", team.Name, "defenses"), form.Defenses, c.form.Defenses.Names()); err != nil {
			return err
		}
		if err := c.lineUp(&team, form.holderForm); err != nil {
			return err
		}
		c.needsVersion(1, c.form.Teams.named != nil || form.Offenses != nil || form.Defenses != nil)
		c.rules.AllTeams, c.rules.rosterSize = append(c.rules.AllTeams, team), max(c.rules.rosterSize, len(team.Roster))
	}
	return nil
}

func (c compiler) roster(team *Team, chosen []string) error {
	switch {
	case chosen == nil && len(c.players) > MaxRoster:
		return c.doc.Errorf(at("players"), "found %d, and a team holds at most %d; remove some, or pick them in teams.%s.roster", len(c.players), MaxRoster, team.Name)
	case chosen == nil:
		chosen = c.form.Players.Names()
	case len(chosen) < OnCourt || len(chosen) > MaxRoster:
		return c.doc.Errorf(at("teams", team.Name, "roster"), "found %d; list from %d to %d players", len(chosen), OnCourt, MaxRoster)
	}
	for place, name := range chosen {
		keyPath := at("teams", team.Name, "roster", strconv.Itoa(place))
		index, err := c.player(name)
		if err != nil {
			return c.doc.Errorf(keyPath, "%v", err)
		}
		player := c.form.Players[index].Value.Player
		player.Name = c.form.Players[index].Name
		if slices.Contains(team.Roster, player) {
			return c.doc.Errorf(keyPath, "%q is in the roster twice; list each player once", player.Name)
		}
		team.Roster = append(team.Roster, player)
	}
	return nil
}

// player returns a player's place in the file.
func (c compiler) player(name string) (int, error) {
	if index, known := c.players[suggest.Fold(name)]; known {
		return index, nil
	}
	return lookUp("player", name, c.form.Players.Names())
}

func (c compiler) deck(team *Team, written yamlfile.Map[int]) error {
	cards := team.Deck[len(c.form.Fundamentals):]
	for i, card := range c.form.Cards {
		cards[i] = uint8(card.Value.Copies)
	}
	for _, entry := range written {
		keyPath := at("teams", team.Name, "deck", entry.Name)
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
		if written != nil {
			keyPath = at("teams", team.Name, "deck")
		}
		return c.doc.Errorf(keyPath, "the %s deck has %d cards; lower the copies to at most %d in all", team.Name, team.DeckSize, MaxDeck)
	}
	return nil
}

// playbook returns a bit for each of the Schemes that a team lists, and the first of them.
func (c compiler) playbook(keyPath, chosen, all []string) (set uint16, first uint8, err error) {
	if chosen == nil {
		return uint16(1<<len(all) - 1), 0, nil
	}
	if len(chosen) == 0 {
		return 0, 0, c.doc.Errorf(keyPath, "the list is empty; name a Scheme, or leave the key out for all of them")
	}
	for i, name := range slices.Backward(chosen) {
		index, err := lookUp("Scheme", name, all)
		if err != nil {
			return 0, 0, c.doc.Errorf(append(keyPath, strconv.Itoa(i)), "%v", err)
		}
		set, first = set|1<<index, uint8(index)
	}
	return set, first, nil
}
