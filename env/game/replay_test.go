package game_test

import (
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

func randomReplay(r *rules.Ruleset, seed uint64) (*game.Replay, *game.Game) {
	replay := &game.Replay{Rules: r, Seed: seed, Bots: [2]string{`<a> "007"`, "é\n"}}
	g, stream := game.NewRecorded(r, seed), rng.Stream(seed)
	for !g.Over() {
		legal := g.Legal(nil)
		replay.Actions = append(replay.Actions, legal[stream.IntN(len(legal))])
		_ = g.Step(replay.Actions[len(replay.Actions)-1])
	}
	return replay, g
}

func encoded(t *testing.T, replay *game.Replay) string {
	t.Helper()
	data, err := replay.Encode()
	must(t, err)
	return string(data)
}

func TestReplayComesBackAsItWasSaved(t *testing.T) {
	replay, original := randomReplay(rules.Standard(), 1<<64-1)
	text := encoded(t, replay)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	must(t, err)
	for name, saved := range map[string]string{"plain": text, "BOM and CRLF": "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"), "UTF-16": utf16} {
		opened, err := game.DecodeReplay([]byte(saved))
		must(t, err)
		g, err := opened.Play()
		must(t, err)
		if opened.Bots != replay.Bots || g.State != original.State || !slices.Equal(g.Events(), original.Events()) {
			t.Errorf("%s: the replay gives another game", name)
		}
	}
}

func TestForfeitedGamesReplay(t *testing.T) {
	whole, _ := randomReplay(rules.Standard(), 2)
	for _, steps := range []int{0, 9} {
		replay := *whole
		replay.Actions, replay.Forfeit = whole.Actions[:steps], "no answer"
		opened, err := game.DecodeReplay([]byte(encoded(t, &replay)))
		must(t, err)
		if opened.Forfeit != "no answer" || len(opened.Actions) != steps {
			t.Errorf("after %d steps: got %d steps and forfeit %q", steps, len(opened.Actions), opened.Forfeit)
		}
	}
}

func TestAlteredReplaysAreRefused(t *testing.T) {
	replay, _ := randomReplay(rules.Standard(), 3)
	text := encoded(t, replay)
	altered := func(change func(file map[string]any, steps []any)) string {
		var file map[string]any
		must(t, json.Unmarshal([]byte(text), &file))
		change(file, file["steps"].([]any))
		data, err := json.Marshal(file)
		must(t, err)
		return string(data)
	}
	with := func(key string, value any) string {
		return altered(func(file map[string]any, _ []any) { file[key] = value })
	}
	withStep := func(number int, key string, value any) string {
		return altered(func(_ map[string]any, steps []any) { steps[number-1].(map[string]any)[key] = value })
	}
	last := len(replay.Actions)
	for _, c := range [][2]string{
		{withStep(7, "check", "00000000"), "diverges at step 7 "},
		{withStep(8, "action", "Shoooot"), `step 8 ("Shoooot")`},
		{withStep(9, "seat", 5), "not seat 5"},
		{with("seed", "4"), "diverges at step 1 "},
		{strings.Replace(text, "shot_clock: 8", "shot_clock: 9", 1), "diverges at step 1 "},
		{altered(func(file map[string]any, steps []any) { file["steps"] = steps[:20] }), "stops after step 20"},
		{altered(func(file map[string]any, steps []any) { file["steps"] = append(steps, steps[0]) }), fmt.Sprintf("diverges at step %d ", last+1)},
		{with("forfeit", "late"), "the game was over"},
		{with("version", 2), "upgrade"},
		{with("engine", 99), "engine version 99"},
		{with("steps", "none"), "altered"},
		{with("ruleset", "colour: red"), "colour"},
		{text[:len(text)/2], "cut off"},
		{"", "not a Halfcourt replay"},
		{strings.Repeat("[", 1e5), "not a Halfcourt replay"},
		{strings.Repeat("{},", 2e6), "at most"},
		{strings.Repeat(" ", game.MaxReplaySize+1), "at most 16 MiB"},
	} {
		if _, err := game.DecodeReplay([]byte(c[0])); !badinput.Is(err) || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("got %v, want bad input with %q", err, c[1])
		}
	}
}

func TestStoredReplayOpens(t *testing.T) {
	data, err := os.ReadFile("testdata/replay0.json")
	must(t, err)
	replay, err := game.DecodeReplay(data)
	must(t, err)
	g, err := replay.Play()
	must(t, err)
	if got, want := []any{replay.Bots, g.Teams[0].Score, g.Teams[1].Score}, []any{[2]string{"scripted", "random"}, int32(2), int32(6)}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

type foreseeingDice struct {
	from   game.State
	rolled int
}

func (d *foreseeingDice) Roll(roll game.Roll) int {
	d.rolled++
	return d.from.Face(d.rolled-1, roll)
}

func TestFaceForetellsTheDice(t *testing.T) {
	replay, original := randomReplay(rules.Standard(), 4)
	g := game.NewRecorded(replay.Rules, replay.Seed)
	g.Dice = &foreseeingDice{from: g.State}
	for _, action := range replay.Actions {
		must(t, g.Step(action))
	}
	if !slices.Equal(g.Events(), original.Events()) {
		t.Error("the foretold faces give another game")
	}
}
