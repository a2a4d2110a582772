package compat

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/eval"
	"github.com/halfcourt-rl/halfcourt/eval/stats"
	"github.com/halfcourt-rl/halfcourt/train"
)

var (
	commandInHelp = regexp.MustCompile(`(?m)^  ([a-z][\w-]*) `)
	flagInHelp    = regexp.MustCompile(`(?m)^  (?:(-\w), |    )(--[\w-]+)( [^\s[]+)?(\[=)?`)
)

func TestCommandsAndFlags(t *testing.T) {
	t.Parallel()
	var names []string
	var visit func(words string)
	visit = func(words string) {
		name := "halfcourt" + words
		names = append(names, name)
		_, help, _ := strings.Cut(string(halfcourt(t, ".", words+" --help")), "Usage:\n")
		for _, flag := range flagInHelp.FindAllStringSubmatch(help, -1) {
			kind := "switch"
			if flag[3] != "" && flag[4] == "" {
				kind = "takes a value"
			}
			names = append(names, name+" "+flag[2]+" = "+kind)
			if flag[1] != "" {
				names = append(names, name+" "+flag[1]+" = "+flag[2])
			}
		}
		_, children, _ := strings.Cut(help, "Available Commands:\n")
		children, _, _ = strings.Cut(children, "\n\n")
		for _, child := range commandInHelp.FindAllStringSubmatch(children, -1) {
			visit(words + " " + child[1])
		}
	}
	visit("")
	keeps(t, "flags", names)
}

func TestSettingKeys(t *testing.T) {
	var names []string
	for _, setting := range new(train.Settings).List() {
		names = append(names, setting.Key)
	}
	for _, preset := range []string{"quick", "standard", "finetune", "coach", "coach-long", "pro", "finetune-coach", "finetune-exploiter"} {
		if _, err := train.LoadSettings(preset); err == nil {
			names = append(names, "preset "+preset)
		}
	}
	keeps(t, "settings", names)
}

func TestKeysThatCommandsWrite(t *testing.T) {
	t.Parallel()
	const tiny = " --rules mini --envs 32 --horizon 32 --minibatch 256 --hidden 4 --steps 4096 --checkpoints 2 --eval-games 2 "
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, "grid.yaml"), []byte(`{grid: {epochs: [1]}, seeds: [1, 2], games: 4, settings:
  {rules: mini, envs: 32, horizon: 8, minibatch: 256, hidden: [4], steps: 256, checkpoints: 1, eval_games: 2}}`), 0o644))
	check(t, os.WriteFile(filepath.Join(dir, "faulty.yaml"), []byte("extends: mini\nperiods: {count: 1}\nshots: {open: [40, 40, 40, 40, 40, 40, 40]}"), 0o644))

	requests := make(chan []byte, 1)
	failing := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		select {
		case requests <- body:
		default:
		}
		w.WriteHeader(http.StatusInternalServerError)
	}))
	defer failing.Close()

	var keys []string
	for _, c := range [][2]string{
		{"train", "train --out run" + tiny},
		{"train", "train --out rival --opponent scripted" + tiny},
		{"inspect", "inspect run"},
		{"inspect", "inspect scripted"},
		{"rules check", "rules check mini"},
		{"eval match", "eval easy scripted --rules mini --games 20 --luck --csv match.csv"},
		{"eval match", "eval scripted random --rules mini --games 40 --sprt"},
		{"eval match", "eval " + failing.URL + " random --rules mini --games 2 --unpaired --replays replays"},
		{"eval tournament", "eval scripted random run --all-checkpoints --games 4 --results off --csv tournament.csv"},
		{"analyze", "analyze scripted --opponent random --rules mini --games 10"},
		{"analyze", "analyze " + failing.URL + " --opponent random --rules mini --games 2"},
		{"exploit", "exploit scripted --games 4 --out exploiter" + tiny},
		{"balance", "balance --bot scripted --rules faulty.yaml --against mini --games 10"},
		{"balance --card", "balance --bot scripted --rules mini --card Slash --games 10"},
		{"balance --teams", "balance --bot scripted --rules league --teams --games 4"},
		{"rules cards", "rules cards league"},
		{"suite", "suite scripted --fraction 0.005"},
		{"export", "export run,level=4,style=threes,temperature=0.5,search=2,breaks=never --out bundle-with-options --cases 5"},
		{"sweep", "sweep grid.yaml --out sweep --csv sweep.csv"},
		{"export", "export run --out bundle --cases 5"},
		{"bench", "bench --time 10ms --rules mini --hidden 4 --envs 32 --horizon 8 --minibatch 256"},
		{"bench --serve", "bench --serve --rules mini --bot scripted --games 1 --rounds 1"},
	} {
		keys = append(keys, jsonKeys(c[0], halfcourt(t, dir, c[1]+" --json"))...)
	}
	select {
	case request := <-requests:
		keys = append(keys, jsonKeys("request to an http:// bot", request)...)
	default:
	}
	for _, pattern := range []string{"bundle*/*.json", "r*/metrics.jsonl", "replays/*.json", "*.csv"} {
		for _, path := range must(filepath.Glob(filepath.Join(dir, pattern))) {
			keys = append(keys, keysOfFile(path)...)
		}
	}
	keeps(t, "outputs", keys)
}

func keysOfFile(path string) (keys []string) {
	name, text := filepath.Base(path), string(read(path))
	switch {
	case filepath.Ext(name) == ".csv":
		for column := range strings.SplitSeq(strings.TrimSpace(lines(text)[0]), ",") {
			keys = append(keys, name+": "+column)
		}
	case filepath.Ext(name) == ".jsonl":
		for _, line := range lines(text) {
			keys = append(keys, jsonKeys(name, []byte(line))...)
		}
	case filepath.Base(filepath.Dir(path)) == "replays":
		keys = jsonKeys("replay file", []byte(text))
	default:
		keys = jsonKeys(name, []byte(text))
	}
	return keys
}

// apidiff does not look at the tags of a struct.
func TestKeysOfExportedTypes(t *testing.T) {
	var keys []string
	for name, value := range map[string]any{
		"eval.Result": eval.Result{}, "stats.Estimate": stats.Estimate{}, "stats.SPRT": stats.SPRT{},
		"game.Rates": game.Rates{}, "policy.Origin": policy.Origin{}, "policy.Shape": policy.Shape{},
	} {
		keys = append(keys, jsonKeys(name, must(json.Marshal(value)))...)
	}
	keeps(t, "types", keys)
}

// A key that is left out when empty may show only after a failure, so these are also looked for in the source.
func TestOptionalKeys(t *testing.T) {
	tag, optional := regexp.MustCompile(`json:"(\w+)([^"]*)"`), string(read("baseline", "optional.txt"))
	var keys []string
	for _, path := range sources() {
		for _, found := range tag.FindAllStringSubmatch(string(read(path)), -1) {
			if strings.Contains(found[2], "omit") || strings.Contains("\n"+optional, "\n"+found[1]+"\n") {
				keys = append(keys, found[1])
			}
		}
	}
	keeps(t, "optional", keys)
}
