package protocol_test

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/protocol"
	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestABotDecidesThroughJSONAsItActs(t *testing.T) {
	r := rules.Standard()
	for name, neural := range map[string]bool{"scripted,timeouts=random": false, "easy": true, "hard,search=2,cards=never": true} {
		bot, g := must(spec.Load(name, r)), game.New(r, 3)
		var turn agents.Turn
		for number := range 150 {
			turn.Prepare(g, math.MaxUint64, number)
			want := must(bot.New().Act(&turn))
			got := must(protocol.Decide(bot, r, must(json.Marshal(protocol.NewRequest(&turn, env.NewEncoder(r))))))
			var total float64
			for _, p := range got.Probabilities {
				total += float64(p)
			}
			if got.Action != r.Actions[want].Name || (got.WinChance != nil) != neural || (got.Probabilities != nil) != neural ||
				neural && (math.Abs(total-1) > 1e-4 || got.Probabilities[got.Action] == 0 || len(got.Probabilities) != len(turn.Legal)) {
				t.Fatalf("%s, decision %d: got %+v, want %s", name, number, got, r.Actions[want].Name)
			}
			must(0, g.Step(want))
		}
	}
}

func TestSeedsAreWrittenAsStrings(t *testing.T) {
	var turn agents.Turn
	turn.Prepare(game.New(rules.Standard(), 1), 7, 0)
	if text := string(must(json.Marshal(protocol.NewRequest(&turn, nil)))); !strings.Contains(text, `"game_seed":"7"`) || strings.Contains(text, `"obs"`) {
		t.Error(text)
	}
}

func TestLegalNarrowsTheChoice(t *testing.T) {
	r := rules.Standard()
	g := game.New(r, 1)
	only := r.Actions[g.Legal(nil)[1]].Name
	request := fmt.Sprintf(`{"view": %s, "legal": [%q], "seed": 4}`, must(json.Marshal(g.View(int(g.Mover)))), strings.ToUpper(only))
	if got := must(protocol.Decide(agents.Scripted(), r, []byte(request))); got.Action != only {
		t.Errorf("got %s, want %s", got.Action, only)
	}
}

func TestMistakenRequests(t *testing.T) {
	r := rules.Standard()
	g := game.New(r, 1)
	view := string(must(json.Marshal(g.View(int(g.Mover)))))
	for request, want := range map[string]string{
		``:                                    "not valid JSON",
		`[]`:                                  "has no view",
		view:                                  "has no view",
		`{"view": 3}`:                         "has no view",
		`{"view": {}}`:                        "seat",
		`{"view": ` + view + `, "legal": 3}`:  `"legal" cannot hold a JSON number`,
		`{"view": ` + view + `, "legal": []}`: "legal lists 0 actions",
		`{"view": ` + view + `, "legal": ["call:break"]}`:                      "not legal in this view",
		`{"view": ` + view + `, "seed": -1}`:                                   "not a whole number",
		`{"view": ` + string(must(json.Marshal(g.View(1-int(g.Mover))))) + `}`: "is to move",
		strings.Repeat(" ", 2<<20):                                             "at most 1 MiB",
	} {
		if _, err := protocol.Decide(agents.Random(), r, []byte(request)); !badinput.Is(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60s: got %v, want %q", request, err, want)
		}
	}
}
