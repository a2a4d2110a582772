// Package spec makes bots from the specifier that every command takes: "random", "scripted", a shipped
// bot such as "hard", a checkpoint file, a run's folder or an http:// address, then options
// such as ",temperature=0.5", ",level=3", ",team=Hawks" or ",breaks=never".
package spec

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcourt-rl/halfcourt/internal/recipe"
	"github.com/halfcourt-rl/halfcourt/internal/shipped"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/checkpoints"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/suggest"
)

const (
	maxLength  = 4096
	teamOption = "team"
)

// quotedTeam matches the option team at the start of a text, if its whole value is in quotes.
var quotedTeam = regexp.MustCompile(`^(?i)(\s*team\s*=\s*"(?:[^"\\]|\\.)*"\s*)(?:,|$)`)

var (
	neuralOptionNames = []string{"temperature", "search", "level", "style"}
	remoteOptionNames = []string{"timeout", "token_env"}
)

// Spec is a specifier whose bot has been found, and which can now be put under a ruleset.
type Spec struct {
	// Source is the specifier without its options.
	Source string
	// Checkpoint is nil for a bot without a network.
	Checkpoint *policy.Checkpoint
	// Team is the value of the option team, if it was given.
	Team string

	builtin agents.Bot
	// neuralOptions and remoteOptions hold the text of each of their names that was given.
	neuralOptions [4]string
	remoteOptions [2]string
	handicaps     []string
}

// Load is Parse and then Spec.Bot, without the warning.
func Load(text string, r *rules.Ruleset) (agents.Bot, error) {
	s, err := Parse(text)
	if err != nil {
		return agents.Bot{}, err
	}
	bot, _, err := s.Bot(r)
	return bot, err
}

// Parse reads a specifier, and the checkpoint that it names. A built-in name wins over a file of that name,
// except for "pro", which is then "builtin:pro".
func Parse(text string) (*Spec, error) {
	if len(text) > maxLength {
		return nil, badinput.Errorf("a bot specifier has at most %d characters", maxLength)
	}
	source, options := Split(text)
	s := &Spec{Source: source}
	if err := s.find(); err != nil {
		return nil, err
	}
	names, seen := slices.Concat(neuralOptionNames, remoteOptionNames, agents.HandicapNames(), []string{teamOption}), map[int]bool{}
	for _, option := range options {
		name, value, _ := strings.Cut(option, "=")
		name, value = strings.TrimSpace(name), strings.TrimSpace(value)
		which := suggest.Index(name, names)
		if unquoted, err := strconv.Unquote(value); err == nil && quotedTeam.MatchString(option) {
			value = unquoted
		}
		switch {
		case which < 0:
			return nil, s.errorf("unknown option %.40q; %s", name, suggest.Fix(name, names))
		case value == "":
			return nil, s.errorf("option %s has no value; write %[1]s=VALUE", names[which])
		case seen[which]:
			return nil, s.errorf("option %s is given twice; keep one", names[which])
		case which < len(neuralOptionNames):
			s.neuralOptions[which] = value
		case which < len(neuralOptionNames)+len(remoteOptionNames):
			s.remoteOptions[which-len(neuralOptionNames)] = value
		case names[which] == teamOption:
			s.Team = value
		default:
			s.handicaps = append(s.handicaps, option)
		}
		seen[which] = true
	}
	return s, nil
}

// Split parts a specifier into its source and its options. A path may hold commas: the longest start that exists is taken.
func Split(text string) (source string, options []string) {
	parts := strings.Split(text, ",")
	length := len(parts)
	for ; length > 1; length-- {
		if _, err := os.Stat(strings.TrimSpace(strings.Join(parts[:length], ","))); err == nil {
			break
		}
	}
	for i := length; i < len(parts); i++ {
		switch part, quoted := parts[i], quotedTeam.FindStringSubmatch(strings.Join(parts[i:], ",")); {
		case quoted != nil:
			options, i = append(options, quoted[1]), i+strings.Count(quoted[1], ",")
		case strings.TrimSpace(part) == "":
		case len(options) > 0 && !strings.Contains(part, "="):
			options[len(options)-1] += "," + part // The name of a Scheme, a Read or a team may hold a comma.
		default:
			options = append(options, part)
		}
	}
	return strings.TrimSpace(strings.Join(parts[:length], ",")), options
}

