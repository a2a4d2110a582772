package table

import (
	"encoding/json"
	"slices"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/textfile"
)

// FromPosition is New for a game that starts from a written position, as docs/environment.md describes.
// Teams that the position names take the place of the ruleset's.
func FromPosition(r *rules.Ruleset, position []byte, seed uint64, names [2]string) (*Table, error) {
	g := game.NewRecorded(r.DrawTeams(seed), seed)
	if err := g.ResetTo(position, seed); err != nil {
		return nil, err
	}
	written := string(textfile.UTF8(position))
	if written == "" {
		written = "{}" // To a replay an empty position is none.
	}
	return seated(g, game.Replay{Rules: g.Rules, Seed: seed, Bots: names, Position: written}), nil
}

// Resume returns a replay's game after some of its decisions, with the dice and the draws that it had.
// The replay need not be finished.
func Resume(replay *game.Replay, step int) (*Table, error) {
	if step < 0 || step > len(replay.Actions) {
		return nil, badinput.Errorf("the game has %d decisions, so it cannot go on from step %d; use 0 to %[1]d", len(replay.Actions), step)
	}
	start := *replay
	start.Rules, _ = replay.Rules.Matchup(replay.Rules.Teams[0].Name, replay.Rules.Teams[1].Name) // A replay draws no teams.
	g, err := start.Start()
	if err != nil {
		return nil, err
	}
	t := seated(g, game.Replay{Rules: g.Rules, Seed: replay.Seed, Bots: replay.Bots, Position: replay.Position})
	t.takeDice(replay)
	for i, action := range replay.Actions[:step] {
		if err := t.follow(replay, action); err != nil {
			return nil, badinput.Errorf("action %d of the saved game: %s", i+1, err.Error())
		}
	}
	return t, nil
}

// Retry is Resume with fresh dice, draws and choices of bots from that step on. The hands stay as they were.
func Retry(replay *game.Replay, step int, seed uint64) (*Table, error) {
	retried := *replay
	retried.FreshDice = slices.DeleteFunc(slices.Clone(replay.FreshDice), func(fresh game.FreshDice) bool { return fresh.Step >= step })
	retried.FreshDice = append(retried.FreshDice, game.FreshDice{Step: step, Seed: seed})
	t, err := Resume(&retried, step)
	if err == nil && t.Over() {
		return nil, ErrOver
	}
	return t, err
}

// follow plays the replay's next action.
func (t *Table) follow(replay *game.Replay, action int) error {
	err := t.step(action)
	if err == nil {
		t.takeDice(replay)
	}
	return err
}

func (t *Table) takeDice(replay *game.Replay) {
	step, taken := len(t.record.Actions), len(t.record.FreshDice)
	if taken < len(replay.FreshDice) && replay.FreshDice[taken].Step == step {
		t.record.FreshDice = append(t.record.FreshDice, replay.FreshDice[taken])
		replay.Prepare(t.game, step)
	}
}

const (
	saveFormat  = "halfcourt table"
	saveVersion = 1
	// maxSavedSteps is that of a replay.
	maxSavedSteps = 300_000
)

// saved is a game at any point, as its start and its actions so far. The last three fields came with version 1.
type saved struct {
	Format    string           `json:"format"`
	Version   int              `json:"version"`
	Engine    int              `json:"engine"`
	Seed      uint64           `json:"seed,string"`
	Names     [2]string        `json:"names"`
	Ruleset   string           `json:"ruleset"`
	Actions   []string         `json:"actions"`
	Position  string           `json:"position,omitempty"`
	FreshDice []game.FreshDice `json:"fresh_dice,omitempty"`
	Forfeit   string           `json:"forfeit,omitempty"`
}

// Save returns the game so far as JSON, with its whole ruleset. It gives away both hands and the dice to come.
func (t *Table) Save() ([]byte, error) {
	record := &t.record
	file := saved{
		Format: saveFormat, Engine: game.EngineVersion, Seed: record.Seed, Names: record.Bots, Ruleset: string(record.Rules.YAML()),
		Actions: []string{}, Position: record.Position, FreshDice: record.FreshDice, Forfeit: record.Forfeit,
	}
	if file.Position != "" || len(file.FreshDice) > 0 || file.Forfeit != "" {
		file.Version = saveVersion
	}
	for _, action := range record.Actions {
		file.Actions = append(file.Actions, record.Rules.Actions[action].Name)
	}
	return json.Marshal(file)
}

// Restore opens what Save wrote. The game goes on as the saved one would have.
func Restore(data []byte) (*Table, error) {
	if len(data) > game.MaxReplaySize {
		return nil, badinput.Errorf("a saved game has at most %d MiB", game.MaxReplaySize>>20)
	}
	var file saved
	err := json.Unmarshal(textfile.UTF8(data), &file)
	switch {
	case file.Format == saveFormat && (uint(file.Version) > saveVersion || uint(file.Engine) > game.EngineVersion):
		return nil, badinput.Errorf("the game was saved in version %d by engine %d; upgrade Halfcourt to open it", file.Version, file.Engine)
	case file.Format != saveFormat || err != nil:
		return nil, badinput.Errorf("this is not the whole text of a saved game")
	case len(file.Actions) > maxSavedSteps:
		return nil, badinput.Errorf("a saved game has at most %d actions", maxSavedSteps)
	}
	record := game.Replay{Seed: file.Seed, Bots: file.Names, Position: file.Position, FreshDice: file.FreshDice}
	if record.Rules, err = rules.Parse("the saved game's ruleset", []byte(file.Ruleset)); err != nil {
		return nil, err
	}
	record.Rules = record.Rules.DrawTeams(file.Seed)
	for i, name := range file.Actions {
		action, err := record.Rules.ActionIndex(name)
		if err != nil {
			return nil, badinput.Errorf("action %d of the saved game: %s", i+1, err.Error())
		}
		record.Actions = append(record.Actions, action)
	}
	t, err := Resume(&record, len(record.Actions))
	if err == nil && !t.Over() {
		t.record.Forfeit = file.Forfeit
	}
	return t, err
}
