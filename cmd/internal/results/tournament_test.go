package results

import (
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/report"
	"github.com/halfcourt-rl/halfcourt/eval"
	"github.com/halfcourt-rl/halfcourt/eval/stats"
)

func TestATournamentNamesCirclesAndForfeits(t *testing.T) {
	wins, losses := stats.Pairs{0: 10, 4: 90}, stats.Pairs{0: 75, 4: 25}
	standings := eval.Standings{Bots: 3, Matches: []eval.Meeting{
		{A: 0, B: 1, Result: eval.Result{Pairs: wins, Forfeits: [2]int{0, 3}, Faults: [2]string{"", "no answer"}}},
		{A: 0, B: 2, Result: eval.Result{Pairs: losses}},
		{A: 1, B: 2, Result: eval.Result{Pairs: stats.Pairs{0: 30, 4: 70}}},
	}}
	tournament, err := NewTournament([]Entrant{{Name: "paper"}, {Name: "rock"}, {Name: "scissors"}}, standings, false, 0)
	if err != nil {
		t.Fatal(err)
	}
	text := strings.Join(strings.Fields(tournament.Page(report.Provenance{}).Text()), " ")
	for _, part := range []string{"paper beats rock, which beats scissors, which beats paper", "rock forfeited 3", "no answer", "rank bot paper scissors rock", "3 rock 10.0% 70.0%"} {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from: %s", part, text)
		}
	}
}
