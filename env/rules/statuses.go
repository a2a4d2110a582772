package rules

import (
	"strconv"
	"strings"

	"github.com/halfcourt-rl/halfcourt/internal/block"
	"github.com/halfcourt-rl/halfcourt/internal/yamlfile"
)

// Status is a set of a player's Statuses.
type Status uint8

// The Statuses of a player.
const (
	Tired Status = 1 << iota
	Cold
	Hot
	Beaten
)

// Modifiers are what a set of Statuses does to a player.
type Modifiers struct {
	// Penalty, from 0 to 20, is taken off the player's rolls and defense.
	Penalty int8
	// Shot is added to the player's shots and Free Throws, and Run to runs.
	Shot, Run int8
	// AfterTimeout holds those of the Statuses that a Timeout leaves.
	AfterTimeout Status
}

// statusKinds is in the order of the bits of a Status. The engine, the odds and the file forms all follow it.
var statusKinds = []struct {
	name      string
	modifiers func(s Statuses) Modifiers
}{
	{"Tired", func(s Statuses) Modifiers {
		return Modifiers{Penalty: int8(s.TiredPenalty), Run: int8(-s.TiredRunPenalty)}
	}},
	{"Cold", func(s Statuses) Modifiers { return Modifiers{Shot: int8(-s.ColdPenalty)} }},
	{"Hot", func(s Statuses) Modifiers { return Modifiers{Shot: int8(s.HotBonus), AfterTimeout: Hot} }},
	{"Beaten", func(Statuses) Modifiers { return Modifiers{} }}, // The engine leaves a Beaten defender out of the play.
}

// AllStatuses returns the set of every Status. No other set is a larger number.
func AllStatuses() Status { return 1<<len(statusKinds) - 1 }

// Modifiers returns what a set of Statuses does under the ruleset. The caller must not change them.
func (r *Ruleset) Modifiers(s Status) *Modifiers { return &r.modifiers[s] }

func (c compiler) statuses() error {
	c.rules.modifiers = new([256]Modifiers)
	for bit, kind := range statusKinds {
		own := kind.modifiers(c.rules.Statuses)
		for others, m := range c.rules.modifiers[:1<<bit] {
			c.rules.modifiers[1<<bit+others] = Modifiers{min(m.Penalty+own.Penalty, 20), m.Shot + own.Shot, m.Run + own.Run, m.AfterTimeout | own.AfterTimeout}
		}
	}
	return nil
}

// Names lists the Statuses of a set, as a player reads them.
func (s Status) Names() (names []string) {
	for bit, kind := range statusKinds {
		if s>>bit&1 != 0 {
			names = append(names, kind.name)
		}
	}
	return names
}

// Words is Names in lower case, as files are written.
func (s Status) Words() []string {
	return strings.Fields(strings.ToLower(strings.Join(s.Names(), " ")))
}

// StatusNames lists every Status of the ruleset: the built-in ones, and then the designer's own.
// Bit i of a game.Player's Statuses stands for name i.
func (r *Ruleset) StatusNames() []string {
	return append(AllStatuses().Names(), r.form.CustomStatuses.Names()...)
}

// statusSet looks up some Statuses, and writes their list back in one spelling and order.
func (c compiler) statusSet(keyPath []string, written *yamlfile.List[string]) (set uint32, names []string, err error) {
	all := c.rules.StatusNames()
	for i, name := range *written {
		bit, err := lookUp("Status", name, append(AllStatuses().Words(), all[block.BuiltInStatuses:]...))
		if err != nil {
			return 0, nil, c.doc.Errorf(under(keyPath, strconv.Itoa(i)), "%v", err)
		}
		set |= 1 << bit
	}
	*written = nil
	for bit, name := range all {
		if set>>bit&1 == 0 {
			continue
		}
		if names = append(names, name); bit < block.BuiltInStatuses {
			name = strings.ToLower(name)
		}
		*written = append(*written, name)
	}
	return set, names, nil
}
