package policy

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

func lookaheadCheckpoint() *Checkpoint {
	r, encoder := must(rules.Load("mini")), 1
	observer := must(env.NewObserver(r, encoder))
	network := must(NewNetwork(Shape{
		Kind: "lookahead", Encoder: encoder, Inputs: observer.Obs.Size(), Hidden: []int{8}, RowInputs: observer.Row.Size(), RowHidden: 7,
	}))
	randomize(network.Params)
	return &Checkpoint{Network: network, Rules: r}
}

// eachPosition visits those of some random games, the last ones too.
func eachPosition(r *rules.Ruleset, games uint64, visit func(*game.Game)) {
	stream := rng.Stream(1)
	for seed := range games {
		g := game.New(r, seed)
		for visit(g); !g.Over(); visit(g) {
			legal := g.Legal(nil)
			must(0, g.Step(legal[stream.IntN(len(legal))]))
		}
	}
}

// disguise renames every card, player and Scheme, and lists them backwards. It returns each old name's new one.
func disguise(r *rules.Ruleset) (*rules.Ruleset, map[string]string) {
	var file yaml.Node
	must(0, yaml.Unmarshal(r.YAML(), &file))
	names := map[string]string{}
	for section := range slices.Chunk(file.Content[0].Content, 2) {
		if slices.Contains([]string{"players", "offenses", "defenses", "fundamentals", "cards"}, section[0].Value) {
			entries := slices.Collect(slices.Chunk(section[1].Content, 2))
			slices.Reverse(entries)
			for _, entry := range entries {
				name := fmt.Sprint("Thing ", len(names))
				names[entry[0].Value], entry[0].Value = name, name
			}
			section[1].Content = slices.Concat(entries...)
		}
	}
	return must(rules.Parse("disguised", must(yaml.Marshal(&file)))), names
}

// oddsByMeaning tells actions apart by their kind, their target and the name of what they use.
func oddsByMeaning(m *Model, v *game.View, rename func(string) string) map[string]float64 {
	odds, total, logits := map[string]float64{}, 0.0, m.Evaluate(v).Logits
	for _, index := range v.Legal(nil) {
		action, name := m.Rules.Actions[index], ""
		switch action.Kind {
		case rules.Play:
			name = m.Rules.Cards[action.Card].Name
		case rules.Substitute:
			name = m.Rules.Teams[v.Seat].Roster[action.Choice].Name
		case rules.SetOffense:
			name = m.Rules.Offenses[action.Choice].Name
		case rules.SetDefense:
			name = m.Rules.Defenses[action.Choice].Name
		}
		weight := math.Exp(float64(logits[index] - slices.Max(logits)))
		odds[fmt.Sprint(action.Kind, action.Target, rename(name))], total = weight, total+weight
	}
	for meaning := range odds {
		odds[meaning] /= total
	}
	return odds
}

func TestNamesAndOrderChangeNoOdds(t *testing.T) {
	c := lookaheadCheckpoint()
	other, names := disguise(c.Rules)
	if warning, err := c.Fit(other); warning != "" || err != nil {
		t.Fatalf("got %q and %v", warning, err)
	}
	var pairs []string
	for name, changed := range names {
		pairs = append(pairs, strconv.Quote(name), strconv.Quote(changed))
	}
	model, disguised, translate := must(NewModel(c.Network, c.Rules)), must(NewModel(c.Network, other)), strings.NewReplacer(pairs...)
	phases, widest := map[game.Phase]bool{}, 0.0
	eachPosition(c.Rules, 3, func(g *game.Game) {
		view := g.View(int(g.Mover))
		twin := must(game.DecodeView(other, []byte(translate.Replace(string(must(view.MarshalJSON()))))))
		want := oddsByMeaning(model, &view, func(name string) string { return cmp.Or(names[name], name) })
		got := oddsByMeaning(disguised, twin, func(name string) string { return name })
		for meaning, p := range want {
			if q, found := got[meaning]; !found || len(got) != len(want) || math.Abs(p-q) > 1e-12 {
				t.Fatalf("%s has odds %v, and %v in disguise, in\n%s", meaning, p, q, view)
			}
			widest = max(widest, p-1/float64(len(want)))
		}
		phases[g.Phase] = true
	})
	if len(phases) != int(game.PhaseOver)+1 || widest < 0.3 {
		t.Errorf("saw phases %v, and odds at most %v above even", phases, widest)
	}
}

