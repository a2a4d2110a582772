package rules

import (
	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/internal/yamlfile"
)

// formatVersion is the newest version of the file. One that holds nothing new is written as version 0.
const formatVersion = 1

// fileForm is a ruleset as a file holds it.
type fileForm struct {
	Version         int                           `note:"docs/rulesets.md explains every key. A roll succeeds when it reaches its number."`
	Name            string                        `yaml:",omitempty"`
	Core            Core                          `yaml:",complete" note:"Fixed by the core rules. Everything below this section is a house rule."`
	Periods         Periods                       `yaml:",complete"`
	Switches        Switches                      `yaml:",complete"`
	Shots           Shots                         `yaml:",complete"`
	Rolls           Rolls                         `yaml:",complete,rows"`
	Statuses        Statuses                      `yaml:",complete"`
	Players         yamlfile.Map[Player]          `yaml:",complete,rows" note:"Unless \"teams\" says otherwise, both coaches get all of these, and the first five start."`
	Offenses        yamlfile.Map[offenseForm]     `yaml:",required,rows" note:"Hexes are [column, row] as the attacker sees them; the basket is [14, 8].\nThe first Scheme of each list is active at the tip-off."`
	Defenses        yamlfile.Map[defenseForm]     `yaml:",required,rows"`
	FreeThrowScheme freeThrowForm                 `yaml:",complete"`
	Fundamentals    yamlfile.Map[fundamentalForm] `yaml:",required"`
	Cards           yamlfile.Map[cardForm]
	Teams           teamsForm   `yaml:",omitempty"`
	Matchup         matchupForm `yaml:",omitempty,flow"`
}

type offenseForm struct {
	Pace int `yaml:",required" range:"1,20"`
	// BallHandler counts from 1, and is 0 if the file leaves it out.
	BallHandler int                `range:"1,5"`
	Rebounds    int                `yaml:",omitempty" range:"-20,20"`
	Hexes       [OnCourt]placeForm `yaml:",required"`
}

type defenseForm struct {
	Style    string              `yaml:",required" oneof:"man,zone"`
	Sag      bool                `yaml:",omitempty"`
	Rebounds int                 `yaml:",omitempty" range:"-20,20"`
	Pressure int                 `yaml:",omitempty" range:"-20,20"`
	Anchors  *[OnCourt]placeForm `yaml:",omitempty"`
}

type freeThrowForm struct {
	Shooter placeForm
	Offense [OnCourt - 1]placeForm
	Defense [OnCourt]placeForm
}

type fundamentalForm struct {
	Needs   Needs        `yaml:",omitempty,flow"`
	Effects []effectForm `yaml:",required"`
}

type cardForm struct {
	Copies int `yaml:",required" range:"0,128"`
	fundamentalForm
}

// placeForm is a hex of the Half-Court, written [column, row].
type placeForm hex.Hex

func (p placeForm) MarshalFile() any { return [2]int{hex.Hex(p).Column(), hex.Hex(p).Row()} }

func (p *placeForm) UnmarshalFile(value yamlfile.Value) error {
	var pair [2]int
	if err := value.Decode(&pair); err != nil {
		return err
	}
	column, row := pair[0], pair[1]
	place, ok := hex.At(column, row)
	switch {
	case column < 0 || column >= hex.Columns || row < 0 || row >= hex.Rows:
		return value.Errorf("[%d, %d] is off the court; write a column from 8 to 14 and a row from 0 to 16", column, row)
	case !ok:
		return value.Errorf("[%d, %d] is not a hex, since column + row must be even; try [%d, %d]", column, row, column, max(row-1, 1-row))
	case !place.InHalfCourt():
		return value.Errorf("[%d, %d] is outside the Half-Court; write a column from 8 to 14", column, row)
	}
	*p = placeForm(place)
	return nil
}
