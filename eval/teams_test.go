package eval

import (
	"reflect"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

const hawks, bayCity = "Hawks", "Bay City, West"

func threeTeams(t *testing.T) *rules.Ruleset {
	r, err := rules.Load("testdata/teams.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func coaching(team string) agents.Bot {
	bot := agents.Scripted()
	bot.Team = team
	return bot
}

// teamLog holds, for each game, the team of bot A and that of bot B.
type teamLog [][2]string

func (*teamLog) Before(*game.Game, int, int) {}

func (l *teamLog) After(g *game.Game, record *Record) {
	*l = append(*l, [2]string{g.Rules.Teams[record.SeatOfA].Name, g.Rules.Teams[1-record.SeatOfA].Name})
}

func TestEachPairIsFairToTheTeams(t *testing.T) {
	named := threeTeams(t)
	for _, c := range []struct {
		rules    *rules.Ruleset
		teams    [2]string
		matchups int
	}{
		{named, [2]string{hawks, bayCity}, 1}, {named, [2]string{hawks, hawks}, 1}, {named, [2]string{hawks, ""}, 2},
		{named, [2]string{"", bayCity}, 2}, {named, [2]string{}, 6}, {short, [2]string{"away", ""}, 1}, {short, [2]string{"", "home"}, 1},
	} {
		var log teamLog
		play(t, Match{Rules: c.rules, A: coaching(c.teams[0]), B: coaching(c.teams[1]), Games: 80, Workers: 1, NewWatcher: func() Watcher { return &log }})
		seen := map[[2]string]bool{}
		for i := 0; i < len(log); i += 2 {
			first, second := log[i], log[i+1]
			if seen[first] = true; c.teams == [2]string{} {
				second[0], second[1] = second[1], second[0]
			}
			for side, own := range c.teams {
				if first != second || own != "" && first[side] != own || own == "" && first[0] == first[1] {
					t.Fatalf("bots of %q coached %q and then %q", c.teams, log[i], log[i+1])
				}
			}
		}
		if len(seen) != c.matchups {
			t.Errorf("bots of %q met in %v; want %d matchups", c.teams, seen, c.matchups)
		}
	}
}

func TestWorkersAndFarmsChangeNoResultWithTeams(t *testing.T) {
	m := Match{Rules: threeTeams(t), A: agents.Random(), B: coaching(hawks), Games: 40, Luck: true, Workers: 1}
	alone := play(t, m)
	m.Workers, m.Farm = 3, nearFarm(new(atomic.Int64))
	if farmed := play(t, m); !reflect.DeepEqual(alone, farmed) {
		t.Errorf("one worker gave %+v, and a farm %+v", alone, farmed)
	}
}

func TestTheLuckMeterStepsUnderTheGamesTeams(t *testing.T) {
	r := threeTeams(t)
	matchup, _ := r.Matchup(r.AllTeams[2].Name, hawks)
	g, stale, own := game.New(matchup, 1), newLuckMeter(r, nil), newLuckMeter(matchup, nil)
	var turn agents.Turn
	for number, agent := 0, agents.Scripted().New(); !g.Over(); number++ {
		turn.Prepare(g, 1, number)
		action, _ := agent.Act(&turn)
		stale.measure(g, action, 0)
		own.measure(g, action, 0)
		_ = g.Step(action)
	}
	if stale.total != own.total || own.total == (luckTerms{}) {
		t.Errorf("luck is %v, and %v by a meter made for the matchup", stale.total, own.total)
	}
}

func TestReplaysCarryTheirTeams(t *testing.T) {
	dir := t.TempDir()
	play(t, Match{Rules: threeTeams(t), A: coaching(bayCity), B: agents.Random(), Games: 6, Replays: &Replays{Dir: dir, Limit: 6}})
	replays := replaysIn(t, dir)
	for i, replay := range replays {
		if g, err := replay.Play(); err != nil || !g.Over() || g.Rules.Teams[i%2].Name != bayCity {
			t.Errorf("replay %d has %q: %v", i, replay.Rules.SeatedTeams(), err)
		}
	}
	if len(replays) != 6 {
		t.Errorf("%d replays were saved", len(replays))
	}
}

func TestSavedResultsTellTeamsApart(t *testing.T) {
	tournament := Tournament{Rules: threeTeams(t), Bots: []agents.Bot{coaching(hawks), agents.Random()}, Games: 4, Results: t.TempDir()}
	for i, c := range []struct {
		team   string
		played int
	}{{hawks, 4}, {bayCity, 4}, {hawks, 0}} {
		tournament.Bots[0].Team = c.team
		if standings, err := tournament.Play(t.Context()); err != nil || standings.Played != c.played {
			t.Errorf("tournament %d played %d games, not %d: %v", i, standings.Played, c.played, err)
		}
	}
	tournament.Bots[0].Team = "Hawk"
	if _, err := tournament.Play(t.Context()); err == nil || !strings.Contains(err.Error(), `did you mean "Hawks"`) {
		t.Errorf("an unknown team gave %v", err)
	}
}
