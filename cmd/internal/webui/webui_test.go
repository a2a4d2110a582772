package webui_test

import (
	"encoding/json"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/webui"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// newPage is the page of a command that offers random and keeps its games in a folder.
func newPage(saves string) http.Handler {
	return webui.Handler(webui.Options{
		Offers: []webui.Offer{{Rules: rules.Standard(), Rivals: []agents.Bot{agents.Random()}}}, Saves: saves, Seed: new(uint64),
		RivalsFor: func(*rules.Ruleset) ([]agents.Bot, error) { return nil, nil },
		CoachFor:  func(*rules.Ruleset) (agents.Bot, error) { return agents.Scripted(), nil },
	})
}

func call(method, target, body string) *httptest.ResponseRecorder {
	return callOn(newPage(""), method, target, body)
}

func callOn(page http.Handler, method, target, body string) *httptest.ResponseRecorder {
	answer := httptest.NewRecorder()
	page.ServeHTTP(answer, httptest.NewRequest(method, target, strings.NewReader(body)))
	return answer
}

func TestEveryLinkIsRelativeAndEmbedded(t *testing.T) {
	link, links := regexp.MustCompile(`(?:href=|src=|from |url\()"([^"]+)"`), 0
	err := fs.WalkDir(webui.Files(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(webui.Files(), name)
		for _, match := range link.FindAllSubmatch(data, -1) {
			target := string(match[1])
			if _, missing := fs.Stat(webui.Files(), path.Join(path.Dir(name), target)); missing != nil || path.IsAbs(target) {
				t.Errorf("%s links to %s", name, target)
			}
			links++
		}
		if name != "backend.js" && strings.Contains(string(data), "fetch(") {
			t.Errorf("%s goes around the backend", name)
		}
		return err
	})
	if err != nil || links == 0 {
		t.Fatalf("checked %d links: %v", links, err)
	}
}

func TestThePageIsServedWithItsPolicy(t *testing.T) {
	index := call(http.MethodGet, "/", "")
	if !strings.Contains(index.Body.String(), "default-src 'none'") || index.Header().Get("Content-Security-Policy") != "frame-ancestors 'none'" {
		t.Errorf("status %d, headers %v", index.Code, index.Header())
	}
	if kind := call(http.MethodGet, "/main.js", "").Header().Get("Content-Type"); !strings.HasPrefix(kind, "text/javascript") {
		t.Errorf("a script is served as %q", kind)
	}
	if setup := call(http.MethodGet, "/setup.json", "").Body.String(); !strings.Contains(setup, `"bot":"random"`) {
		t.Errorf("the setup is %s", setup)
	}
}

func TestReviewTakesAReplayAndNothingElse(t *testing.T) {
	replay, err := os.ReadFile("../../../env/game/testdata/replay0.json")
	if err != nil {
		t.Fatal(err)
	}
	var report struct{ Frames []json.RawMessage }
	err = json.Unmarshal(call(http.MethodPost, "/review", string(replay)).Body.Bytes(), &report)
	if steps := strings.Count(string(replay), `"check"`); err != nil || len(report.Frames) != steps+1 {
		t.Errorf("%d frames for %d steps: %v", len(report.Frames), steps, err)
	}
	for cause, body := range map[string]string{"not a Halfcourt replay": "[]", "at most 16 MiB": strings.Repeat(" ", game.MaxReplaySize+1)} {
		if answer := call(http.MethodPost, "/review", body); answer.Code != http.StatusBadRequest || !strings.Contains(answer.Body.String(), cause) {
			t.Errorf("status %d, %q; want 400 and %q", answer.Code, answer.Body, cause)
		}
	}
}
