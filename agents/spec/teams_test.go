package spec_test

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/protocol"
	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/eval"
)

func TestARemoteBotLearnsItsTeamFromTheView(t *testing.T) {
	r, err := rules.Load("../../eval/testdata/teams.yaml")
	if err != nil {
		t.Fatal(err)
	}
	scripted := agents.Scripted()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		var asked struct {
			View struct {
				Seat  int
				Teams [2]struct{ Team string }
			}
		}
		body, _ := io.ReadAll(request.Body)
		_ = json.Unmarshal(body, &asked)
		decision, err := protocol.Decide(scripted, r, body)
		if own := asked.View.Teams[asked.View.Seat].Team; err != nil || own != "Bay City, West" {
			t.Errorf("it was asked for team %q: %v", own, err)
		}
		_ = json.NewEncoder(w).Encode(decision)
	}))
	defer server.Close()
	remote, err := spec.Load(server.URL+",team=bay city, west", r)
	if err != nil || remote.ID != "" {
		t.Fatalf("the bot has ID %q: %v", remote.ID, err)
	}
	if result, err := (eval.Match{Rules: r, A: remote, B: scripted, Games: 4}).Play(t.Context()); err != nil || result.Forfeits != [2]int{} {
		t.Errorf("%v, faults %q", err, result.Faults)
	}
}
