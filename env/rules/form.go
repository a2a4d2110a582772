package rules

import (
	"cmp"

	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/internal/block"
	"github.com/halfcourt-rl/halfcourt/internal/suggest"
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
	CustomStatuses  yamlfile.Map[statusForm]      `yaml:",omitempty"`
	Players         yamlfile.Map[playerForm]      `yaml:",complete,rows" note:"Unless \"teams\" says otherwise, both coaches get all of these, and the first five start."`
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
	holderForm
}

type defenseForm struct {
	Style    string              `yaml:",required" oneof:"man,zone"`
	Sag      bool                `yaml:",omitempty"`
	Rebounds int                 `yaml:",omitempty" range:"-20,20"`
	Pressure int                 `yaml:",omitempty" range:"-20,20"`
	Anchors  *[OnCourt]placeForm `yaml:",omitempty"`
	holderForm
}

type freeThrowForm struct {
	Shooter placeForm
	Offense [OnCourt - 1]placeForm
	Defense [OnCourt]placeForm
}

type playerForm struct {
	Player
	holderForm
}

// modeForm is one way to play an Action. With When it is a reaction.
type modeForm struct {
	Side  string    `yaml:",omitempty" oneof:"offense,defense,either"`
	Free  bool      `yaml:",omitempty"`
	Needs needsForm `yaml:",omitempty,flow"`
	whenForm
	Effects   yamlfile.List[effectForm]   `yaml:",omitempty"`
	Modifiers yamlfile.List[modifierForm] `yaml:",omitempty"`
	Triggers  yamlfile.List[triggerForm]  `yaml:",omitempty"`
}

type fundamentalForm struct {
	Text    string `yaml:",omitempty"`
	Picture string `yaml:",omitempty"`
	modeForm
	Modes yamlfile.Map[modeForm] `yaml:",omitempty,rows"`
}

// needsForm holds the keys of Needs and those of a condition in one map.
type needsForm struct {
	plain Needs
	more  *block.Condition
}

// aboutTheBall counts the first of needKeys, which are a condition's too. With "who" they are read as that.
const aboutTheBall = 3

var needKeys = []string{"min_distance", "max_distance", "guarded", "teammate_min_distance", "teammate_reaches_rim", "defender_within", "defender_off_ball", "or_beaten_defender"}

func (n needsForm) MarshalFile() any {
	if n.more == nil {
		return n.plain
	}
	return append(yamlfile.Pairs(n.plain), n.more.MarshalFile().(yamlfile.Map[any])...)
}

func (n *needsForm) UnmarshalFile(value yamlfile.Value) error {
	keys, more := needKeys, new(block.Condition)
	if suggest.Index("who", value.Keys()) >= 0 {
		keys = keys[aboutTheBall:]
	}
	plain, rest := value.Part(keys)
	if err := cmp.Or(plain.Decode(&n.plain), more.Read(rest, keys...)); err != nil || more.IsEmpty() {
		return err
	}
	n.more = more
	return nil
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
