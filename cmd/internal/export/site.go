package export

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/webui"
	"github.com/halfcourt-rl/halfcourt/internal/safefile"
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
	siteKind = kind{"site", "site.json", formatVersion}
	// packageFiles are those of bindings/js that a site needs.
	packageFiles = []string{"index.js", "instance.js", "objects.js", "site/backend.js", "site/notice.js", "site/shelf.js", "site/worker.js"}
	// prebuilt holds those and the WebAssembly in the command of make dist, and is nil in any other.
	prebuilt fs.FS
)

// siteFile is what bindings/js/site/worker.js reads. Bot and Ruleset are the first offer's first.
type siteFile struct {
	label
	Halfcourt string      `json:"halfcourt"`
	Bot       siteBot     `json:"bot"`
	Ruleset   string      `json:"ruleset"`
	Offers    []siteOffer `json:"offers"`
	Coach     siteBot     `json:"coach"`
	Position  string      `json:"position,omitempty"`
	Styles    []string    `json:"styles"`
	MaxLevel  int         `json:"max_level"`
	// Assets names the weights and pictures, so that a later export can take away those that it does not need.
	Assets []string `json:"assets"`
}

type siteOffer struct {
	Ruleset  string            `json:"ruleset"`
	Rivals   []siteBot         `json:"rivals"`
	Pictures map[string]string `json:"pictures"`
}

// SiteOptions say what a static site plays.
type SiteOptions struct {
	// Offers holds at least one, the default first.
	Offers []webui.Offer
	// Specifiers holds that of each rival, by its name. Coach is that of the bot which hints and reviews.
	Specifiers map[string]string
	Coach      string
	// Position, if set, is the text of the drill that the site opens with.
	Position string
	// Source is a checkout to build the WebAssembly from. If it is empty and none is prebuilt, Site looks for one.
	Source string
	// Building, if set, is called when all is checked and the long build begins.
	Building func()
}

// Site writes the play page with the engine and the bots as WebAssembly, and returns the files' names.
// It replaces an earlier site's files, and refuses any other folder that is not empty.
func Site(ctx context.Context, dir string, o SiteOptions) ([]string, error) {
	site, assets, err := describeSite(o)
	if err != nil {
		return nil, err
	}
	files, err := pageFiles()
	if err != nil {
		return nil, err
	}
	for _, name := range site.Assets {
		files = append(files, file{name, assets[name]})
	}
	names := []string{packageFolder + wasmName}
	for _, name := range packageFiles {
		names = append(names, packageFolder+name)
	}
	for _, f := range files {
		names = append(names, f.name)
	}
	if err := cmp.Or(siteKind.check(dir), siteKind.checkWritable(dir, names...)); err != nil {
		return nil, err
	}
	engine, err := engineFiles(ctx, o.Source, o.Building)
	if err != nil {
		return nil, err
	}
	earlier := assetsIn(dir)
	if names, err = siteKind.write(ctx, dir, site, append(engine, files...)); err != nil {
		return nil, err
	}
	for _, name := range earlier {
		if assets[name] == nil {
			_ = os.Remove(filepath.Join(dir, filepath.FromSlash(name))) // The new site is whole either way.
		}
	}
	return names, nil
}

func describeSite(o SiteOptions) (site siteFile, assets map[string][]byte, err error) {
	site = siteFile{label: siteKind.label(), Halfcourt: version.Number, Position: o.Position, Styles: agents.StyleNames(), MaxLevel: agents.MaxLevel}
	assets = map[string][]byte{}
	for _, offer := range o.Offers {
		described := siteOffer{Ruleset: string(offer.Rules.YAML()), Pictures: offer.PictureNames()}
		for _, rival := range offer.Rivals {
			bot, err := packBot(o.Specifiers[rival.Name], assets)
			if err != nil {
				return site, nil, err
			}
			bot.Name, bot.Team, bot.Dials = rival.Name, rival.Team, webui.HasDials(rival)
			described.Rivals = append(described.Rivals, bot)
		}
		maps.Copy(assets, offer.PictureFiles())
		site.Offers = append(site.Offers, described)
	}
	site.Coach, err = packBot(o.Coach, assets)
	site.Bot, site.Ruleset, site.Assets = site.Offers[0].Rivals[0], site.Offers[0].Ruleset, slices.Sorted(maps.Keys(assets))
	return site, assets, err
}

// assetsIn returns the weights and pictures that the site in a folder wrote there.
func assetsIn(dir string) []string {
	var old siteFile
	data, err := safefile.Read(filepath.Join(dir, siteKind.marker), maxMarkerSize)
	if err != nil || json.Unmarshal(textfile.UTF8(data), &old) != nil {
		return nil
	}
	return slices.DeleteFunc(append(old.Assets, old.Bot.Checkpoint), func(name string) bool {
		folder, _ := path.Split(name)
		return !filepath.IsLocal(name) || name != policy.BundledName && folder != botFolder && folder != webui.PictureFolder
	})
}

func engineFiles(ctx context.Context, source string, building func()) (files []file, err error) {
	if source == "" && prebuilt != nil {
		return readPackage(prebuilt, append(packageFiles, wasmName))
	}
	if source, err = findSource(ctx, source); err != nil {
		return nil, err
	}
	if files, err = readPackage(os.DirFS(filepath.Join(source, "bindings", "js")), packageFiles); err != nil {
		return nil, err
	}
	if building != nil {
		building()
	}
	wasm, err := buildWasm(ctx, source)
	return append(files, file{packageFolder + wasmName, wasm}), err
}

func readPackage(from fs.FS, names []string) (files []file, err error) {
	for _, name := range names {
		data, err := fs.ReadFile(from, name)
		if err != nil {
			return nil, err
		}
		files = append(files, file{packageFolder + name, data})
	}
	return files, nil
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
