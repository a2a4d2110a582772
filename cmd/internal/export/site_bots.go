package export

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/shipped"
	"github.com/halfcourt-rl/halfcourt/internal/suggest"
)

// botFolder holds a site's weights but the first.
const botFolder = "bots/"

type siteBot struct {
	Name        string   `json:"name"`
	Builtin     string   `json:"builtin,omitempty"`
	Checkpoint  string   `json:"checkpoint,omitempty"`
	Temperature *float64 `json:"temperature,omitempty"`
	Search      *int     `json:"search,omitempty"`
	Level       *int     `json:"level,omitempty"`
	Style       string   `json:"style,omitempty"`
	Handicaps   []string `json:"handicaps,omitempty"`
	Team        string   `json:"team,omitempty"`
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
	// Training settings can name the author's folders, and a site is public.
	public := *s.Checkpoint
	public.Origin.Settings = nil
	weights, err := public.Encode()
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
	for _, option := range options {
		name, value, _ := strings.Cut(option, "=")
		name, value = strings.TrimSpace(name), strings.TrimSpace(value)
		switch suggest.Index(name, []string{"temperature", "search", "team", "level", "style"}) {
		case 0:
			bot.Temperature = new(float64)
			*bot.Temperature, err = strconv.ParseFloat(value, 64)
		case 1:
			bot.Search = new(int)
			*bot.Search, err = strconv.Atoi(value)
		case 2: // The offer has the team.
		case 3:
			bot.Level = new(int)
			*bot.Level, err = strconv.Atoi(value)
		case 4:
			bot.Style = value
		default:
			bot.Handicaps = append(bot.Handicaps, name+"="+value)
		}
		if err != nil {
			return bot, badinput.Errorf("option %s: %w", name, err)
		}
	}
	return bot, nil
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