func (s *Spec) errorf(format string, args ...any) error {
	return badinput.Errorf("bot %s: %w", s.Source, fmt.Errorf(format, args...))
}

func (s *Spec) find() (err error) {
	if isAddress(s.Source) {
		return checkAddress(s.Source)
	}
	for _, bot := range recipe.Builtins() {
		if strings.EqualFold(s.Source, bot.Name) {
			s.Source, s.builtin = bot.Name, bot
			return nil
		}
	}
	if name, found := shipped.Trained(s.Source); found {
		s.Source = shipped.Source(name)
		s.Checkpoint, err = checkpoints.Load(name)
		return err
	}
	if err = s.loadFromDisk(); err != nil && slices.Contains(checkpoints.Names(), s.Source) {
		return fmt.Errorf("%w; for the shipped bot, write %s", err, shipped.Source(s.Source))
	}
	return err
}

func (s *Spec) loadFromDisk() error {
	path := s.Source
	info, err := os.Stat(path)
	switch {
	case err != nil && !strings.ContainsAny(path, `./\`):
		return badinput.Errorf("no bot, checkpoint or run folder is named %.200q; %s", path, suggest.Fix(path, shipped.Bots()))
	case err == nil && info.IsDir():
		path = filepath.Join(path, policy.LatestName)
		if _, err := os.Stat(path); err != nil {
			path = filepath.Join(s.Source, policy.BundledName)
			if err := checkBundle(s.Source); err != nil {
				return err
			}
		}
		if _, err := os.Stat(path); err != nil {
			return badinput.Errorf("folder %s has no %s or %s; name a run's folder, a bundle or a checkpoint file", s.Source, policy.LatestName, policy.BundledName)
		}
	}
	s.Checkpoint, err = policy.Load(path)
	return err
}

// Bot returns the bot under a ruleset. The warning, if any, is for a checkpoint trained on other numbers.
// An http:// bot has no ID, since it can change unseen.
func (s *Spec) Bot(r *rules.Ruleset) (bot agents.Bot, warning string, err error) {
	return s.BotContext(context.Background(), r)
}

// BotContext is Bot under [agents.Bot.WithContext]. The context also ends the games that breaks=random first watches.
func (s *Spec) BotContext(ctx context.Context, r *rules.Ruleset) (bot agents.Bot, warning string, err error) {
	parts, err := s.recipe(r)
	if err == nil {
		bot, warning, err = parts.Bot(ctx, r)
	}
	if err != nil {
		return agents.Bot{}, "", s.errorf("%w", err)
	}
	if isAddress(s.Source) {
		bot.ID = "" // Handicaps have added to it.
	}
	if warning != "" {
		warning = fmt.Sprintf("bot %s: %s", s.Source, warning)
	}
	return bot, warning, nil
}

func (s *Spec) recipe(r *rules.Ruleset) (parts recipe.Recipe, err error) {
	parts = recipe.Recipe{Base: s.builtin, Checkpoint: s.Checkpoint, Handicaps: s.handicaps, Team: s.Team}
	parts.Base.Name = s.Source
	if text := s.neuralOptions[0]; text != "" {
		temperature, err := strconv.ParseFloat(text, 64)
		if err != nil {
			return parts, fmt.Errorf("temperature %.40q is not a number; write one such as 0.5", text)
		}
		parts.Temperature, parts.Base.Name = &temperature, parts.Base.Name+",temperature="+text
	}
	if text := s.neuralOptions[1]; text != "" {
		deals, err := strconv.Atoi(text)
		if err != nil {
			return parts, fmt.Errorf("search %.40q is not a whole number; write one such as 32", text)
		}
		parts.Search, parts.Base.Name = &deals, parts.Base.Name+",search="+text
	}
	if text := s.neuralOptions[2]; text != "" {
		level, err := strconv.Atoi(text)
		if err != nil {
			return parts, fmt.Errorf("level %.40q is not a whole number; use 1 to %d", text, agents.MaxLevel)
		}
		parts.Level = &level
	}
	if text := s.neuralOptions[3]; text != "" {
		parts.Style = &text
	}
	if isAddress(s.Source) {
		parts.Base, err = newRemote(s.Source, s.remoteOptions[0], s.remoteOptions[1], r)
	} else if s.remoteOptions != [2]string{} {
		err = fmt.Errorf("only an http:// bot has a timeout or a token; leave the option out, or for the handicap write timeouts")
	}
	return parts, err
}