func TestARedealChangesNoLogit(t *testing.T) {
	c, stream, otherHands, otherReads := lookaheadCheckpoint(), rng.Stream(2), 0, 0
	model := must(NewModel(c.Network, c.Rules))
	eachPosition(c.Rules, 4, func(g *game.Game) {
		for seat := range 2 {
			view := g.View(seat)
			dealt := view.Deal(stream.Uint64())
			twin := dealt.View(seat)
			if got, want := model.Evaluate(&twin), model.Evaluate(&view); !slices.Equal(got.Logits, want.Logits) || got.Value != want.Value {
				t.Fatalf("seat %d can tell a redeal of\n%s", seat, view)
			}
			if dealt.Hands != g.Hands {
				otherHands++
			}
			if dealt.Read != g.Read {
				otherReads++
			}
		}
	})
	if otherHands == 0 || otherReads == 0 {
		t.Errorf("dealt %d other hands and %d other Reads; want some of each", otherHands, otherReads)
	}
}

func TestAnActionsLogitDoesNotDependOnTheOthersOffered(t *testing.T) {
	c := lookaheadCheckpoint()
	model := must(NewModel(c.Network, c.Rules))
	scorer := model.NewScorer()
	eachPosition(c.Rules, 2, func(g *game.Game) {
		view := g.View(int(g.Mover))
		all := model.Evaluate(&view).Logits
		for _, action := range view.Legal(nil) {
			if alone := scorer.Logits(&view, []int{action})[0]; alone != all[action] {
				t.Fatalf("%s has logit %v alone and %v among the others", c.Rules.Actions[action].Name, alone, all[action])
			}
		}
	})
}

// misshapen has a good checksum and a shape that is wrong.
type misshapen struct {
	data    []byte
	refusal string
}

func misshapenCheckpoints() (list []misshapen) {
	add := func(refusal string, c *Checkpoint, change func(*Shape)) {
		file, shape := must(format.Decode(must(c.Encode()))), c.Network.Shape
		change(&shape)
		delete(file.Metadata, "sha256")
		file.Metadata["shape"], file.Metadata["encoder"] = string(must(json.Marshal(shape))), strconv.Itoa(shape.Encoder)
		list = append(list, misshapen{must(format.Encode(file)), refusal})
	}
	lookahead, flat := lookaheadCheckpoint(), sampleCheckpoint()
	add("upgrade", lookahead, func(s *Shape) { s.Kind = "transformer" })
	add("upgrade", lookahead, func(s *Shape) { s.Encoder = -1 })
	add("cannot have encoder version 0", lookahead, func(s *Shape) { s.Encoder = 0 })
	add("cannot have encoder", lookahead, func(s *Shape) { s.Kind, s.Actions = "", 5 })
	add("does not fit", lookahead, func(s *Shape) { s.RowInputs++ })
	add("does not fit", lookahead, func(s *Shape) { s.Actions = 5 })
	add("of shape", lookahead, func(s *Shape) { s.RowHidden++ })
	for _, width := range []int{0, -1, math.MaxInt, math.MinInt} {
		add("width", lookahead, func(s *Shape) { s.RowHidden = width })
		add("width", lookahead, func(s *Shape) { s.RowInputs = width })
	}
	add("cannot have encoder", flat, func(s *Shape) { s.Encoder = lookahead.Network.Shape.Encoder })
	add("row layer", flat, func(s *Shape) { s.RowHidden = 7 })
	add("does not fit", flat, func(s *Shape) { s.RowInputs = 7 })
	add("width", flat, func(s *Shape) { s.Kind = "lookahead" })
	return list
}

func TestAForeignOrAbsurdShapeIsRefused(t *testing.T) {
	for i, file := range misshapenCheckpoints() {
		if _, err := Decode(file.data); !refused(err, file.refusal) {
			t.Errorf("case %d: got %v, want %q", i, err, file.refusal)
		}
	}
}

// A View that a frontend wrote is refused, or gives numbers.
func FuzzLookaheadView(f *testing.F) {
	c, seen := lookaheadCheckpoint(), map[game.Phase]bool{}
	model := must(NewModel(c.Network, c.Rules))
	eachPosition(c.Rules, 2, func(g *game.Game) {
		for seat := 0; seat < 2 && !seen[g.Phase]; seat++ {
			f.Add(must(g.View(seat).MarshalJSON()))
		}
		seen[g.Phase] = true
	})
	f.Fuzz(func(t *testing.T, data []byte) {
		if view, err := game.DecodeView(c.Rules, data); err == nil {
			if _, err := json.Marshal(model.Evaluate(view)); err != nil {
				t.Fatal(err)
			}
		}
	})
}

func TestTheFlatOnlyMethodsNameWhatToUse(t *testing.T) {
	network := lookaheadCheckpoint().Network
	e := NewEvaluator(network, 1)
	for _, call := range []func(){func() { e.Logits(0, []int{0}) }, func() { e.Masked(make([]float32, network.Shape.Inputs), nil) }} {
		func() {
			defer func() {
				if message := fmt.Sprint(recover()); !strings.Contains(message, "NewModel") {
					t.Errorf("got %s", message)
				}
			}()
			call()
		}()
	}
}
