package job

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/train"
)

var update = flag.Bool("update", false, "write the fixtures that are missing")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func tinySettings() train.Settings {
	s := must(train.LoadSettings("quick"))
	s.Rules, s.Hidden, s.Envs, s.Horizon, s.Minibatch, s.Steps, s.Checkpoints, s.EvalGames = "mini", []int{16}, 32, 4, 64, 1024, 4, 2
	return s
}

func trainingOf(s train.Settings) *Job {
	return must(new(Packer).Training(s, must(rules.Load(s.Rules)), []uint64{s.Seed}))[0]
}

func botIn(dir string) []byte { return must(os.ReadFile(filepath.Join(dir, policy.LatestName))) }

func TestAJobTrainsTheBotThatTrainDoes(t *testing.T) {
	s, dir := tinySettings(), t.TempDir()
	if err := trainingOf(s).Train(t.Context(), Host{Dir: dir}); err != nil {
		t.Fatal(err)
	}
	trainer := must(train.NewTrainer(s, nil))
	if err := trainer.Train(t.Context(), nil); err != nil || !bytes.Equal(botIn(dir), must(trainer.Checkpoint().Encode())) {
		t.Errorf("the checkpoints differ: %v", err)
	}
}

func TestARunWithBotsOfItsOwnMovesBetweenFolders(t *testing.T) {
	s, teacher := tinySettings(), t.TempDir()
	must(trainingOf(s).Run(t.Context(), Host{Dir: teacher}))
	s.Init, s.Opponent = teacher, train.Bots{teacher + ",temperature=0.5", "scripted,breaks=never"}
	j := trainingOf(s)
	if err := os.RemoveAll(teacher); err != nil || bytes.Contains(j.Encode(), []byte(filepath.Base(filepath.Dir(teacher)))) {
		t.Fatalf("the job names a path: %s, %v", j.Encode(), err)
	}
	unbroken, second, home := t.TempDir(), filepath.Join(t.TempDir(), "with,comma"), t.TempDir()
	must(j.Run(t.Context(), Host{Dir: unbroken}))

	ctx, interrupt := context.WithCancel(t.Context())
	var snapshot []byte
	if _, err := j.Run(ctx, Host{Dir: t.TempDir(), Keep: func(data []byte) { snapshot = data; interrupt() }}); !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
	if err := Unpack(second, snapshot); err != nil {
		t.Fatal(err)
	}
	if run, err := j.Inspect(t.Context(), second); run.Steps != 256 || run.Done {
		t.Errorf("the snapshot is at step %d, want 256: %v", run.Steps, err)
	}
	if err := Unpack(home, must(j.Run(t.Context(), Host{Dir: second}))); err != nil || !bytes.Equal(botIn(home), botIn(unbroken)) {
		t.Errorf("the checkpoints differ: %v", err)
	}
}

func TestStoredJobsOpenAndKeepTheirNames(t *testing.T) {
	for _, name := range []string{"training0.json", "games0.json"} {
		data := bytes.TrimSpace(must(os.ReadFile(filepath.Join("testdata", name))))
		if j, err := Decode(data); err != nil || !bytes.Equal(j.Encode(), data) || len(j.Inputs()) != 2 {
			t.Errorf("%s opens as %+v, %v", name, j, err)
		}
	}
}

func TestAStoredSnapshotOpens(t *testing.T) {
	const path = "testdata/snapshot0.bin"
	dir := t.TempDir()
	if _, err := os.Stat(path); err != nil && *update {
		for _, name := range packedNames {
			_ = os.WriteFile(filepath.Join(dir, name), []byte("the content of "+name), 0o600)
		}
		_ = os.WriteFile(path, must(pack(dir, true)), 0o644)
	}
	snapshot := must(os.ReadFile(path))
	if dir = t.TempDir(); Unpack(dir, snapshot) != nil || Unpack(dir, snapshot[:len(snapshot)-1]) == nil {
		t.Fatal("it should open whole, and not cut off")
	}
	for _, name := range packedNames {
		if got := string(must(os.ReadFile(filepath.Join(dir, name)))); got != "the content of "+name {
			t.Errorf("%s holds %q", name, got)
		}
	}
}

