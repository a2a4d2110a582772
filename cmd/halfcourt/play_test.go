package main

import (
	"encoding/json"
	"net/http"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/webui"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// startPage runs play or replay until the test ends, and returns the page's address and what it is set up with.
func startPage(t *testing.T, args ...string) (address string, setup webui.Setup) {
	t.Helper()
	address = regexp.MustCompile(`http://127\.0\.0\.1:\d+/`).FindString(startServer(t, append(args, "--no-open")...))
	answer, err := http.Get(address + "setup.json")
	if err == nil {
		defer answer.Body.Close()
		err = json.NewDecoder(answer.Body).Decode(&setup)
	}
	if err != nil {
		t.Fatal(err)
	}
	return address, setup
}

const otherCards = "extends: mini\ncards: {Give and Go: {copies: 2, effects: [pass, cut, pass]}}"

func TestPlayOffersTheBotsThatFit(t *testing.T) {
	inScratchFolder(t)
	saveTinyBot(t, "runs/mine.safetensors", 1)
	saveTinyBot(t, "pro/latest.safetensors", 1)
	if err := os.WriteFile("house.yaml", []byte(otherCards), 0o644); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		args, bots []string
		ruleset    string
		seat       int
	}{
		{nil, []string{"easy", "medium", "hard", "pro"}, "standard", 0},
		{[]string{"runs/mine.safetensors,temperature=0", "--seat", " Away"}, []string{"mine,temperature=0"}, "mini", 1},
		{[]string{"pro"}, []string{"pro"}, "mini", 0},
		{[]string{"builtin:pro"}, []string{"pro"}, "standard", 0},
		{[]string{"--rules", "house.yaml"}, []string{"pro", "easy", "medium", "hard"}, "house", 0},
	} {
		_, setup := startPage(t, append([]string{"play"}, c.args...)...)
		if !slices.Equal(setup.Bots, c.bots) || setup.Bot != c.bots[0] || setup.Ruleset.Name != c.ruleset || setup.Seat != c.seat {
			t.Errorf("%q: bots %q under %s, seat %d", c.args, setup.Bots, setup.Ruleset.Name, setup.Seat)
		}
	}
}

func TestTheShippedProCoachesUnderAnyRuleset(t *testing.T) {
	cmd := new(cobra.Command)
	cmd.SetContext(t.Context())
	inScratchFolder(t)
	saveTinyBot(t, "pro/latest.safetensors", 1)
	for _, text := range []string{"extends: standard", otherCards, "extends: league"} {
		r, err := rules.Parse("test", []byte(text))
		if err != nil {
			t.Fatal(err)
		}
		want, _ := spec.Load("builtin:pro", r)
		if coach, err := new(pageFlags).coachFor(cmd, r); err != nil || coach.Name != "pro" || coach.ID != want.ID {
			t.Errorf("%q: coach %q, %v", text, coach.Name, err)
		}
	}
}

func TestReplayOpensThePageOnItsGame(t *testing.T) {
	_, setup := startPage(t, "replay", "../../env/game/testdata/replay0.json")
	if replay, err := game.DecodeReplay([]byte(setup.Replay)); err != nil || replay.Rules.Fingerprint() != setup.Ruleset.Fingerprint {
		t.Errorf("the page does not get the replay under its own ruleset: %v", err)
	}
}

func TestADrillStartsFromItsPosition(t *testing.T) {
	inScratchFolder(t)
	for name, text := range map[string]string{"drill.yaml": "\uFEFFgame_clock: 3\r\nhome: {score: 50}\r\n", "wrong.yaml": "bal: 2"} {
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if _, setup := startPage(t, "play", "random", "--position", "drill.yaml"); !strings.HasPrefix(setup.Position, "game_clock: 3") {
		t.Errorf("the page gets %q", setup.Position)
	}
	wantRefusal(t, []string{"play", "--position", "wrong.yaml"}, "wrong.yaml", `"ball"`)
	wantRefusal(t, []string{"export", "--site", "--out", "site", "--position", "gone.yaml"}, "gone.yaml")
	wantRefusal(t, []string{"export", "hard", "--out", "bot", "--position", "drill.yaml"}, "--site")
	wantRefusal(t, []string{"export", "hard", "hard", "--site", "--out", "site"}, "two bots")
}

func TestMistakesInPlay(t *testing.T) {
	address, _ := startPage(t, "play", "random")
	taken, _ := url.Parse(address)
	wantRefusal(t, []string{"play", "--port", taken.Port()}, "cannot use port", "--port")
	wantRefusal(t, []string{"play", "--seat", "left"}, "home or away")
	wantRefusal(t, []string{"play", "--seed", "-1"}, "--seed", "whole number")
	wantRefusal(t, []string{"play", "hrad"}, `"hard"`)
	wantRefusal(t, []string{"play", "--coach", "nobody"}, "nobody")
	wantRefusal(t, []string{"play", "--coach", address + "v1/bots/random/decide"}, "--coach", "checkpoint")
}
