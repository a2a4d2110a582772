package table_test

import (
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/table"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

const drill = "\ufeffperiod: 4\r\ngame_clock: 20\r\nhome: {score: 40}\r\naway: {score: 41}\r\n"

func finish(g *table.Table) *table.Table {
	for !g.Over() {
		_ = g.BotAct(mixed[g.Mover()])
	}
	return g
}

func sameGame(a, b *table.Table) bool {
	seen := func(g *table.Table) []any {
		home, away := must(g.Seat(0, 0)), must(g.Seat(1, 0))
		return []any{home.Events, away.Events, home.View.Board, home.View.Hand, away.View.Hand, home.Forfeit, home.Names}
	}
	return reflect.DeepEqual(seen(a), seen(b))
}

// retriedDrill has a position and two sets of fresh dice, and stops in mid-game.
func retriedDrill() *table.Table {
	g := finish(must(table.FromPosition(must(rules.Load("league")), []byte(drill), 5, names)))
	g = finish(must(table.Retry(must(g.Replay()), 4, 6)))
	return must(table.Retry(must(g.Replay()), 9, 7))
}

func TestAGameGoesOnTheSameAfterResumeOrRestore(t *testing.T) {
	for _, whole := range []*table.Table{finish(table.New(must(rules.Load("mini")), 2, names)), finish(retriedDrill())} {
		replay := must(game.DecodeReplay(must(must(whole.Replay()).Encode())))
		for _, step := range []int{9, 20, len(replay.Actions)} {
			resumed := must(table.Resume(replay, step))
			restored := must(table.Restore(must(resumed.Save())))
			if must(restored.Seat(0, 0)).Step != step || !sameGame(finish(resumed), whole) || !sameGame(finish(restored), whole) {
				t.Errorf("%s: the game from step %d went another way", replay.Rules.Name, step)
			}
		}
	}
}

func TestARetryKeepsThePastAndChangesTheDice(t *testing.T) {
	whole := finish(table.New(must(rules.Load("mini")), 2, names))
	replay := must(whole.Replay())
	first, second := must(table.Retry(replay, 30, 1)), must(table.Retry(replay, 30, 2))
	if !sameGame(first, must(table.Resume(replay, 30))) {
		t.Error("the retry starts from another position")
	}
	if sameGame(finish(first), whole) || sameGame(finish(second), first) {
		t.Error("the dice were not fresh")
	}
	report := must(table.Review(t.Context(), must(first.Replay()), agents.Scripted()))
	if report.Frames[len(report.Frames)-1].View.Teams != must(first.Seat(0, 0)).View.Teams {
		t.Error("the review saw another game")
	}
	if _, err := table.Retry(replay, len(replay.Actions), 1); !errors.Is(err, table.ErrOver) {
		t.Errorf("from the end: %v", err)
	}
	if _, err := table.Retry(replay, -1, 1); !badinput.Is(err) {
		t.Errorf("from step -1: %v", err)
	}
}

func TestAForfeitSurvivesASave(t *testing.T) {
	g := table.New(rules.Standard(), 1, names)
	_ = g.BotAct(agents.Bot{New: func() agents.Agent { return quitter{} }})
	if restored := must(table.Restore(must(g.Save()))); !restored.Over() || !sameGame(g, restored) {
		t.Error("the game goes on")
	}
}

type quitter struct{}

func (quitter) Act(*agents.Turn) (int, error) { return 0, errors.New("gone home") }

func TestStoredGamesOfVersion1Open(t *testing.T) {
	restored := must(table.Restore(must(os.ReadFile("testdata/saved1.json"))))
	replay := must(game.DecodeReplay(must(os.ReadFile("testdata/replay1.json"))))
	if !sameGame(finish(restored), must(table.Resume(replay, len(replay.Actions)))) || len(replay.FreshDice) != 1 || replay.Position == "" {
		t.Error("the saved game does not end as the replay does")
	}
}

func TestABadSaveNamesItsFault(t *testing.T) {
	good := string(must(retriedDrill().Save()))
	for want, text := range map[string]string{
		"whole text": good[:len(good)/2], "upgrade": strings.Replace(good, `"version":1`, `"version":2`, 1),
		"action 1": strings.Replace(good, `"actions":[`, `"actions":["Deny",`, 1), "out of order": strings.Replace(good, `"step":9`, `"step":3`, 1),
	} {
		if _, err := table.Restore([]byte(text)); !badinput.Is(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestARefusalGivesItsCauseInAPlayersWords(t *testing.T) {
	g := must(table.FromPosition(rules.Standard(), []byte("home: {timeouts: 0, hand: [Post Up]}"), 1, names))
	for action, want := range map[string]string{
		"Deny": "you are on offense", "Slash": "not in your hand", "Post Up": "within 2 hexes", "call:timeout": "no Timeout left", "upkeep:draw": "Dead Ball",
	} {
		if err := g.Act(0, action); !errors.Is(err, game.ErrIllegal) || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "illegal") {
			t.Errorf("%s: %v", action, err)
		}
	}
}
