// Package pages turns results into what the command shows: report pages and JSON objects.
package pages

import (
	"fmt"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/eval"
	"github.com/halfcourt-rl/halfcourt/eval/report"
)

// The formats of scores and shares, and of Elo differences.
var (
	Percent = report.Format{Decimals: 1, Percent: true}
	Elo     = report.Format{Signed: true}
)

// Match is a finished match between two named bots.
type Match struct {
	Names  [2]string
	Result eval.Result
}

// Page shows the match.
func (m Match) Page(provenance report.Provenance) report.Page {
	r := &m.Result
	headline := fmt.Sprintf("%s scores %s against %s in %d games: Elo %s. Intervals are 95%%.",
		m.Names[0], Percent.Estimate(r.Pairs.Score()), m.Names[1], r.Games(), Elo.Estimate(r.Pairs.Elo()))
	return report.Page{Title: m.Names[0] + " against " + m.Names[1], Provenance: provenance, Sections: []report.Section{
		{Blocks: []report.Block{report.Paragraph(headline)}},
		{Heading: "Results by seat", Blocks: []report.Block{m.seatTable()}},
		{Heading: "Box score", Blocks: []report.Block{BoxTable(m.Names[:], r.Box[:])}},
	}}
}

func (m Match) seatTable() report.Table {
	table := report.Table{Columns: []string{m.Names[0], "wins", "draws", "losses"}}
	for seat, t := range m.Result.BySeat {
		table.Rows = append(table.Rows, []report.Cell{report.Text([]string{"home", "away"}[seat]),
			report.Count(t.Wins), report.Count(t.Draws), report.Count(t.Losses)})
	}
	return table
}

// JSON returns the match as the object that --json prints.
func (m Match) JSON(provenance report.Provenance) any {
	type box struct {
		Bot string `json:"bot"`
		game.Rates
	}
	r := &m.Result
	score, elo := r.Pairs.Score(), r.Pairs.Elo()
	return map[string]any{"games": r.Games(), "score": score.Value, "score_ci95": [2]float64{score.Low, score.High},
		"elo": elo.Value, "elo_ci95": [2]float64{elo.Low, elo.High}, "seed": fmt.Sprint(provenance.Seed), "version": provenance.Version,
		"ruleset": map[string]string{"name": provenance.Ruleset, "fingerprint": provenance.Fingerprint},
		"box":     [2]box{{m.Names[0], r.Box[0].Rates()}, {m.Names[1], r.Box[1].Rates()}}}
}
