//go:build cgo

package main

import (
	"encoding/json"
	"fmt"

	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// savedVectorVersion 1 adds Rows. A vector that needs none of it is still saved as version 0.
const savedVectorVersion = 1

type savedVector struct {
	Version int          `json:"version"`
	Draws   rng.Stream   `json:"draws"`
	Seeds   []rng.Stream `json:"seeds"`
	Games   [][]byte     `json:"games"`
	Rows    []savedRow   `json:"rows,omitempty"`
}

type savedRow struct {
	Rules    int32 `json:"rules"`
	Position int32 `json:"position"`
	Game     int32 `json:"game"`
}

func (v *vector) save() savedVector {
	saved := savedVector{Draws: v.draws}
	if m := v.mix; len(m.envs) > 1 || len(m.positions) > 0 || m.relays {
		saved.Version = savedVectorVersion
	}
	for i := range v.rows {
		r := &v.rows[i]
		if saved.Seeds, saved.Games = append(saved.Seeds, r.seeds), append(saved.Games, r.env.Save()); saved.Version > 0 {
			saved.Rows = append(saved.Rows, savedRow{r.rules, r.position, r.games})
		}
	}
	return saved
}

// restore makes new rows, so that bad data changes nothing.
func (v *vector) restore(data []byte) error {
	var saved savedVector
	err, games := json.Unmarshal(data, &saved), len(v.rows)
	switch {
	case saved.Version < 0 || saved.Version > savedVectorVersion:
		return badinput.Errorf("the vector was saved in version %d; upgrade Halfcourt to open it", saved.Version)
	case err != nil || len(saved.Games) != games || len(saved.Seeds) != games || saved.Version > 0 && len(saved.Rows) != games:
		return badinput.Errorf("this is not the whole save of a vector of %d games", games)
	}
	rows := make([]row, games)
	for i := range rows {
		drawn := savedRow{Position: -1}
		if saved.Version > 0 {
			drawn = saved.Rows[i]
		}
		if drawn.Rules < 0 || int(drawn.Rules) >= len(v.mix.envs) || drawn.Position < -1 || int(drawn.Position) >= len(v.mix.positions) {
			return badinput.Errorf("game %d was saved with a ruleset or a position that this vector does not draw from", i)
		}
		rows[i] = row{env: v.mix.envs[drawn.Rules].Clone(), seeds: saved.Seeds[i], rules: drawn.Rules, position: drawn.Position, games: drawn.Game}
		if _, err := rows[i].env.Restore(saved.Games[i]); err != nil {
			return fmt.Errorf("game %d: %w", i, err)
		}
	}
	for i := range rows {
		v.legal.set(i, rows[i].env.Last().Legal)
	}
	v.rows, v.draws, v.running = rows, saved.Draws, true
	v.stopped.Store(false)
	return nil
}
