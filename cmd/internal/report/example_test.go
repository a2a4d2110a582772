package report_test

import (
	"fmt"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/report"
	"github.com/halfcourt-rl/halfcourt/eval/stats"
)

func Example() {
	score := report.Format{Percent: true, Decimals: 1}
	hard, easy := stats.Estimate{Value: 0.71, Low: 0.682, High: 0.737}, stats.Estimate{Value: 0.09, Low: 0.05, High: 0.15}
	table := report.Table{
		Columns: []string{"bot", "score", "games"},
		Rows: [][]report.Cell{
			{report.Text("hard"), score.Estimate(hard), report.Count(1000)},
			{report.Text("=easy"), score.Estimate(easy), report.Count(120)},
		},
	}
	chart := report.IntervalChart{
		Caption:   "Score against scripted",
		Format:    score,
		Labels:    []string{"hard", "=easy"},
		Series:    []report.Series{{Values: []stats.Estimate{hard, easy}}},
		Reference: &report.Reference{Name: "even", Value: 0.5},
	}
	page := report.Page{
		Title:      "Gauntlet",
		Provenance: report.Provenance{Seed: 7, Ruleset: "standard"},
		Sections: []report.Section{{
			Heading: "Results",
			Blocks:  []report.Block{table, chart, report.Paragraph("hard scored " + score.Estimate(hard).String() + ".")},
		}},
	}
	fmt.Println(page.Text()) // page.HTML also draws the chart.
	fmt.Print(string(table.CSV()))
	// Output:
	// Gauntlet
	// seed 7, ruleset standard
	//
	// Results
	// =======
	// bot    score    95% interval  games
	// hard   71.0%  [68.2%, 73.7%]   1000
	// =easy   9.0%   [5.0%, 15.0%]    120
	//
	// hard scored 71.0% [68.2%, 73.7%].
	//
	// bot,score,score low,score high,games
	// hard,0.71,0.682,0.737,1000
	// '=easy,0.09,0.05,0.15,120
}
