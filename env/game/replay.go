package game

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/textfile"
)

// MaxReplaySize is the size in bytes of the largest replay that DecodeReplay opens.
const MaxReplaySize = 16 << 20

const (
	replayFormat   = "halfcourt replay"
	replayVersion  = 1
	maxReplaySteps = 300_000
)

// Replay is a finished game. It plays again without any bot, and it gives away both hands.
type Replay struct {
	Rules *rules.Ruleset
	Seed  uint64
	// Bots names the home coach and the away coach.
	Bots [2]string
	// Actions holds the decisions of both seats, in order.
	Actions []int
	// Forfeit, unless empty, is why the seat to move after the last action lost the game there.
	Forfeit string
	// Position, unless empty, is the written position from which the game started.
	Position string
	// FreshDice lists the moments from which the game was tried again, in rising order of Step.
	FreshDice []FreshDice
}

// FreshDice is a call of [Game.Reseed] after some decisions.
type FreshDice struct {
	Step int    `json:"step"`
	Seed uint64 `json:"seed,string"`
}

// replayLabel is what every version of the format starts with.
type replayLabel struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	Engine  int    `json:"engine"`
}

type replayFile struct {
	replayLabel
	Seed      uint64       `json:"seed,string"`
	Home      string       `json:"home"`
	Away      string       `json:"away"`
	Forfeit   string       `json:"forfeit,omitempty"`
	Ruleset   string       `json:"ruleset"`
	Position  string       `json:"position,omitempty"`
	FreshDice []FreshDice  `json:"fresh_dice,omitempty"`
	Steps     []replayStep `json:"steps,omitempty"`
}

type replayStep struct {
	Seat   int    `json:"seat"`
	Action string `json:"action"`
	Check  string `json:"check"`
}

// Play returns the game after the last action, with all its Events.
func (r *Replay) Play() (*Game, error) { return r.play(func(replayStep) {}) }

func (r *Replay) play(note func(replayStep)) (*Game, error) {
	g, err := r.Start()
	if err != nil {
		return nil, err
	}
	for i, action := range r.Actions {
		r.Prepare(g, i)
		seat := int(g.Mover)
		if err := g.Step(action); err != nil {
			return nil, badinput.Errorf("step %d of the replay: %w", i+1, err)
		}
		note(replayStep{seat, r.Rules.Actions[action].Name, g.checksum()})
	}
	return g, r.checkEnd(g)
}

// Start returns the game before the first action. It keeps its Events.
func (r *Replay) Start() (*Game, error) {
	for i, fresh := range r.FreshDice {
		if fresh.Step < 0 || i > 0 && fresh.Step <= r.FreshDice[i-1].Step {
			return nil, badinput.Errorf("the game's record is altered: its fresh dice are out of order")
		}
	}
	g := NewRecorded(r.Rules, r.Seed)
	if r.Position == "" {
		return g, nil
	}
	return g, g.ResetTo([]byte(r.Position), r.Seed)
}

// Prepare gives a game that has come through some steps of the replay the fresh dice that are due there, if any.
func (r *Replay) Prepare(g *Game, step int) {
	if i, due := slices.BinarySearchFunc(r.FreshDice, step, func(fresh FreshDice, step int) int { return fresh.Step - step }); due {
		g.Reseed(r.FreshDice[i].Seed)
	}
}

func (r *Replay) checkEnd(g *Game) error {
	switch {
	case !g.Over() && r.Forfeit == "":
		return badinput.Errorf("the replay stops after step %d, before the end of the game; its last steps are missing", len(r.Actions))
	case g.Over() && r.Forfeit != "":
		return badinput.Errorf("the replay records a forfeit, but the game was over at step %d", len(r.Actions))
	}
	return nil
}

// Encode returns the replay as JSON, with the whole ruleset and a line for each step.
func (r *Replay) Encode() ([]byte, error) {
	var lines [][]byte
	if _, err := r.play(func(step replayStep) {
		line, _ := json.Marshal(step) // Strings and numbers always marshal.
		lines = append(lines, append([]byte("\n    "), line...))
	}); err != nil {
		return nil, err
	}
	version := one(r.Position != "" || len(r.FreshDice) > 0) // Any other game opens in older releases too.
	head, err := json.MarshalIndent(replayFile{
		replayLabel: replayLabel{replayFormat, version, EngineVersion}, Seed: r.Seed, Home: r.Bots[0], Away: r.Bots[1],
		Forfeit: r.Forfeit, Ruleset: string(r.Rules.YAML()), Position: r.Position, FreshDice: r.FreshDice,
	}, "", "  ")
	if err != nil {
		return nil, err
	}
	return fmt.Appendf(bytes.TrimSuffix(head, []byte("\n}")), ",\n  \"steps\": [%s\n  ]\n}\n", bytes.Join(lines, []byte(","))), nil
}

