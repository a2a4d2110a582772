package eval

import (
	"cmp"

	"github.com/halfcourt-rl/halfcourt/eval/stats"
)

// Standings is the result of a Tournament. Bots are numbered by their place in Tournament.Bots.
type Standings struct {
	// Bots is the size of the field.
	Bots    int
	Matches []Meeting
	// Played counts the games whose results were not found saved.
	Played int
}

// Meeting is one match of a tournament, with A below B. Its Result has no Box and no Adjusted.
type Meeting struct {
	A, B   int
	Result Result
}

// Total is one bot's record over all its matches.
type Total struct {
	Pairs stats.Pairs
	// BySeat holds its results in the home seat and in the away seat.
	BySeat [2]Tally
	// Forfeits counts the games that it lost by an error or an illegal action, and Fault is the first.
	Forfeits int
	Fault    string
}

// Totals returns each bot's record.
func (s *Standings) Totals() []Total {
	totals := make([]Total, s.Bots)
	for i := range s.Matches {
		m := &s.Matches[i]
		totals[m.A].add(m.Result)
		totals[m.B].add(m.Result.reversed())
	}
	return totals
}

func (t *Total) add(r Result) {
	for quarters, count := range r.Pairs {
		t.Pairs[quarters] += count
	}
	for seat, tally := range r.BySeat {
		t.BySeat[seat] = t.BySeat[seat].Plus(tally)
	}
	t.Forfeits += r.Forfeits[0]
	t.Fault = cmp.Or(t.Fault, r.Faults[0])
}

// Matchups returns the results as stats.Ratings and stats.Circles take them.
func (s *Standings) Matchups() []stats.Matchup {
	matchups := make([]stats.Matchup, len(s.Matches))
	for i := range s.Matches {
		m := &s.Matches[i]
		matchups[i] = stats.Matchup{A: m.A, B: m.B, Pairs: m.Result.Pairs}
	}
	return matchups
}
