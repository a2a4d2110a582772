package env_test

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

var update = flag.Bool("update", false, "rewrite docs/spec.md")

const specOpening = `# Observations and actions

This is the spec for the ` + "`standard`" + ` ruleset. ` + "`go test ./env -update`" + ` writes it from the code.
Sizes change with a ruleset's cards, Schemes and rosters; ` + "`Encoder.FlatSpec`, `Encoder.Specs` and `Ruleset.Actions`" + ` give them for any.
The last two tensors are encoder version 1, which the lookahead network reads, and have one size under every ruleset. The others are version %d.

Tensors are float32, row-major, and made from one seat's View. "Own" is that viewer's side. Indexes count from 0, and slots
from 1. Chances and expected points leave out the face-down Read.
`

var tensorNotes = map[string]string{
	"flat": "`Step.Obs`, which the default network reads. Hexes are as the offense sees them. " +
		"An index such as `9 + 4i` is for the i-th of the bracketed names, counted from 0.",
	"court":   "Plane, row, column. The viewer attacks to the right. Cells whose row + column is odd are not hexes and hold 0.",
	"players": "Side (own, then rival), slot, feature.",
	"hand":    "Row, kind of Action. The columns are the Fundamentals and cards in the order of the action table.",
	"clock":   "The `clock.` features of the flat observation at the same indexes, then these.",
	"state": "From `NewObserver(r, 1)`. `next` is the board on which the offense will next act: in the defense's phase, after the Scheme's step. " +
		"`mate` lists the holder's teammates from the basket out, and `marker` the defenders from the ball out. `team.mean` is over the five on court. " +
		"`cards[own]` is the hand, and `cards[rival]` the rival's expected hand; each stops at 4.",
	"row": "One for each legal action. `change` is twice the step from `next` to the board that the action leads to, if the offense's rolls succeed, " +
		"a steal fails and the defenders take their Scheme's step. For a reset that board is the Half-Court set-up, and for a Scheme the step is between two set-ups. " +
		"`gain` is a substitute less the player who leaves, and `scheme` a new Scheme less the present one. All three stop at ±4.",
}

func TestSpecPageMatchesTheCode(t *testing.T) {
	const path = "../docs/spec.md"
	r := rules.Standard()
	encoder := env.NewEncoder(r)
	lookahead := ok(env.NewObserver(r, lookaheadVersion))
	specs := slices.Concat([]env.Spec{encoder.FlatSpec()}, encoder.Specs(), []env.Spec{lookahead.Obs, lookahead.Row})
	var page strings.Builder
	fmt.Fprintf(&page, specOpening+"\n| tensor | shape | low | high |\n| --- | --- | --- | --- |\n", env.EncoderVersion)
	for _, spec := range specs {
		fmt.Fprintf(&page, "| `%s` | %s | %v | %v |\n", spec.Name, strings.ReplaceAll(strings.Trim(fmt.Sprint(spec.Shape), "[]"), " ", " x "), spec.Low, spec.High)
	}
	for _, spec := range specs {
		if len(spec.Features) != spec.Shape[spec.Axis] {
			t.Errorf("%s names %d features on an axis of %d", spec.Name, len(spec.Features), spec.Shape[spec.Axis])
		}
		first := 0
		for spec.Name == "clock" && specs[0].Features[first].Name == "clock."+spec.Features[first].Name {
			first++
		}
		fmt.Fprintf(&page, "\n## `%s`\n\n%s\n\n| index | feature | meaning |\n| --- | --- | --- |\n", spec.Name, tensorNotes[spec.Name])
		writeRows(&page, spec.Features, first, regexp.MustCompile(`^(.*\[)(.*)(\].*)$`))
	}
	fmt.Fprintf(&page, "\n## Actions\n\nThere are %d. [rules.md](rules.md) tells what each does and when it is legal.\n\n", len(r.Actions))
	page.WriteString("| index | name | meaning |\n| --- | --- | --- |\n")
	writeRows(&page, actionFeatures(r), 0, regexp.MustCompile(`^(offense:|defense:|substitute:|[A-Z].*:)(.*)()$`))

	if *update {
		ok(0, os.WriteFile(path, []byte(page.String()), 0o644))
	}
	if string(ok(os.ReadFile(path))) != page.String() {
		t.Errorf("%s is out of date; run go test ./env -update, and put any change to a released feature in a new version", path)
	}
}

func actionFeatures(r *rules.Ruleset) (list []env.Feature) {
	targets := [...]string{rules.TargetTeammate: ", by the teammate's slot", rules.TargetDefender: ", by the defender's slot", rules.TargetDirection: ", by direction; the basket lies east"}
	meanings := [...]string{
		rules.CallBreak: "call a Fast Break", rules.CallReset: "reset to Half-Court Offense", rules.CallTimeout: "call a Timeout",
		rules.Substitute: "by slot, then by the roster place of the player who comes on",
		rules.SetOffense: "change the Offensive Scheme", rules.SetDefense: "change the Defensive Scheme",
		rules.Reshuffle: "shuffle the discards into the deck", rules.Draw: "draw up to a full hand",
		rules.Redraw: "after a Timeout, shuffle the hand into the deck and draw a new one", rules.Done: "end the upkeep",
	}
	for _, action := range r.Actions {
		meaning := meanings[action.Kind]
		if card := &r.Cards[action.Card]; action.Kind == rules.Play {
			meaning = map[bool]string{false: "offensive", true: "defensive"}[card.Defensive] +
				map[bool]string{false: " card", true: " Fundamental"}[card.Fundamental] + targets[card.Target]
		}
		list = append(list, env.Feature{Name: action.Name, Meaning: meaning})
	}
	return list
}

// family is the features whose names differ only in one label.
type family struct {
	before, after, meaning string
	labels                 []string
	indexes                []int
}

// writeRows writes a row for each family. The pattern splits a name into its label and what surrounds that.
func writeRows(page *strings.Builder, features []env.Feature, first int, pattern *regexp.Regexp) {
	var families []*family
	for index := first; index < len(features); index++ {
		parts := pattern.FindStringSubmatch(features[index].Name)
		if parts == nil {
			parts = []string{"", features[index].Name, "", ""}
		}
		at := slices.IndexFunc(families, func(f *family) bool { return f.before == parts[1] && f.after == parts[3] })
		if at < 0 {
			at, families = len(families), append(families, &family{before: parts[1], after: parts[3], meaning: features[index].Meaning})
		}
		families[at].labels, families[at].indexes = append(families[at].labels, parts[2]), append(families[at].indexes, index)
	}
	for _, f := range families {
		last := len(f.labels) - 1
		indexes, labels := fmt.Sprint(f.indexes[0]), strings.Join(f.labels, ", ")
		if last > 0 && f.indexes[last]-f.indexes[0] == last {
			indexes += fmt.Sprint("-", f.indexes[last])
		} else if last > 0 {
			indexes += fmt.Sprintf(" + %di", f.indexes[1]-f.indexes[0])
		}
		if last > 0 && strings.Trim(labels, "0123456789:, ") == "" {
			labels = f.labels[0] + "-" + f.labels[last]
		}
		fmt.Fprintf(page, "| %s | `%s%s%s` | %s |\n", indexes, f.before, labels, f.after, f.meaning)
	}
}
