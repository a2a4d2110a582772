package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// runStudy runs a command with --json and --report, decodes its output and returns its page.
func runStudy(t *testing.T, into any, args ...string) (page string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "study.html")
	stdout, stderr, status := halfcourt(t, append(args, "--json", "--report", path)...)
	if status != 0 {
		t.Fatalf("%q: status %d, %s", args, status, stderr)
	}
	if err := json.Unmarshal([]byte(stdout), into); err != nil {
		t.Fatal(err)
	}
	html, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(html)
}

// withInstantTraining adds the flags of a run that takes an instant.
func withInstantTraining(args ...string) []string {
	return append(args, "--steps", "2048", "--hidden", "16", "--envs", "32", "--horizon", "32", "--minibatch", "512", "--checkpoints", "2", "--eval-games", "2")
}

func TestAnalyzeShowsTheSameFactsInEveryForm(t *testing.T) {
	args := []string{"analyze", "random", "--opponent", "random,cards=never", "--rules", "mini", "--games", "100"}
	var result struct {
		Bot, Opponent string
		Watched       int `json:"games_watched"`
		Skills        []struct{ Handicap string }
	}
	page := runStudy(t, &result, args...)
	if result.Bot != "random" || result.Opponent != "random,cards=never" || result.Watched != 400 || len(result.Skills) != 7 {
		t.Errorf("JSON: %+v", result)
	}
	text, _, _ := halfcourt(t, args...)
	for _, part := range []string{"timeouts=random", "points per shot", "Timeouts by Shot Clock and game time", "Fast Breaks by Pace and distance", "Offensive Scheme"} {
		if !strings.Contains(text, part) || !strings.Contains(page, part) {
			t.Errorf("the text or the page lacks %q", part)
		}
	}
}

func TestAnalyzeRefusals(t *testing.T) {
	wantRefusal(t, []string{"analyze"}, "halfcourt analyze BOT")
	wantRefusal(t, []string{"analyze", "random", "--opponent", "scripetd"}, `"scripted"`)
	wantRefusal(t, []string{"analyze", "random", "--games", "0"}, "--games")
	wantRefusal(t, []string{"analyze", "random", "--report", t.TempDir()}, "--report")
}

func TestAnalyzeShowsStylesSideBySide(t *testing.T) {
	args := []string{"analyze", "hard", "hard,style=threes", "hard,style=inside", "--games", "30"}
	var result struct {
		Opponent string
		Bots     []struct {
			Bot     string
			Figures []struct {
				Key   string
				Value float64
			}
		}
	}
	page := runStudy(t, &result, args...)
	if result.Opponent != "hard" || len(result.Bots) != 3 || result.Bots[1].Bot != "hard,style=threes" {
		t.Fatalf("JSON: %+v", result)
	}
	figures := map[string][]float64{}
	for _, bot := range result.Bots {
		for _, figure := range bot.Figures {
			figures[figure.Key] = append(figures[figure.Key], figure.Value)
		}
	}
	if threes, rim := figures["three_share"], figures["rim_share"]; threes[1] <= threes[0] || rim[2] <= rim[0] {
		t.Errorf("threes %v, at the rim %v", threes, rim)
	}
	text, _, _ := halfcourt(t, args...)
	for _, part := range []string{"style=inside", "seconds per possession", "tries to steal per game", "Offensive Scheme"} {
		if !strings.Contains(text, part) || !strings.Contains(page, part) {
			t.Errorf("the text or the page lacks %q", part)
		}
	}
}