func TestAJobNamesNothingOnTheWorker(t *testing.T) {
	digest := `"` + Digest(nil) + `"`
	games := func(bot string) string {
		return `{"ruleset":` + digest + `,"games":{"pairs":1,"bots":[{"name":"random"},` + bot + `]}}`
	}
	training := func(fields string) string { return `{"ruleset":` + digest + `,"training":{` + fields + `}}` }
	refusals := map[string]string{
		games(`{"name":"runs/a"}`):                                           "no path",
		games(`{"name":"http://bot.invalid"}`):                               "no address",
		games(`{"name":"hard"}`):                                             "no path",
		games(`{}`):                                                          "no path",
		games(`{"name":"a","checkpoint":` + digest + `}`):                    "no path",
		games(`{"checkpoint":"../a"}`):                                       "cannot name a path",
		games(`{"name":"random","options":["a=/../b"]}`):                     "no path",
		games(`{"name":"random","path":"a"}`):                                "unknown field",
		strings.Replace(games(`{"name":"random"}`), `:1`, `:1000000`, 1):     "from 1 to 100 pairs",
		strings.Replace(games(`{"name":"random"}`), digest, `"own.yaml"`, 1): "cannot name a path",
		training(`"init":{"name":"runs/a"}`):                                 "no path",
		training(`"opponents":[{"name":"random","options":["a\nruns"]}]`):    "no path",
		training(`"settings":{"steps":"many"}`):                              "steps",
		`{"ruleset":` + digest + `}`:                                         "either training or games",
		`{"version":1,"new":true}`:                                           "upgrade",
		strings.Repeat(" ", MaxSize+1):                                       "limit",
	}
	for _, key := range []string{"rules", "init", "opponent", "out", "OUT", " out"} {
		refusals[training(`"settings":{"`+key+`":"a"}`)] = "no path"
	}
	for text, want := range refusals {
		if _, err := Decode([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.300s: got %v, want %q", text, err, want)
		}
	}
}

// A new setting that takes text could be a path.
func TestEverySettingOfAJobIsANumber(t *testing.T) {
	for key := range trainingOf(tinySettings()).Training.Settings {
		if new(train.Settings).Set(key, "a/path") == nil {
			t.Errorf("%s takes text; if it can be a path, add it to localSettings", key)
		}
	}
}

func TestABotThatWasPutInARunsFolderStays(t *testing.T) {
	s, dir, stateless := tinySettings(), t.TempDir(), t.TempDir()
	s.Steps, s.Opponent = 128, train.Bots{filepath.Join(t.TempDir(), "teacher")}
	must(trainingOf(tinySettings()).Run(t.Context(), Host{Dir: s.Opponent[0]}))
	j := trainingOf(s)
	result := must(j.Run(t.Context(), Host{Dir: dir}))
	for path, use := range map[string]func() error{
		j.Training.Opponents[0].path(dir):           func() error { return j.Train(t.Context(), Host{Dir: dir}) },
		filepath.Join(stateless, policy.LatestName): func() error { return Unpack(stateless, result) },
	} {
		if err := os.WriteFile(path, []byte("mine"), 0o600); err != nil {
			t.Fatal(err)
		}
		if err := use(); err == nil || !strings.Contains(err.Error(), path) || string(must(os.ReadFile(path))) != "mine" {
			t.Errorf("%s: got %v", path, err)
		}
	}
}

func TestAJobThatIsStoppedWhileDealingCanBeStartedAgain(t *testing.T) {
	s, dir, unbroken := tinySettings(), t.TempDir(), t.TempDir()
	s.Opponent = train.Bots{"random"}
	j := trainingOf(s)
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if err := j.Train(stopped, Host{Dir: dir}); !errors.Is(err, context.Canceled) || !savedAt(dir).IsZero() {
		t.Fatalf("stopped with %v, and saved at %v", err, savedAt(dir))
	}
	must(j.Run(t.Context(), Host{Dir: dir}))
	must(j.Run(t.Context(), Host{Dir: unbroken}))
	if _, err := j.Inspect(stopped, dir); !errors.Is(err, context.Canceled) || !bytes.Equal(botIn(dir), botIn(unbroken)) {
		t.Errorf("the checkpoints differ, or inspecting did not stop: %v", err)
	}
}

func TestWatchingABotsBreaksEndsWithTheContext(t *testing.T) {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	bots := [2]Bot{must(NewBot("scripted,breaks=random")), must(NewBot("random"))}
	j := &Job{Ruleset: NewInput(rules.Standard().YAML()), Games: &Games{Bots: bots, Pairs: 1}}
	if _, err := j.Run(stopped, Host{Dir: t.TempDir()}); !errors.Is(err, context.Canceled) || !strings.HasPrefix(err.Error(), "bot scripted") {
		t.Errorf("got %v, want an end while the bot is made", err)
	}
}

func TestARunThatIsFinishedElsewhereKeepsItsNotes(t *testing.T) {
	j, here, there := trainingOf(tinySettings()), t.TempDir(), t.TempDir()
	ctx, interrupt := context.WithCancel(t.Context())
	if err := j.Train(ctx, Host{Dir: here, Progress: func(int64) { interrupt() }}); !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
	const notes = "# the fan broke here\r\n" + `{"step":128,"note":"slow"}` + "\n" + `{"step":128,"degrees":91}`
	path := filepath.Join(here, metricsName)
	if err := os.WriteFile(path, append(must(os.ReadFile(path)), notes...), 0o600); err != nil {
		t.Fatal(err)
	}
	result := must(j.Run(t.Context(), Host{Dir: there}))
	want := string(must(os.ReadFile(filepath.Join(there, metricsName)))) + notes + "\n"
	for range 2 {
		if err := Unpack(here, result); err != nil || !must(j.Inspect(t.Context(), here)).Done {
			t.Fatalf("the run is not finished: %v", err)
		}
		if got := string(must(os.ReadFile(path))); got != want {
			t.Errorf("got\n%swant\n%s", got, want)
		}
	}
}
