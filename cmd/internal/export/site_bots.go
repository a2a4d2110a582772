package export

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/recipe"
	"github.com/halfcourt-rl/halfcourt/internal/shipped"
)

// botFolder holds a site's weights but the first.
const botFolder = "bots/"

type siteBot struct {
	Name       string `json:"name"`
	Builtin    string `json:"builtin,omitempty"`
	Checkpoint string `json:"checkpoint,omitempty"`
	recipe.Options
	Team string `json:"team,omitempty"`
	// Dials tells whether the menu offers its level and style.
	Dials bool `json:"dials,omitempty"`
}

// packBot describes a bot, and adds its weights to a site's assets.
func packBot(specifier string, assets map[string][]byte) (siteBot, error) {
	s, err := spec.Parse(specifier)
	if err != nil {
		return siteBot{}, err
	}
	_, options := spec.Split(specifier)
	bot, err := describeBot(s, options)
	if err != nil || s.Checkpoint == nil {
		return bot, err
	}
	weights, err := public(s.Checkpoint).Encode()
	if first := assets[bot.Checkpoint]; first != nil && !bytes.Equal(first, weights) {
		bot.Checkpoint = fmt.Sprintf("%s%.8x.safetensors", botFolder, sha256.Sum256(weights))
	}
	assets[bot.Checkpoint] = weights
	return bot, err
}

func describeBot(s *spec.Spec, options []string) (bot siteBot, err error) {
	switch {
	case s.Checkpoint != nil:
		bot = siteBot{Name: shortName(strings.TrimPrefix(s.Source, shipped.Prefix)), Checkpoint: policy.BundledName}
	case slices.Contains([]string{"random", "scripted"}, s.Source):
		bot = siteBot{Name: s.Source, Builtin: s.Source}
	default:
		return bot, badinput.Errorf("bot %s runs on a server, so a static site cannot hold it; name a checkpoint or a built-in bot", s.Source)
	}
	bot.Options, err = readOptions(options)
	return bot, err
}

// shortName names a bot by its file or its folder, without the path.
func shortName(source string) string {
	if path, err := filepath.Abs(source); err == nil {
		source = path
	}
	if name := filepath.Base(source); name == policy.LatestName || name == policy.BundledName {
		source = filepath.Dir(source)
	}
	return strings.TrimSuffix(filepath.Base(source), ".safetensors")
}
