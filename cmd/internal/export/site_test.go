package export

import (
	"encoding/json"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/webui"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

// The built site is played in a browser by bindings/js/test/site.test.js.

func TestASiteKeepsItsBotsOptionsAndNotItsPath(t *testing.T) {
	const weights = `"checkpoint":"model.safetensors"`
	for specifier, want := range map[string]string{
		"Scripted, breaks = never,subs=never": `{"name":"scripted","builtin":"scripted","handicaps":["breaks=never","subs=never"]}`,
		"easy,Temperature=0,search=8":         `{"name":"easy",` + weights + `,"temperature":0,"search":8}`,
		"easy,Level=3,style=inside":           `{"name":"easy",` + weights + `,"level":3,"style":"inside"}`,
		storedBundle + "/":                    `{"name":"bundle0",` + weights + `}`,
		storedBundle + "/model.safetensors":   `{"name":"bundle0",` + weights + `}`,
	} {
		_, options := spec.Split(specifier)
		if got := string(must(json.Marshal(must(describeBot(must(spec.Parse(specifier)), options))))); got != want {
			t.Errorf("%s: got %s, want %s", specifier, got, want)
		}
	}
}

func TestTheSourceIsFoundFromAnyFolder(t *testing.T) {
	checkout := must(filepath.Abs("../../.."))
	if isSource(must(os.Getwd())) || !isSource(checkout) {
		t.Fatal("the checkout is not told from a folder in it")
	}
	if _, file, _, _ := runtime.Caller(0); !filepath.IsAbs(file) {
		t.Skip("-trimpath leaves no trace of the checkout")
	}
	t.Chdir(t.TempDir())
	if found := must(findSource(t.Context(), "")); found != checkout {
		t.Errorf("found %s, want %s", found, checkout)
	}
}

func TestASiteThatCannotBeMadeSaysWhyAndWritesNothing(t *testing.T) {
	refuses := func(dir, bot, source, want string) {
		t.Helper()
		before := len(contents(dir))
		_, err := Site(t.Context(), dir, SiteOptions{
			Offers: []webui.Offer{{Rules: rules.Standard(), Rivals: []agents.Bot{agents.Random()}}}, Specifiers: map[string]string{"random": bot}, Coach: "scripted", Source: source,
		})
		if !badinput.Is(err) || !strings.Contains(err.Error(), want) || len(contents(dir)) != before {
			t.Errorf("got %v, want %q and no new file", err, want)
		}
	}
	refuses(storedBundle, "random", "", "is not a Halfcourt site")
	refuses(t.TempDir(), "http://127.0.0.1:9000", "", "runs on a server")
	refuses(t.TempDir(), "random", t.TempDir(), "is not a checkout")
	t.Setenv("PATH", "")
	refuses(t.TempDir(), "random", "", "https://go.dev/dl/")
}
