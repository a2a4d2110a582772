package analysis

import (
	"math/bits"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// specialist coaches well on one pair of Schemes, and at random on any other.
type specialist struct{ well, badly agents.Agent }

func (s specialist) Act(turn *agents.Turn) (int, error) {
	if team := turn.View.Teams[turn.View.Seat]; team.Offense == 2 && team.Defense == 1 {
		return s.well.Act(turn)
	}
	return s.badly.Act(turn)
}

func TestHalvingFindsThePairThatScores(t *testing.T) {
	r, err := rules.Load("mini")
	if err != nil {
		t.Fatal(err)
	}
	bot := agents.Bot{Name: "specialist", New: func() agents.Agent { return specialist{agents.Scripted().New(), agents.Random().New()} }}
	trials, err := Lab{Rules: r, Games: 8, Seed: 1}.TryPairs(t.Context(), bot, agents.Random())
	if err != nil || len(trials) != len(r.Offenses)*len(r.Defenses)+1 {
		t.Fatalf("%d trials, %v", len(trials), err)
	}
	best, worst := trials[0], trials[len(trials)-1]
	if pair := MostPromising(trials); pair != (SchemePair{r.Offenses[2].Name, r.Defenses[1].Name}) || best.Games <= worst.Games {
		t.Errorf("%s is chosen; the best had %d games, and the worst %d", pair, best.Games, worst.Games)
	}
}

func TestOnlyPairsThatATeamHasAreTried(t *testing.T) {
	r, err := rules.Load("league")
	if err != nil {
		t.Fatal(err)
	}
	for _, team := range r.AllTeams {
		bot, _ := agents.Scripted().WithTeam(r, team.Name)
		trials, err := Lab{Rules: r}.pairsOf(bot, agents.Scripted())
		if want := bits.OnesCount16(team.Offenses) * bits.OnesCount16(team.Defenses); err != nil || len(trials) != want {
			t.Errorf("%s: %d pairs, want %d: %v", team.Name, len(trials), want, err)
		}
	}
}

func TestTheBotsOwnHabitIsNotChosen(t *testing.T) {
	r, err := rules.Load("mini")
	if err != nil {
		t.Fatal(err)
	}
	hard, err := spec.Load("hard", r)
	if err != nil {
		t.Fatal(err)
	}
	trials, err := Lab{Rules: r, Games: 4, Seed: 1}.TryPairs(t.Context(), hard, hard)
	if err != nil {
		t.Fatal(err)
	}
	if last := trials[len(trials)-1]; !last.Habit || last.SchemePair != (SchemePair{"Spread", "Man"}) || MostPromising(trials) == last.SchemePair {
		t.Errorf("%s is last, and %s is chosen", last, MostPromising(trials))
	}
}
