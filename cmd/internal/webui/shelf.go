package webui

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/safefile"
	"github.com/halfcourt-rl/halfcourt/internal/textfile"
)

const (
	keptFormat  = "halfcourt kept game"
	keptVersion = 1
	idLetters   = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
)

// kept is a game as a file. A static site stores the same in the browser, and types.js explains the keys.
type kept struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	ID      string `json:"id"`
	Choice  choice `json:"choice"`
	Glance  glance `json:"glance"`
	// Game is what Table.Save gave. It holds the seed, so it never goes to the browser.
	Game string `json:"game,omitempty"`
}

// glance is what the menu tells of a kept game.
type glance struct {
	// Time is that of the last decision, in milliseconds since 1970.
	Time      int64  `json:"time"`
	Step      int    `json:"step"`
	Over      bool   `json:"over"`
	Score     [2]int `json:"score"`
	Period    int    `json:"period"`
	Periods   int    `json:"periods"`
	GameClock int    `json:"game_clock"`
}

// shelf keeps each game in a file of a folder. Without a folder it keeps nothing.
type shelf struct{ dir string }

var errNotKept = badinput.Errorf("that game is no longer kept")

func (s shelf) path(id string) (string, error) {
	if s.dir == "" || id == "" || len(id) > 64 || strings.Trim(id, idLetters) != "" {
		return "", errNotKept
	}
	return filepath.Join(s.dir, id+".json"), nil
}

func (s shelf) put(k *kept) error {
	path, err := s.path(k.ID)
	if err != nil {
		return err
	}
	data, _ := json.Marshal(k) // Strings and numbers always marshal.
	if err := os.MkdirAll(s.dir, 0o700); err != nil {
		return err
	}
	return safefile.Write(path, data)
}

func (s shelf) get(id string) (*kept, error) {
	path, err := s.path(id)
	if err != nil {
		return nil, err
	}
	if _, err := os.Stat(path); errors.Is(err, os.ErrNotExist) {
		return nil, errNotKept
	}
	data, err := safefile.Read(path, game.MaxReplaySize)
	if err != nil {
		return nil, err
	}
	var k kept
	switch err := json.Unmarshal(textfile.UTF8(data), &k); {
	case k.Format == keptFormat && k.Version > keptVersion:
		return nil, badinput.Errorf("that game was kept by a newer Halfcourt; upgrade to go on with it")
	case k.Format != keptFormat || k.ID != id || err != nil || uint(k.Choice.Seat) > 1:
		return nil, badinput.Errorf("the file of that game is damaged: %s", path)
	}
	return &k, nil
}

// list leaves out the files that it cannot read, which are thus never dropped.
func (s shelf) list() (all []*kept) {
	entries, _ := os.ReadDir(s.dir) // There is no folder before the first game.
	for _, entry := range entries {
		if k, err := s.get(strings.TrimSuffix(entry.Name(), ".json")); err == nil {
			all = append(all, k)
		}
	}
	return all
}

func (s shelf) drop(id string) {
	if _, err := s.get(id); err == nil {
		_ = os.Remove(filepath.Join(s.dir, id+".json")) // The page will ask again.
	}
}
