package results

import (
	"cmp"
	"fmt"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/report"
	"github.com/halfcourt-rl/halfcourt/internal/suite"
)

// Suite is a bot's result on the benchmark.
type Suite struct{ *suite.Result }

// trackWords has each track's heading, the heading of its parts, and what its score is.
var trackWords = map[string]struct{ heading, part, meaning string }{
	suite.Strength:       {"Strength", "against", "mean score against four frozen bots"},
	suite.Coaching:       {"Coaching", "call", "share of the win chance at stake that its calls take; a fixed habit gets 50%"},
	suite.Transfer:       {"Transfer", "ruleset", "mean score against scripted on rulesets that no shipped bot trained on"},
	suite.Exploitability: {"Exploitability", "exploiter", "best score of an exploiter against it; lower is better"},
}

// JSON returns the object that --json prints.
func (s Suite) JSON(report.Provenance) any { return s.Result }

// Page shows the tracks' scores, and then their parts.
func (s Suite) Page(provenance report.Provenance) report.Page {
	summary := report.Table{Columns: []string{"track", "score", "what it is"}}
	var notes []report.Block
	var sections []report.Section
	for _, name := range suite.Tracks {
		if reason, skipped := s.Skipped[name]; skipped {
			notes = append(notes, report.Warning(fmt.Sprintf("There is no %s score: %s.", name, reason)))
		}
		if track := s.Tracks[name]; track != nil {
			summary.Rows = append(summary.Rows, []report.Cell{report.Text(name), Percent.Estimate(track.Estimate()), report.Text(trackWords[name].meaning)})
			sections, notes = append(sections, trackSection(name, track)), append(notes, suiteForfeits(name, track)...)
		}
	}
	if s.Suite.Fraction < 1 {
		notes = append(notes, report.Warning(fmt.Sprintf("Only a fraction of %v was played. Quote the fraction with these scores.", s.Suite.Fraction)))
	}
	notes = append(notes, report.Paragraph("Intervals are 95%. To repeat this, run: "+s.Command))
	return report.Page{
		Title: fmt.Sprintf("%s on Halfcourt suite %d", s.Bot, s.Suite.Version), Provenance: provenance,
		Sections: append([]report.Section{{Blocks: append([]report.Block{summary}, notes...)}}, sections...),
	}
}

func trackSection(name string, track *suite.Track) report.Section {
	words := trackWords[name]
	chart := report.IntervalChart{Caption: words.heading + ", by " + words.part, Axis: "score", Format: Percent, Series: []report.Series{{}}, Reference: evenScore}
	table := report.Table{Columns: []string{words.part, "score", "games"}}
	switch name {
	case suite.Strength:
		chart.Caption = "Score against each frozen bot"
	case suite.Coaching:
		chart.Reference = &report.Reference{Name: "always or never", Value: 0.5}
		table.Columns = []string{words.part, "score", "positions", "where it pays to call", "where it pays not to"}
	case suite.Transfer:
		table.Columns = append(table.Columns, "fingerprint")
	case suite.Exploitability:
		table.Columns = append(table.Columns, "steps")
	}
	for _, part := range track.Parts {
		chart.Labels, chart.Series[0].Values = append(chart.Labels, part.Name), append(chart.Series[0].Values, part.Estimate())
		row := []report.Cell{report.Text(part.Name), Percent.Estimate(part.Estimate()), report.Count(part.Games + part.Positions)}
		switch name {
		case suite.Coaching:
			row = append(row, Percent.Number(part.Made.Value), Percent.Number(part.Declined.Value))
		case suite.Transfer:
			row = append(row, report.Text(part.Ruleset.Fingerprint))
		case suite.Exploitability:
			row = append(row, report.Count(int(part.Steps)))
		}
		table.Rows = append(table.Rows, row)
	}
	return report.Section{Heading: words.heading, Blocks: []report.Block{chart, table}}
}

func suiteForfeits(name string, track *suite.Track) []report.Block {
	forfeits, first := 0, ""
	for _, part := range track.Parts {
		forfeits, first = forfeits+part.Forfeits, cmp.Or(first, part.Fault)
	}
	if forfeits == 0 {
		return nil
	}
	return []report.Block{report.Warning(fmt.Sprintf("The bot failed %d times in the %s track, which counts against it. The first: %s", forfeits, name, first))}
}
