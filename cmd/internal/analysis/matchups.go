package analysis

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/eval/stats"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// TeamTable is how the teams fare against each other, the best first.
type TeamTable struct {
	Standings []Standing `json:"standings"`
	// Matchups holds the score of each row's team against each column's.
	Matchups Grid `json:"matchups"`
	// Offenses and Defenses hold the share of all Possessions begun in each Scheme, and Figures the box score of all games.
	Offenses []Row    `json:"offensive_schemes"`
	Defenses []Row    `json:"defensive_schemes"`
	Figures  []Figure `json:"figures"`
}

// Standing is a team's mean score against the others.
type Standing struct {
	Name    string         `json:"name"`
	Score   stats.Estimate `json:"score"`
	Verdict Verdict        `json:"verdict"`
	Games   int            `json:"games"`
	index   int
}

// A matchup is lopsided if it is surely further than this from even.
const lopsided = 0.08

// TeamsDiffer reports whether the ruleset has two teams that are not alike.
func TeamsDiffer(r *rules.Ruleset) bool {
	first := &r.AllTeams[0]
	return slices.ContainsFunc(r.AllTeams[1:], func(t rules.Team) bool {
		return t.Deck != first.Deck || !slices.Equal(t.Roster, first.Roster) || r.Book.Teams[t.Index].Text() != r.Book.Teams[0].Text() ||
			t.Offenses != first.Offenses || t.Defenses != first.Defenses || t.Offense != first.Offense || t.Defense != first.Defense
	})
}

// surveyTeams measures each matchup just well enough that a team's mean is known to within the Inquiry's bound.
func (q Inquiry) surveyTeams(ctx context.Context, o *Reply) error {
	home, err := q.arena(q.Rules)
	if err != nil || !TeamsDiffer(q.Rules) {
		return err
	}
	all, counts := q.Rules.AllTeams, ledger{}
	rivals, cells := float64(len(all)-1), map[[2]int]Rate{}
	for i := range all {
		for j := range i {
			p := pairing{home, [2]rules.Team{all[j], all[i]}, []float64{1}}
			const mostInAll = 100_000 // Hundreds of teams must not take hours.
			result, err := q.run(ctx, trial{
				task: all[j].Name + " against " + all[i].Name, factors: 1, pair: func(int, *rng.Stream) pairing { return p },
				within: q.within() * math.Sqrt(rivals), games: min(q.mostGames(), max(4, 2*mostInAll/(len(all)*(len(all)-1)))),
				after: (*sitting).countStyle,
			})
			if err != nil {
				return err
			}
			counts.merge(result.counts)
			cells[[2]int{j, i}], cells[[2]int{i, j}] = Rate{shift(result.effects[0], 0.5), result.games}, Rate{shift(negate(result.effects[0]), 0.5), result.games}
		}
	}
	style := (&match{counts: counts}).style(q.Rules, 0)
	o.Teams = &TeamTable{Offenses: style.Offenses, Defenses: style.Defenses, Figures: style.Figures}
	o.Teams.rank(all, cells)
	o.flagTeams(q.Rules, o.Teams)
	return nil
}

// countStyle counts the box score and the Schemes of both sides as one.
func (s *sitting) countStyle() {
	s.pooled = true
	for seat := range 2 {
		s.countFigures(s.game, 0, seat)
		s.countPossessions(s.game, 0, seat)
	}
	s.pooled = false
}

func (t *TeamTable) rank(all []rules.Team, cells map[[2]int]Rate) {
	for i, team := range all {
		var sum, spread float64
		games := 0
		for j := range all {
			cell := cells[[2]int{i, j}]
			sum, spread, games = sum+cell.Value, math.Hypot(spread, reach(cell.Estimate)), games+cell.Chances
		}
		score := divide(stats.Estimate{Value: sum, Low: sum - spread, High: sum + spread}, float64(len(all)-1))
		score.Low, score.High = max(0, score.Low), min(1, score.High)
		t.Standings = append(t.Standings, Standing{Name: team.Name, Score: score, Games: games, index: i})
	}
	slices.SortStableFunc(t.Standings, func(a, b Standing) int { return cmp.Compare(b.Score.Value, a.Score.Value) })
	for _, own := range t.Standings {
		var row []Rate
		for _, rival := range t.Standings {
			row = append(row, cells[[2]int{own.index, rival.index}])
		}
		t.Matchups.Rows, t.Matchups.Cells = append(t.Matchups.Rows, own.Name), append(t.Matchups.Cells, row)
	}
	t.Matchups.Columns = t.Matchups.Rows
}

func (f *Findings) flagTeams(r *rules.Ruleset, t *TeamTable) {
	count := len(t.Standings)
	matchups := count * (count - 1) / 2
	for i := range t.Standings {
		team := &t.Standings[i]
		w := Worth{Subject: Subject{Team, team.Name}, Gain: gainOf(shift(team.Score, -0.5))}
		w.judge(r, min(count, matchups))
		team.Verdict = w.Verdict
		const message = "Too %s: the team %s scores %.1f%% [%.1f%%, %.1f%%] against the others."
		if s := team.Score; w.Verdict == TooStrong {
			f.flag(StrongTeam, team.Name, message, "strong", team.Name, 100*s.Value, 100*s.Low, 100*s.High)
		} else if w.Verdict == TooWeak {
			f.flag(WeakTeam, team.Name, message, "weak", team.Name, 100*s.Value, 100*s.Low, 100*s.High)
		}
	}
	for i, row := range t.Matchups.Cells {
		for j, cell := range row {
			if count > 2 && i != j && surely(cell.Estimate, matchups).Low > 0.5+lopsided {
				name := t.Matchups.Rows[i] + " against " + t.Matchups.Rows[j]
				f.flag(LopsidedMatchup, name, "Lopsided matchup: %s scores %.1f%% [%.1f%%, %.1f%%].", name, 100*cell.Value, 100*cell.Low, 100*cell.High)
			}
		}
	}
}