// DecodeReplay opens what Encode wrote and plays it through. If the game does not go as it was
// recorded, the error names the first step that diverges, counting from 1.
func DecodeReplay(data []byte) (*Replay, error) {
	file, err := decodeReplayFile(data)
	if err != nil {
		return nil, err
	}
	r := &Replay{Seed: file.Seed, Bots: [2]string{file.Home, file.Away}, Forfeit: file.Forfeit, Position: file.Position, FreshDice: file.FreshDice}
	if r.Rules, err = rules.Parse("the replay's ruleset", []byte(file.Ruleset)); err != nil {
		return nil, err
	}
	g, err := r.Start()
	if err != nil {
		return nil, err
	}
	g.recording = false
	for i, step := range file.Steps {
		r.Prepare(g, i)
		action, err := g.repeat(step)
		if err != nil {
			return nil, badinput.Errorf("the replay diverges at step %d (%.40q): %w", i+1, step.Action, err)
		}
		r.Actions = append(r.Actions, action)
	}
	if err := r.checkEnd(g); err != nil {
		return nil, err
	}
	return r, nil
}

func decodeReplayFile(data []byte) (*replayFile, error) {
	if len(data) > MaxReplaySize || bytes.Count(data, []byte(",")) > 4*maxReplaySteps {
		return nil, badinput.Errorf("a replay has at most %d MiB and %d steps", MaxReplaySize>>20, maxReplaySteps)
	}
	var file replayFile
	err := json.Unmarshal(textfile.UTF8(data), &file) // It fills the label even if another key has the wrong type.
	switch {
	case file.Format != replayFormat:
		return nil, badinput.Errorf("this is not a Halfcourt replay, or it is cut off; open the file that was saved from a finished game")
	case uint(file.Version) > replayVersion:
		return nil, badinput.Errorf("the replay has format version %d; upgrade Halfcourt to open it", file.Version)
	case uint(file.Engine) > EngineVersion:
		return nil, badinput.Errorf("the replay is of engine version %d and this is %d; upgrade Halfcourt to open it", file.Engine, EngineVersion)
	case err != nil:
		return nil, badinput.Errorf("the replay is altered: %.200s", err.Error())
	}
	return &file, nil
}

// repeat plays a recorded step and compares what follows with the record.
func (g *Game) repeat(step replayStep) (action int, err error) {
	if action, err = g.Rules.ActionIndex(step.Action); err != nil {
		return 0, err
	}
	if !g.Over() && step.Seat != int(g.Mover) {
		return 0, fmt.Errorf("seat %d is to move, not seat %d", g.Mover, step.Seat)
	}
	if err := g.Step(action); err != nil {
		return 0, err
	}
	if !strings.EqualFold(strings.TrimSpace(step.Check), g.checksum()) {
		return 0, fmt.Errorf("it leads to another position than the one recorded; the step, the seed or the ruleset was changed")
	}
	return action, nil
}

// checksum stands for the position. It names its fields, so that a new layout of State spoils no stored replay.
func (g *Game) checksum() string {
	data := []byte{byte(g.Phase), g.Mover, g.Possession, g.Ball, g.Period, g.ShotClock, g.BreakClock, g.Read}
	data = binary.LittleEndian.AppendUint16(data, g.GameClock)
	data = binary.LittleEndian.AppendUint64(data, uint64(g.dice))
	for seat := range g.Teams {
		team, cards := &g.Teams[seat], len(g.Rules.Cards)
		data = binary.LittleEndian.AppendUint32(data, uint32(team.Score))
		data = binary.LittleEndian.AppendUint16(data, team.Fouls)
		data = append(data, team.Timeouts, team.Offense, team.Defense)
		data = append(append(data, g.Hands[seat][:cards]...), team.Discard[:cards]...)
		for _, player := range team.Players {
			data = append(data, player.Place, byte(player.Hex), byte(player.Status))
		}
	}
	if g.Rules.Book.Used {
		data = append(data, g.ReadMode, g.Reactions[0].Card, g.Reactions[1].Card)
		for seat := range g.ongoing {
			data, _ = binary.Append(data, binary.LittleEndian, g.ongoing[seat].Statuses) // Its size is fixed.
		}
	}
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE(data))
}

// Face returns what the game's own dice will show for a roll that comes after a number of others.
// With it, Dice can replay a step as it really goes and change one roll. It changes nothing.
func (s *State) Face(after int, roll Roll) int {
	dice := s.dice
	for range after {
		dice.Uint64()
	}
	return 1 + dice.IntN(int(roll.Sides))
}
