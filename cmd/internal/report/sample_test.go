package report_test

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/report"
	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/eval/stats"
)

var samples = flag.String("samples", "", "write the sample pages to this folder, to look at in a browser")

var (
	percent = report.Format{Percent: true}
	signed  = report.Format{Signed: true}

	plainNames   = []string{"hard", "medium", "easy", "scripted", "random"}
	awkwardNames = []string{
		"runs/a-very-long-name-for-an-experiment/checkpoints/step-030000000.safetensors",
		"Zoë Ñandú", "篮球教练の長い名前のボットです", `<script>alert("x")</script>`, "=1+1", "WWWWWWWWWWWWWWWWWWWWWWWW",
	}
)

func manyNames() []string {
	names := append([]string{}, awkwardNames...)
	for len(names) < 40 {
		names = append(names, fmt.Sprintf("step-%dM", len(names)))
	}
	return names
}

// samplePage has every kind of block, filled with made-up figures for the named bots.
func samplePage(names []string) report.Page {
	random := rand.New(rand.NewPCG(1, 2))
	around := func(value, margin float64) stats.Estimate {
		return stats.Estimate{Value: value, Low: value - margin, High: value + margin}
	}
	table := report.Table{Caption: "Standings", Columns: []string{"bot", "Elo", "score", "games"}}
	var ratings, before, after []stats.Estimate
	var cross [][]float64
	var lines []report.Line
	for i, name := range names {
		share := float64(len(names)-1-i) / float64(len(names))
		ratings = append(ratings, around(900*share-100, 20+30*random.Float64()))
		before, after = append(before, around(0.3+0.4*random.Float64(), 0.03)), append(after, around(0.3+0.4*random.Float64(), 0.04))
		table.Rows = append(table.Rows, []report.Cell{
			report.Text(name), signed.Estimate(ratings[i]), report.Format{Percent: true, Decimals: 1}.Number(before[i].Value), report.Count(4000),
		})
		cross = append(cross, make([]float64, len(names)))
		for j := range names {
			cross[i][j] = 1 / (1 + math.Exp(4*float64(i-j)/float64(len(names))))
		}
		cross[i][i] = math.NaN()
		line := report.Line{Name: name}
		for step := range 16 {
			y := 0.1 + (0.2+0.7*share)*(1-math.Exp(-float64(step)/4)) + 0.02*random.Float64()
			line.Points = append(line.Points, report.Point{X: 2e6 * float64(step), Y: y, Low: y - 0.03, High: y + 0.03})
		}
		lines = append(lines, line)
	}
	var spots []report.Spot
	for h := range hex.Hex(hex.Count) {
		if d := h.ToBasket(); d < 6 || d < 8 && h%4 == 0 {
			spots = append(spots, report.Spot{Hex: h, Attempts: 1 + random.IntN(9000/(1+d*d*d/2)), Value: 1.4 - 0.13*float64(d) + 0.3*float64(d/4) + 0.1*random.Float64()})
		}
	}
	var loss report.Line
	for step := range 400 {
		loss.Points = append(loss.Points, report.Point{X: 4096 * float64(step), Y: 0.2/(1+float64(step)/40) + 0.01*random.Float64()})
	}
	even := &report.Reference{Name: "even", Value: 0.5}
	return report.Page{
		Title:      "Tournament of " + names[0],
		Provenance: report.Provenance{Command: "halfcourt eval " + names[0] + " " + names[1], Seed: math.MaxUint64, Ruleset: "standard", Fingerprint: "9f2c41d07be3", Version: "0.1.0"},
		Sections: []report.Section{
			{Heading: "Ratings", Blocks: []report.Block{
				report.Paragraph("Every deal was played from both seats by " + names[1] + "."),
				report.Warning(names[1] + " forfeited 2 games."),
				table,
				report.IntervalChart{Caption: "Ratings with 95% intervals", Axis: "Elo", Format: signed, Labels: names, Series: []report.Series{{Values: ratings}}, Reference: &report.Reference{Name: "anchor"}},
				report.HeatMap{Caption: "Score of each row against each column", Rows: names, Columns: names, Values: cross, Format: percent, Diverging: true, Midpoint: 0.5},
				report.IntervalChart{Caption: "Two rulesets", Axis: "score", Format: percent, Labels: names, Series: []report.Series{{Name: "standard", Values: before}, {Name: names[1], Values: after}}, Reference: even},
			}},
			{Heading: "Coaching", Blocks: []report.Block{
				report.LineChart{Caption: "Strength over training", XAxis: "steps", YAxis: "score", Format: percent, Lines: lines, Reference: even},
				report.LineChart{Caption: "Value loss", XAxis: "steps", Lines: []report.Line{loss}},
				report.HeatMap{Caption: "Breaks called", RowAxis: "Pace", ColumnAxis: "hexes to the basket", Rows: []string{"2", "3", "4"}, Columns: []string{"0-5", "6-8", "9-11", "12+"},
					Values: [][]float64{{0.7, 0.3, 0.1, 0}, {0.9, 0.6, 0.3}, {1, 0.8, 0.55, 0.4}}, Format: percent},
				report.ShotChart{Caption: "Shots", Measure: "points per shot", Format: report.Format{Decimals: 2}, Spots: spots},
			}},
		},
	}
}

func TestSamplePagesHaveTidyLabels(t *testing.T) {
	for name, names := range map[string][]string{"two": plainNames[:2], "five": plainNames, "awkward": awkwardNames, "forty": manyNames()} {
		page := render(t, samplePage(names))
		if *samples != "" {
			if err := os.WriteFile(filepath.Join(*samples, name+".html"), []byte(page), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		t.Run(name, func(t *testing.T) { report.CheckLabels(t, page) })
	}
}

func render(t *testing.T, page report.Page) string {
	t.Helper()
	html, err := page.HTML()
	if err != nil {
		t.Fatal(err)
	}
	return string(html)
}
