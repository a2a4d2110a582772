package webui_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

type state struct {
	Step, Mover, Next int
	Legal             []struct{ Name string }
	Unkept            string
	View              json.RawMessage
}

type sitting struct {
	ID, Rival string
	Outdated  bool
	State     state
}

func ask[Answer any](t *testing.T, page http.Handler, method, format string, args ...any) (answer Answer) {
	t.Helper()
	got := callOn(page, http.MethodPost, "/page/"+method, fmt.Sprintf(format, args...))
	if err := json.Unmarshal(got.Body.Bytes(), &answer); err != nil {
		t.Fatalf("%s: status %d, %s", method, got.Code, got.Body)
	}
	return answer
}

func start(t *testing.T, page http.Handler, kind string) sitting {
	t.Helper()
	return ask[sitting](t, page, "start", `{"choice": {"kind": %q, "ruleset": "standard", "bot": "random"}, "position": "{}"}`, kind)
}

func playOn(t *testing.T, page http.Handler, id string, s state, steps int) state {
	t.Helper()
	for range steps {
		if s.Mover == 1 {
			s = ask[state](t, page, "botAct", `{"id": %q, "step": %d}`, id, s.Step)
		} else {
			s = ask[state](t, page, "act", `{"id": %q, "step": %d, "action": %q}`, id, s.Step, s.Legal[0].Name)
		}
	}
	return s
}

func TestAGameGoesOnInAnotherCommandAsItWouldHave(t *testing.T) {
	saves := t.TempDir()
	first, unbroken := newPage(saves), newPage("")
	game, twin := start(t, first, "drill"), start(t, unbroken, "drill")
	playOn(t, first, game.ID, game.State, 9)
	second := newPage(saves)
	got := playOn(t, second, game.ID, ask[sitting](t, second, "open", `{"id": %q}`, game.ID).State, 9)
	if want := playOn(t, unbroken, twin.ID, twin.State, 18); string(got.View) != string(want.View) {
		t.Errorf("got %s, want %s", got.View, want.View)
	}
	if again := ask[sitting](t, first, "open", `{"id": %q}`, game.ID); again.State.Step != 18 {
		t.Errorf("the first command is at step %d", again.State.Step)
	}
	start(t, second, "lesson")
	if list := callOn(second, http.MethodPost, "/page/games", "{}").Body.String(); strings.Count(list, `"id"`) != 1 || strings.Contains(list, "seed") {
		t.Errorf("the list is %s", list)
	}
	ask[any](t, second, "forget", `{"id": %q}`, game.ID)
	if files, _ := os.ReadDir(saves); len(files) > 0 {
		t.Errorf("%v is left", files)
	}
}

func TestAKeptGameOfVersion1GoesOn(t *testing.T) {
	saves := t.TempDir()
	if err := os.CopyFS(saves, os.DirFS("testdata/kept1")); err != nil {
		t.Fatal(err)
	}
	page := newPage(saves)
	game := ask[sitting](t, page, "open", `{"id": "KEPT"}`)
	if game.Rival != "random" || game.Outdated || game.State.Step != 12 || playOn(t, page, "KEPT", game.State, 5).Step != 17 {
		t.Errorf("got %+v", game)
	}
}

func TestARefusedCallNamesItsCauseAndChangesNothing(t *testing.T) {
	saves := t.TempDir()
	page := newPage(saves)
	game := start(t, page, "drill")
	files := map[string]string{"BROKEN.json": "{", "NEWER.json": `{"format": "halfcourt kept game", "version": 2}`}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(saves, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct{ method, body, cause string }{
		{"act", `{"id": "ID", "step": 1, "action": "Shoot"}`, "moved on"},
		{"botAct", `{"id": "ID"}`, "moved on"},
		{"act", `{"id": "ID", "action": "Deny"}`, "you are on offense"},
		{"act", `{"id": "ID", "action": "Shoot", "since": 999}`, "since"},
		{"replay", `{"id": "ID"}`, "not over"},
		{"open", `{"id": "../ID"}`, "no longer kept"},
		{"open", `{"id": "BROKEN"}`, "damaged"},
		{"open", `{"id": "NEWER"}`, "upgrade"},
		{"start", `{"choice": {"ruleset": "gone"}}`, "no longer on offer"},
		{"start", `{"choice": {"ruleset": "standard", "seat": 2}}`, "no seat 2"},
		{"start", `{"choice": {"ruleset": "standard", "teams": ["hom", ""]}}`, `"home"`},
		{"start", `{"choice": `, "not whole"},
	} {
		answer := callOn(page, http.MethodPost, "/page/"+c.method, strings.ReplaceAll(c.body, "ID", game.ID))
		if answer.Code/100 != 4 || !strings.Contains(answer.Body.String(), c.cause) {
			t.Errorf("%s %s: status %d, %q", c.method, c.body, answer.Code, answer.Body)
		}
	}
	ask[any](t, page, "forget", `{"id": "NEWER"}`)
	if left, _ := os.ReadDir(saves); len(left) != 3 || ask[sitting](t, page, "open", `{"id": %q}`, game.ID).State.Step != 0 {
		t.Errorf("the folder holds %v", left)
	}
}

func TestAGameThatCannotBeKeptSaysSoAndGoesOn(t *testing.T) {
	page := newPage("lobby_test.go/saves")
	game := start(t, page, "drill")
	if s := playOn(t, page, game.ID, game.State, 2); s.Step != 2 || s.Unkept == "" {
		t.Errorf("step %d, unkept %q", s.Step, s.Unkept)
	}
}
