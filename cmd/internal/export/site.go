package export

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/webui"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/safefile"
	"github.com/halfcourt-rl/halfcourt/internal/suggest"
	"github.com/halfcourt-rl/halfcourt/internal/textfile"
	"github.com/halfcourt-rl/halfcourt/internal/version"
)

const (
	// packageFolder is where a site holds the npm package's files.
	packageFolder = "halfcourt/"
	siteBackend   = `export { backend } from "./` + packageFolder + `site/backend.js";` + "\n"
	siteNotice    = `<script defer src="` + packageFolder + `site/notice.js"></script>` + "\n"
)

var (
	siteKind = kind{"site", "site.json"}
	// packageFiles are those of bindings/js that a site needs.
	packageFiles = []string{"index.js", "instance.js", "objects.js", "site/backend.js", "site/notice.js", "site/worker.js"}
)

// siteFile is what bindings/js/site/worker.js reads.
type siteFile struct {
	label
	Halfcourt string  `json:"halfcourt"`
	Bot       siteBot `json:"bot"`
	Ruleset   string  `json:"ruleset"`
}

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
}

// SiteOptions say what a static site plays.
type SiteOptions struct {
	Bot *spec.Spec
	// BotOptions are those of its specifier, as spec.Split gives them.
	BotOptions []string
	// Team is the one that the bot brings, if any.
	Team string
	// Rules is one that the bot was found to play.
	Rules *rules.Ruleset
	// Source is a checkout to build the WebAssembly from. If it is empty, Site looks for one.
	Source string
	// Building, if set, is called when all is checked and the long build begins.
	Building func()
}

// Site writes the play page with the engine and the bot as WebAssembly, and returns the files' names.
// It replaces an earlier site's files, and refuses any other folder that is not empty.
func Site(ctx context.Context, dir string, o SiteOptions) ([]string, error) {
	pages, err := pageFiles()
	if err != nil {
		return nil, err
	}
	names := []string{policy.BundledName, packageFolder + wasmName}
	for _, name := range packageFiles {
		names = append(names, packageFolder+name)
	}
	for _, page := range pages {
		names = append(names, page.name)
	}
	if err := cmp.Or(siteKind.check(dir), siteKind.checkWritable(dir, names...)); err != nil {
		return nil, err
	}
	bot, err := describeBot(o.Bot, o.BotOptions)
	if err != nil {
		return nil, err
	}
	bot.Team = o.Team
	files, err := engineFiles(ctx, o.Source, o.Building)
	if err != nil {
		return nil, err
	}
	if o.Bot.Checkpoint != nil {
		// Training settings can name the author's folders, and a site is public.
		public := *o.Bot.Checkpoint
		public.Origin.Settings = nil
		weights, err := public.Encode()
		if err != nil {
			return nil, err
		}
		files = append(files, file{bot.Checkpoint, weights})
	}
	stale := bot.Checkpoint == "" && holdsWeights(dir)
	names, err = siteKind.write(ctx, dir, siteFile{siteKind.label(), version.Number, bot, string(o.Rules.YAML())}, append(files, pages...))
	if err == nil && stale {
		_ = os.Remove(filepath.Join(dir, policy.BundledName)) // The new site is whole either way.
	}
	return names, err
}

// holdsWeights tells whether the site in a folder wrote a checkpoint there.
func holdsWeights(dir string) bool {
	var old siteFile
	data, err := safefile.Read(filepath.Join(dir, siteKind.marker), maxMarkerSize)
	return err == nil && json.Unmarshal(textfile.UTF8(data), &old) == nil && old.Bot.Checkpoint == policy.BundledName
}

func describeBot(s *spec.Spec, options []string) (bot siteBot, err error) {
	switch {
	case s.Checkpoint != nil:
		bot = siteBot{Name: shortName(s.Source), Checkpoint: policy.BundledName}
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
		case 2: // SiteOptions has the team.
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

func engineFiles(ctx context.Context, source string, building func()) (files []file, err error) {
	if source, err = findSource(ctx, source); err != nil {
		return nil, err
	}
	for _, name := range packageFiles {
		data, err := os.ReadFile(filepath.Join(source, "bindings", "js", filepath.FromSlash(name)))
		if err != nil {
			return nil, err
		}
		files = append(files, file{packageFolder + name, data})
	}
	if building != nil {
		building()
	}
	wasm, err := buildWasm(ctx, source)
	return append(files, file{packageFolder + wasmName, wasm}), err
}

func pageFiles() (files []file, err error) {
	err = fs.WalkDir(webui.Files(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(webui.Files(), name)
		switch name {
		case "backend.js":
			data = []byte(siteBackend)
		case "index.html":
			data = bytes.Replace(data, []byte("</head>"), []byte(siteNotice+"</head>"), 1)
		}
		files = append(files, file{name, data})
		return err
	})
	return files, err
}
