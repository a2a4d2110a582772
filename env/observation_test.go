package env_test

import (
	"math"
	"os"
	"reflect"
	"slices"
	"testing"

	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// tensors returns the four named tensors and then the flat one, written over rubbish.
func tensors(encoder *env.Encoder, specs []env.Spec, view *game.View) [][]float32 {
	var all [][]float32
	for _, spec := range specs {
		all = append(all, slices.Repeat([]float32{-99}, spec.Size()))
	}
	encoder.Named(view, &env.Observation{Court: all[0], Players: all[1], Hand: all[2], Clock: all[3]})
	encoder.Flat(view, all[4])
	return all
}

func allSpecs(encoder *env.Encoder) []env.Spec { return append(encoder.Specs(), encoder.FlatSpec()) }

func TestARedealChangesNothingThatASeatSees(t *testing.T) {
	r, stream := mini(), rng.Stream(1)
	encoder := env.NewEncoder(r)
	specs := allSpecs(encoder)
	sight := func(g *game.Game, seat int) []any {
		view := g.View(seat)
		return []any{slices.Concat(tensors(encoder, specs, &view)...), view.Legal(nil), view.String(), g.History(seat)}
	}
	redealt, otherReads := map[game.Phase]int{}, 0
	for seed := range uint64(3) {
		for g := game.NewRecorded(r, seed); ; {
			for seat := range 2 {
				view, twin := g.View(seat), g.Clone()
				twin.State = view.Deal(stream.Uint64()).State
				if !reflect.DeepEqual(sight(g, seat), sight(twin, seat)) {
					t.Fatalf("seat %d can tell a redeal of\n%s", seat, view)
				}
				if twin.Hands != g.Hands {
					redealt[g.Phase]++
				}
				if twin.Read != g.Read {
					otherReads++
				}
			}
			if g.Over() {
				break
			}
			if err := g.Step(pick(&stream, g.Legal(nil))); err != nil {
				t.Fatal(err)
			}
		}
	}
	if len(redealt) != int(game.PhaseOver)+1 || otherReads == 0 {
		t.Errorf("redeals by phase: %v, with %d other Reads; want some of each", redealt, otherReads)
	}
}

func TestTheEnvShowsTheMoversView(t *testing.T) {
	for name, options := range bothForms {
		e := ok(env.New(mini(), options))
		specs, named := allSpecs(e.Encoder()), e.Encoder().NewObservation()
		ok(e.Reset(2))
		play(e, 2, func(step *env.Step) {
			e.Observe(named)
			e.Observe(&env.Observation{})
			view := e.View(step.Seat)
			got := [][]float32{named.Court, named.Players, named.Hand, named.Clock, step.Obs}
			if !slices.EqualFunc(got, tensors(e.Encoder(), specs, view), slices.Equal) || e.Render() != view.String() {
				t.Fatalf("%s: the Env shows something else than\n%s", name, view)
			}
		})
	}
}

func TestTensorsStayWithinTheirBounds(t *testing.T) {
	const best = "{speed: 10, finishing: 10, shooting: 10, passing: 10, defense: 10, rebounding: 10, stamina: 10}"
	const worst = "{speed: 1, finishing: 0, shooting: 0, passing: 0, defense: 0, rebounding: 0, stamina: 0}"
	const stars = "players: {Point Guard: " + best + ", Center: " + best + ", Small Forward: " + worst + "}\n"
	rulesets := map[string]*rules.Ruleset{
		"mini": mini(),
		"large": variant(stars + `core: {shot_clock: 60, timeouts: 20, hand_size: 32, bonus_fouls: 100}
periods: {seconds: 2, overtime_seconds: 30}
shots: {points: [4, 4, 4, 4, 4, 4, 4], open: [0, 0, 0, 0, 0, 0, 0], contested: [0, 0, 0, 0, 0, 0, 0], foul_up_to: [20, 20, 0, 0, 20, 0, 20]}
rolls: {steal: {number: 0, foul_up_to: 0}, screen: {number: 0}, rebound: {per_hex: 20, defense_bonus: -20}, run: {break_factor: 4}}
offenses: {Post: {pace: 20, rebounds: 20}}
cards: {Block: {copies: 90}}`),
		"small": variant(stars + `core: {shot_clock: 1, timeouts: 0, hand_size: 1, bonus_fouls: 0}
rolls: {pass: {number: 40}, rebound: {per_hex: -20}, stamina: {effort: 40, fast_break: 40}}
statuses: {tired_penalty: 20, tired_run_penalty: 14}
teams: {away: {roster: [Center, Point Guard, Small Forward, Bench Big, Bench Wing]}}
cards: null`),
	}
	positions := []string{
		"ball: 1",
		"{period: 2, home: {score: 100000, fouls: 1000}}",
		"period: 3",
		`{break_clock: 20, home: {hexes: [[0, 0], [0, 16], [14, 0], [14, 8], [1, 1]], tired: [1], hot: [1, 4], cold: [1]},
		  away: {hexes: [[14, 16], [0, 2], [0, 14], [0, 8], [13, 7]], beaten: [1, 2, 3, 4, 5]}}`,
	}
	for name, r := range rulesets {
		e := ok(env.New(r, env.Options{}))
		specs, lookahead := allSpecs(e.Encoder()), ok(env.NewObserver(r, lookaheadVersion))
		for seed := range uint64(3 * len(positions)) {
			ok(e.ResetTo([]byte(positions[int(seed)%len(positions)]), seed))
			play(e, seed, func(*env.Step) {
				for seat := range 2 {
					checkLookaheadBounds(t, lookahead, e.View(seat))
					for i, values := range tensors(e.Encoder(), specs, e.View(seat)) {
						spec := &specs[i]
						if at := slices.IndexFunc(values, func(v float32) bool { return !(v >= spec.Low && v <= spec.High) }); at >= 0 {
							t.Fatalf("%s: %s[%d] is %v in\n%s", name, spec.Name, at, values[at], e.View(seat))
						}
					}
				}
			})
		}
	}
}

func TestBothSeatsSeeTheSameSituationAlike(t *testing.T) {
	e := ok(env.New(mini(), env.Options{}))
	specs := allSpecs(e.Encoder())
	const attackers, defenders = "{score: 7, hand: [Outlet], tired: [2], timeouts: 1}", "{fouls: 5, hand: [Block], discard: [Slash], defense: Press}"
	see := func(position string, seat int) []float32 {
		ok(e.ResetTo([]byte(position), 1))
		return slices.Concat(tensors(e.Encoder(), specs, e.View(seat))...)
	}
	for seat := range 2 {
		if !slices.Equal(see("{read: Block, home: "+attackers+", away: "+defenders+"}", seat),
			see("{read: Block, possession: away, away: "+attackers+", home: "+defenders+"}", 1-seat)) {
			t.Errorf("seat %d sees its part differently from the other seat", seat)
		}
	}
}

func TestFeaturesMeanWhatTheirNamesSay(t *testing.T) {
	r := ok(rules.Load("game/testdata/pinned.yaml"))
	e := ok(env.New(r, env.Options{}))
	ok(e.ResetTo(ok(os.ReadFile("game/testdata/position0.yaml")), 1))
	specs := allSpecs(e.Encoder())
	home := tensors(e.Encoder(), specs, e.View(0))
	feature := func(tensor int, name string) int {
		return slices.IndexFunc(specs[tensor].Features, func(f env.Feature) bool { return f.Name == name })
	}
	check := func(what string, got float32, want float64) {
		if math.Abs(float64(got)-want) > 1e-6 {
			t.Errorf("%s is %v, want %v", what, got, want)
		}
	}
	// The holder, Guarded by the center at distance 2, needs 13 + 3 - 3 (shooting) - 2 (Hot) - 2 (Rhythm) = 9.
	// One time in 20 the shot is fouled, and a Free Throw needs 8 - 3 - 2 = 3.
	const shot = 2 * (0.95*0.6 + 0.05*0.9)
	for name, want := range map[string]float64{
		"clock.phase[offense]": 1, "clock.attacking": 0, "clock.break_clock": 0.4, "clock.actions_left[2]": 1, "clock.lead": 0.1,
		"clock.game_left": 9.0 / 192, "clock.timeouts[rival]": 1.5, "clock.bonus[own]": 1, "clock.bonus[rival]": 0, "clock.pace": 0.8,
		"clock.hand_size[own]": 0.25, "clock.read_down": 1, "ball.band[2]": 1, "ball.shot": shot, "ball.defenders_back": 0.2,
		"attacker[2].ball": 1, "attacker[2].touch": 1, "attacker[5].touch": -1, "attacker[1].pass_risk": 0.3, "defender[1].beaten": 1,
		"defender[2].tired": 1, "defender[5].to_ball": 0.25, "own_defense[2-3 Zone]": 1,
		"rival_offense[Post]": 1, "hand[Block]": 0.5, "rival_discard[Block]": 0, "fielded[1]": 0, "fielded[8]": 1,
	} {
		check(name, home[4][feature(4, name)], want)
	}
	// Home defends, so it sees the holder's (12,8) as (2,8), and its own Beaten (11,7) as (3,9).
	for name, at := range map[string][2]int{"ball": {2, 8}, "rival": {2, 8}, "own": {3, 9}, "beaten": {3, 9}, "guarded": {2, 8}} {
		check("court "+name, home[0][(feature(0, name)*hex.Rows+at[1])*hex.Columns+at[0]], 1)
	}
	holder := home[1][(rules.OnCourt+1)*len(specs[1].Features):]
	for name, want := range map[string]float64{"ball": 1, "hot": 1, "column": 2.0 / 14, "shooting": 0.3, "shot": shot / 4} {
		check("the holder's "+name, holder[feature(1, name)], want)
	}
	for name, want := range map[string]float64{"hand": 1, "deck": 0, "discard": 2, "rival_unseen": 3, "rival_discard": 0, "read": 1} {
		check("Block in "+name, home[2][feature(2, name)*len(r.Cards)+ok(r.CardIndex("Block"))], want)
	}
	check("the clock tensor's lead", home[3][feature(3, "lead")], 0.1)
}
