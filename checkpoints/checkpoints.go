// Package checkpoints holds the trained bots that ship with Halfcourt. README.md beside it tells how each was made.
package checkpoints

import (
	"embed"
	"slices"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/suggest"
)

//go:embed easy.safetensors medium.safetensors hard.safetensors pro.safetensors
var files embed.FS

// Names lists the shipped bots, weakest first. All but pro are flat networks.
func Names() []string { return []string{"easy", "medium", "hard", "pro"} }

// Load returns a new copy of a shipped bot.
func Load(name string) (*policy.Checkpoint, error) {
	if !slices.Contains(Names(), name) {
		return nil, badinput.Errorf("no shipped bot is named %.40q; %s", name, suggest.Fix(name, Names()))
	}
	data, err := files.ReadFile(name + ".safetensors")
	if err != nil {
		return nil, err
	}
	return policy.Decode(data)
}
