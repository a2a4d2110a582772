// Package suite is the benchmark that researchers quote. A version fixes its rulesets, opponents, seeds and positions,
// and uses only what is frozen. The command and the C library both play it from here. docs/suite.md has the method.
package suite

import (
	"context"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"math"
	"slices"
	"strings"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/eval"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
	"github.com/halfcourt-rl/halfcourt/internal/suggest"
)

// Version changes with anything that could change a score.
const Version = 1

// The tracks.
const (
	Strength       = "strength"
	Coaching       = "coaching"
	Transfer       = "transfer"
	Exploitability = "exploitability"
)

var (
	// Tracks lists them in the order of a result.
	Tracks = []string{Strength, Coaching, Transfer, Exploitability}
	// usualTracks leaves out the one that trains.
	usualTracks = Tracks[:3]
)

const (
	// Seed is the root of all the suite's deals.
	Seed = 20270101
	// The sizes of the whole suite.
	strengthGames = 4000
	transferGames = 400
	exploitSteps  = 5_000_000
	exploitGames  = 4000
	// MinFraction leaves one pair under each transfer ruleset.
	MinFraction = 0.005
)

var strengthOpponents = []string{"random", "easy", "scripted", "hard"}

//go:embed v1
var data embed.FS

// Stage is one part of a track, under one ruleset.
type Stage struct {
	Track, Name string
	Rules       *rules.Ruleset
	// Games is the number of games, or of a coaching stage's positions.
	Games int

	opponent  string
	seed      uint64
	positions []Position
}

// Plan is what one run of the suite plays.
type Plan struct {
	Tracks []string
	// Fraction is the share of each match that is played, from its start. Coaching is always whole.
	Fraction float64
	// Stages leaves out Exploitability, which only the command can play.
	Stages []Stage
}

// NewPlan takes the names of tracks with commas between them, or none for the usual ones. exploit adds Exploitability.
func NewPlan(tracks string, exploit bool, fraction float64) (*Plan, error) {
	if !(fraction >= MinFraction && fraction <= 1) {
		return nil, badinput.Errorf("the fraction must be from %v to 1, not %v", MinFraction, fraction)
	}
	names := strings.FieldsFunc(tracks, func(r rune) bool { return r == ',' || r == ' ' })
	if len(names) == 0 {
		names = usualTracks
	}
	chosen := map[string]bool{Exploitability: exploit}
	for _, name := range names {
		which := suggest.Index(name, Tracks)
		if which < 0 {
			return nil, badinput.Errorf("unknown track %.40q; %s", name, suggest.Fix(name, Tracks))
		}
		chosen[Tracks[which]] = true
	}
	p := &Plan{Tracks: slices.DeleteFunc(slices.Clone(Tracks), func(track string) bool { return !chosen[track] }), Fraction: fraction}
	for i, add := range []func() error{p.addStrength, p.addCoaching, p.addTransfer} {
		if !chosen[usualTracks[i]] {
			continue
		}
		if err := add(); err != nil {
			return nil, err
		}
	}
	return p, nil
}

// Has reports whether the plan holds a track.
func (p *Plan) Has(track string) bool { return slices.Contains(p.Tracks, track) }

func (p *Plan) games(whole int) int { return 2 * int(math.Round(p.Fraction*float64(whole)/2)) }

// ExploitBudget returns the steps that each exploiter trains for, and the games that it then plays.
func (p *Plan) ExploitBudget() (steps, games int) {
	return p.games(exploitSteps), p.games(exploitGames)
}

func (p *Plan) addMatch(track, name string, r *rules.Ruleset, opponent string, games int) {
	p.Stages = append(p.Stages, Stage{Track: track, Name: name, Rules: r, Games: p.games(games), opponent: opponent, seed: rng.Derive(Seed, name)})
}

func (p *Plan) addStrength() error {
	for _, opponent := range strengthOpponents {
		p.addMatch(Strength, opponent, rules.Standard(), opponent, strengthGames)
	}
	return nil
}

func (p *Plan) addTransfer() error {
	paths, _ := fs.Glob(data, "v1/*.yaml") // The pattern is sound.
	for _, path := range paths {
		text, _ := data.ReadFile(path) // It has just been listed.
		r, err := rules.Parse(path, text)
		if err != nil {
			return err
		}
		p.addMatch(Transfer, r.Name, r, "scripted", transferGames)
	}
	return nil
}

// Fingerprint sums up the whole suite's matches, rulesets, positions and budget.
func Fingerprint() string {
	whole, _ := NewPlan("", false, 1) // A test makes this plan.
	sum := sha256.New()
	for _, s := range whole.Stages {
		fmt.Fprintln(sum, s.Track, s.Name, s.Rules.Fingerprint(), s.Games, s.opponent, s.seed, s.positions)
	}
	fmt.Fprintln(sum, exploitSteps, exploitGames)
	return fmt.Sprintf("%x", sum.Sum(nil)[:6])
}

// Entrant is the bot that plays a stage, and how.
type Entrant struct {
	Bot agents.Bot
	// Workers is the number of goroutines; 0 is one a core.
	Workers int
	// Done, if set, is called on a worker for each of the stage's Jobs that ends.
	Done func()
}

// Jobs returns the number of pairs or positions, which are what workers take.
func (s *Stage) Jobs() int {
	if s.Track == Coaching {
		return s.Games
	}
	return s.Games / 2
}

// Play plays the stage. The bot must have been made under its Rules.
func (s *Stage) Play(ctx context.Context, e Entrant) (Part, error) {
	if e.Done == nil {
		e.Done = func() {}
	}
	part := Part{Name: s.Name, Ruleset: Ruleset{s.Rules.Name, s.Rules.Fingerprint()}}
	if s.Track == Coaching {
		return part, s.examine(ctx, e, &part)
	}
	opponent, err := spec.Load(s.opponent, s.Rules)
	if err != nil {
		return part, err
	}
	result, err := eval.Match{
		Rules: s.Rules, A: e.Bot, B: opponent, Games: s.Games, Seed: s.seed, Workers: e.Workers,
		NewWatcher: func() eval.Watcher { return PairEnd(e.Done) },
	}.Play(ctx)
	part.Score, part.Games, part.Opponent, part.Seed = ScoreOf(result.Pairs.Score()), result.Games(), s.opponent, s.seed
	part.Forfeits, part.Fault = result.Forfeits[0], result.Faults[0]
	return part, err
}
