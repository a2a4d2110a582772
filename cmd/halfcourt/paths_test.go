package main

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/halfcourt-rl/halfcourt/internal/userpath"
)

func quickMatch(more ...string) []string {
	return append([]string{"eval", "random", "scripted", "--rules", "mini", "--games", "2"}, more...)
}

// wantWarning checks that a command succeeds with one warning that holds a text, or with none if that is empty.
func wantWarning(t *testing.T, text string, args ...string) {
	t.Helper()
	_, stderr, status := halfcourt(t, args...)
	if status != 0 || strings.Count(stderr, "warning:") != min(1, len(text)) || !strings.Contains(stderr, text) {
		t.Errorf("%q: status %d, stderr %q; want the warning %q", args, status, stderr, text)
	}
}

func prepare(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func TestEveryFlagThatTakesAPathIsKnownAsOne(t *testing.T) {
	takesPath := regexp.MustCompile(`FILE|DIR|BOT|\.html`)
	var visit func(cmd *cobra.Command)
	visit = func(cmd *cobra.Command) {
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			if takesPath.MatchString(flag.Usage) && pathFlags[flag.Name] == 0 {
				t.Errorf("%s --%s is missing from pathFlags", cmd.Name(), flag.Name)
			}
		})
		for _, child := range cmd.Commands() {
			visit(child)
		}
	}
	for _, newCommand := range commands {
		visit(newCommand())
	}
}

func TestATildeIsTheHomeFolder(t *testing.T) {
	inScratchFolder(t)
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	prepare(t, os.WriteFile(filepath.Join(home, "r.yaml"), []byte("extends: mini"), 0o666))
	t.Setenv("HALFCOURT_OUT", "~/run")
	saveTinyBot(t, filepath.Join(home, "bot.safetensors"), 1)
	succeed(t, nil, "train", "--rules=~/r.yaml", "--opponent=random", "--opponent=~/bot.safetensors", "--envs", "32", "--horizon", "8",
		"--minibatch", "256", "--hidden", "16", "--steps", "256", "--eval-games", "0", "--checkpoints", "1")
	succeed(t, nil, "eval", "~/run,temperature=0.5", "random", "--games", "2", "--csv=~/o.csv", "--replays=~/games")
	succeed(t, nil, "rules", "check", "~/r.yaml")
	if _, err := os.Stat("~"); err == nil {
		t.Fatal("a folder named ~ was made")
	}
	prepare(t, os.Rename(filepath.Join(home, "run"), "~"))
	succeed(t, nil, "inspect", "./~")
	if got := botPath.expand("mine=~/run,search=2"); got != "mine="+home+"/run,search=2" {
		t.Errorf("serve gets %s", got)
	}
}

func TestAHintNamesThePathItself(t *testing.T) {
	for path, want := range map[string]string{
		"hard": "./hard", "Scripted": "./Scripted", "mini": "./mini", "quick": "./quick", "~": "'./~'", "-a": "./-a", "my run": "'my run'", "runs/hard": "runs/hard",
	} {
		if got := userpath.ShellWord(hintPath(path)); got != want {
			t.Errorf("%s is written %s, want %s", path, got, want)
		}
	}
}

func TestABuiltInNameThatHidesAFileDrawsAWarning(t *testing.T) {
	inScratchFolder(t)
	wantWarning(t, "", "inspect", "easy")
	prepare(t, os.Mkdir("easy", 0o777), os.WriteFile("mini", []byte("extends: standard"), 0o666), os.WriteFile("standard", nil, 0o666))
	saveTinyBot(t, "easy/latest.safetensors", 1)
	wantWarning(t, "for the folder, write ./easy", "eval", "easy,temperature=0", "easy", "--games", "2")
	wantWarning(t, "for the file, write ./mini", quickMatch()...)
	wantWarning(t, "for the file, write ./mini", "rules", "show", "mini")
	wantWarning(t, "checkpoints in the folder ./easy", "eval", "easy", "random", "--all-checkpoints", "--games", "2", "--results", "off")
	wantWarning(t, "", "inspect", "./easy")
	wantWarning(t, "", "rules", "show")
}

func TestCollidingOutputsAreRefusedBeforeAnyWork(t *testing.T) {
	inScratchFolder(t)
	prepare(t, os.Mkdir("run", 0o777), os.WriteFile("r.csv", []byte("extends: mini"), 0o666), os.WriteFile("kept.html", nil, 0o444))
	saveTinyBot(t, "run/latest.safetensors", 1)
	wantRefusal(t, quickMatch("--report", "o", "--csv", "./run/../o"), "--report o", "--csv", "one place")
	wantRefusal(t, quickMatch("--report", "o", "--replays", "o/games"), "one place")
	wantRefusal(t, quickMatch("--csv", "r.csv", "--rules", "r.csv"), "replace the input")
	wantRefusal(t, []string{"eval", "run", "random", "--report", "run/curves.html"}, "belongs to run")
	wantRefusal(t, []string{"exploit", "random", "--out", "new", "--report", "new/settings.yaml"}, "belongs to --out new")
	wantRefusal(t, quickMatch("--report", "kept.html"), "read-only")
	wantRefusal(t, quickMatch("--csv", "--json"), "--csv has no value")
	prepare(t, os.Chmod("run/latest.safetensors", 0o444))
	wantRefusal(t, []string{"train", "--resume", "--out", "run"}, "latest.safetensors", "read-only")
	if os.Symlink("o", "link") == nil {
		wantRefusal(t, quickMatch("--report", "link", "--csv", "o"), "one place")
	}
	redirected, err := os.Create("stdout.csv")
	prepare(t, err)
	defer redirected.Close()
	if status := run(t.Context(), quickMatch("--csv", "stdout.csv"), redirected, new(strings.Builder)); status != exitBadInput {
		t.Errorf("--csv on the file of stdout: status %d", status)
	}
	succeed(t, nil, "eval", "run", "random", "--games", "2", "--report", "run/match.html", "--csv", "run/match.csv", "--replays", "run")
}
