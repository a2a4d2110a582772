package results

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/report"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/sweep"
	"github.com/halfcourt-rl/halfcourt/eval/stats"
)

const (
	// settingsPerChart is the number of curves that can still be told apart.
	settingsPerChart = 6
	// mostCharted is the number of best settings that get charts. The table has all.
	mostCharted = 48
)

// Sweep is a sweep that has been trained and rated.
type Sweep struct{ *sweep.Sweep }

// ranking returns the settings from the best down, with those whose runs all failed last.
func (s Sweep) ranking() []*sweep.Outcome {
	scores := map[*sweep.Outcome]float64{}
	for _, o := range s.Outcomes {
		if scores[o] = -1; len(o.Rated()) > 0 {
			scores[o] = o.Score().Value
		}
	}
	return slices.SortedStableFunc(slices.Values(s.Outcomes), func(a, b *sweep.Outcome) int { return cmp.Compare(scores[b], scores[a]) })
}

// Page shows the sweep.
func (s Sweep) Page(provenance report.Provenance) report.Page {
	ranking, rivals := s.ranking(), strings.Join(s.Against, " and ")
	summary := report.Section{Blocks: []report.Block{
		report.Paragraph(fmt.Sprintf("Each run played %d games against %s. The intervals are 95%%, across the seeds of a setting.", s.Games+s.Games%2, rivals)),
		s.table(ranking),
	}}
	for _, warning := range s.warnings(ranking) {
		summary.Blocks = append(summary.Blocks, report.Warning(warning))
	}
	page := report.Page{Title: "Sweep " + s.Name, Provenance: provenance, Sections: []report.Section{summary}}
	charted := slices.DeleteFunc(slices.Clone(ranking[:min(len(ranking), mostCharted)]), func(o *sweep.Outcome) bool { return len(o.Rated()) == 0 })
	if len(charted) == 0 {
		return page
	}
	scores := report.IntervalChart{Caption: "The final score of each setting, with its 95% interval across seeds.", Axis: "score against " + rivals,
		Format: Percent, Series: make([]report.Series, 1), Reference: evenScore}
	for _, o := range charted {
		scores.Labels, scores.Series[0].Values = append(scores.Labels, o.Name()), append(scores.Series[0].Values, o.Score())
	}
	page.Sections[0].Blocks = append(page.Sections[0].Blocks, scores)
	charted = slices.DeleteFunc(charted, func(o *sweep.Outcome) bool { return len(o.Curve()) == 0 })
	if len(charted) > 0 {
		page.Sections = append(page.Sections, meanCurves(charted), seedCurves(charted))
	}
	return page
}

func (s Sweep) table(ranking []*sweep.Outcome) report.Table {
	var table report.Table
	for _, value := range ranking[0].Values {
		table.Columns = append(table.Columns, value.Key)
	}
	table.Columns = append(table.Columns, "seeds", "score", "Elo")
	for i := 0; len(s.Against) > 1 && i < len(s.Against); i++ {
		table.Columns = append(table.Columns, "against "+s.Against[i])
	}
	for _, o := range ranking {
		var row []report.Cell
		for _, value := range o.Values {
			row = append(row, report.Text(value.Text))
		}
		if row = append(row, report.Count(len(o.Rated()))); len(o.Rated()) > 0 {
			row = append(row, Percent.Estimate(o.Score()), Elo.Estimate(o.Elo()))
			for i := 0; len(s.Against) > 1 && i < len(s.Against); i++ {
				row = append(row, Percent.Number(o.ScoreAgainst(i).Value))
			}
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

// CSV returns the table of settings.
func (s Sweep) CSV() []byte { return s.table(s.ranking()).CSV() }

func (s Sweep) warnings(ranking []*sweep.Outcome) (warnings []string) {
	rulesets, kernels := map[string]bool{}, map[string]bool{}
	for _, o := range ranking {
		rulesets[o.Rules.Fingerprint()] = true
		for _, r := range o.Rated() {
			kernels[r.Kernel] = true
		}
		if i := slices.IndexFunc(o.Runs, func(r *sweep.Run) bool { return r.Err != nil }); i >= 0 {
			warnings = append(warnings, fmt.Sprintf("%s: %d of %d runs failed and are left out, which may flatter it. Seed %d: %v",
				o.Name(), len(o.Runs)-len(o.Rated()), len(o.Runs), o.Runs[i].Seed, o.Runs[i].Err))
		}
	}
	switch {
	case len(s.Seeds) == 1:
		warnings = append(warnings, "One seed gives no interval, and another seed may give another order. List three seeds or more.")
	case len(ranking) > 1 && len(ranking[1].Rated()) > 1 && ranking[0].Score().Low <= ranking[1].Score().High:
		warnings = append(warnings, "The intervals of the first two settings overlap, so their order may be luck. More seeds narrow them.")
	}
	if len(rulesets) > 1 {
		warnings = append(warnings, "Each run is rated under its own ruleset, where the rivals may be stronger or weaker than under another.")
	}
	if len(kernels) > 1 {
		warnings = append(warnings, "The runs were trained on more than one kind of processor, so one machine would not repeat them exactly.")
	}
	return warnings
}

func strengthChart(caption string, lines []report.Line) report.LineChart {
	return report.LineChart{Caption: caption, XAxis: "steps", YAxis: "score against scripted", Format: Percent, Lines: lines, Reference: evenScore}
}

func curveLine(name string, curve []sweep.Point, banded bool) report.Line {
	line := report.Line{Name: name}
	for _, point := range curve {
		score := point.Score
		if !banded {
			score = stats.Estimate{Value: score.Value}
		}
		line.Points = append(line.Points, report.PointAt(point.Steps, score))
	}
	return line
}

func meanCurves(ranking []*sweep.Outcome) report.Section {
	section := report.Section{Heading: "Learning curves"}
	for group := range slices.Chunk(ranking, settingsPerChart) {
		var lines []report.Line
		for _, o := range group {
			lines = append(lines, curveLine(o.Name(), o.Curve(), true))
		}
		section.Blocks = append(section.Blocks, strengthChart("The mean score at each checkpoint, with its 95% interval across seeds.", lines))
	}
	return section
}

func seedCurves(ranking []*sweep.Outcome) report.Section {
	section := report.Section{Heading: "Each seed"}
	for _, o := range ranking {
		var lines []report.Line
		for _, r := range o.Rated() {
			lines = append(lines, curveLine(fmt.Sprintf("seed %d", r.Seed), r.Curve, false))
		}
		section.Blocks = append(section.Blocks, strengthChart(o.Name(), lines))
	}
	return section
}
