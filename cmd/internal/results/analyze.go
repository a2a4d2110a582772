package results

import (
	"fmt"
	"slices"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/analysis"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/report"
)

// Analysis is the study of how one bot coaches.
type Analysis struct{ *analysis.Analysis }

// Page shows the study.
func (a Analysis) Page(provenance report.Provenance) report.Page {
	return report.Page{Title: "How " + a.Bot + " coaches", Provenance: provenance, Sections: []report.Section{
		{Blocks: a.opening()},
		{Heading: "What each skill is worth", Blocks: a.skills()},
		{Heading: "Shots", Blocks: a.shots()},
		{Heading: "Timeouts", Blocks: a.timeouts()},
		{Heading: "Fast Breaks", Blocks: a.breaks()},
		{Heading: "Actions and Schemes", Blocks: a.actions()},
		{Heading: "Box score", Blocks: []report.Block{figureTable(a.Style)}},
	}}
}

// JSON returns the study as the object that --json prints.
func (a Analysis) JSON(provenance report.Provenance) any {
	return struct {
		originJSON
		*analysis.Analysis
	}{originOf(provenance), a.Analysis}
}

func (a Analysis) opening() []report.Block {
	text := fmt.Sprintf("%s was watched for %d games against itself.", a.Bot, a.Watched)
	if a.Edge != nil {
		text = fmt.Sprintf("%s was watched for %d games against %s, and scored %s.", a.Bot, a.Watched, a.Opponent, Percent.Estimate(a.Score))
	}
	return append([]report.Block{report.Paragraph(text + " Intervals are 95%. A rate with too few chances is left blank.")}, studyForfeits(a.Played)...)
}

func (a Analysis) skills() []report.Block {
	blocks := []report.Block{report.Paragraph("The bot plays copies of itself that each lack one skill. The further its score is above 50%, the more that skill is worth.")}
	var scores, margins []analysis.Row
	for _, skill := range a.Skills {
		if skill.Edge == nil {
			blocks = append(blocks, report.Warning(fmt.Sprintf("%s was not measured, because the bot failed: %s", skill.Handicap, skill.Fault)))
			continue
		}
		scores, margins = append(scores, measured(skill.Handicap, skill.Score)), append(margins, measured(skill.Handicap, skill.Margin))
	}
	return append(blocks, alone(scores).chart("Score against each handicapped copy", "score", Percent, evenScore),
		compareTable("", "against its copy with", compareColumn{"score", Percent, alone(scores)}, compareColumn{"lead in points", signedPoints, alone(margins)}))
}

func (a Analysis) shots() []report.Block {
	chart := report.ShotChart{Caption: "Where it shoots from, leaving out hexes with too few shots", Measure: "points per shot", Format: twoPlaces,
		ThreeFrom: max(0, slices.IndexFunc(a.Rules.Shots.Points[:], func(points int) bool { return points >= 3 }))}
	for _, spot := range a.Spots {
		chart.Spots = append(chart.Spots, report.Spot{Hex: spot.Hex, Attempts: spot.Points.Chances, Value: shown(spot.Points).Value})
	}
	table := report.Table{Columns: []string{"hexes from the basket", "share of shots", "made", "points per shot"}}
	for _, d := range a.Distances {
		if d.Made.Chances > 0 {
			table.Rows = append(table.Rows, []report.Cell{report.Text(d.Label), rateCell(Percent, d.Share), rateCell(Percent, d.Made), rateCell(twoPlaces, d.Points)})
		}
	}
	return []report.Block{chart, table}
}

func (a Analysis) timeouts() []report.Block {
	t := &a.Timeouts
	if len(t.ByOccasion) == 0 {
		return []report.Block{report.Paragraph("It never had a Timeout to call.")}
	}
	blocks := []report.Block{
		report.Paragraph("Each rate is the share of decisions at which it called a Timeout, of those at which it could. All but the first table are for Half-Court Offense."),
		callTable("occasion", t.ByOccasion),
	}
	blocks = append(blocks, callGrid("Timeouts by Shot Clock and game time", "Shot Clock", "second of the game", t.ByGameTime)...)
	blocks = append(blocks, callGrid("Timeouts by Shot Clock and hand", "Shot Clock", "offensive cards in hand", t.ByOffensiveCards)...)
	return append(blocks, callTable("cards in hand", t.ByHandSize))
}

func (a Analysis) breaks() []report.Block {
	b := &a.Breaks
	if len(b.ByPace) == 0 {
		return []report.Block{report.Paragraph("It never had a break to call.")}
	}
	text := "Each rate is the share of breaks among its breaks and resets."
	if usual := slices.DeleteFunc(slices.Clone(b.ByPace), func(r analysis.Row) bool { return !r.Known() }); len(usual) == 1 {
		text += fmt.Sprintf(" It makes these calls at Pace %s alone, or nearly so: Pace comes from the Offensive Scheme that it keeps.", usual[0].Label)
	}
	outcomes := report.Table{Columns: []string{"after a", "possessions", "points per possession"}, Rows: [][]report.Cell{
		{report.Text("Fast Break"), report.Count(b.PointsPerBreak.Chances), rateCell(twoPlaces, b.PointsPerBreak)},
		{report.Text("reset"), report.Count(b.PointsPerReset.Chances), rateCell(twoPlaces, b.PointsPerReset)},
	}}
	return slices.Concat([]report.Block{report.Paragraph(text), callTable("Pace", b.ByPace)},
		callGrid("Fast Breaks by Pace and distance", "Pace", "hexes from the ball to the basket", b.ByDistance),
		[]report.Block{outcomes, report.Paragraph("The bot picks its moments, so this gap is not what a break gains. The matches against its copies measure that.")})
}

func callTable(subject string, rows []analysis.Row) report.Table {
	table := report.Table{Columns: []string{subject, "chances", "called"}}
	for _, row := range rows {
		table.Rows = append(table.Rows, []report.Cell{report.Text(row.Label), report.Count(row.Chances), rateCell(Percent, row.Rate)})
	}
	return table
}

// callGrid shows a grid as a heat map and, since a terminal has no charts, as a table. Blank rows and columns are left out.
func callGrid(caption, rowAxis, columnAxis string, grid analysis.Grid) []report.Block {
	if grid = withoutBlanks(grid); len(grid.Rows) == 0 {
		return nil
	}
	table := gridTable(fmt.Sprintf("%s (across: %s)", caption, columnAxis), rowAxis, grid, func(rate analysis.Rate) report.Cell { return Percent.Number(shown(rate).Value) })
	return []report.Block{heatMap(caption, rowAxis, columnAxis, Percent, grid), table}
}

func withoutBlanks(grid analysis.Grid) (kept analysis.Grid) {
	var columns []int
	for j, label := range grid.Columns {
		if slices.ContainsFunc(grid.Cells, func(row []analysis.Rate) bool { return row[j].Known() }) {
			columns, kept.Columns = append(columns, j), append(kept.Columns, label)
		}
	}
	for i, row := range grid.Cells {
		if !slices.ContainsFunc(row, analysis.Rate.Known) {
			continue
		}
		cells := make([]analysis.Rate, len(columns))
		for to, from := range columns {
			cells[to] = row[from]
		}
		kept.Rows, kept.Cells = append(kept.Rows, grid.Rows[i]), append(kept.Cells, cells)
	}
	return kept
}

func (a Analysis) actions() (blocks []report.Block) {
	for _, end := range []string{"offense", "defense"} {
		actions := slices.DeleteFunc(slices.Clone(a.Actions), func(use analysis.ActionUse) bool { return use.Defensive != (end == "defense") })
		table := report.Table{Columns: []string{"on " + end, "kind", "share", "played when drawn"}}
		for _, use := range actions {
			table.Rows = append(table.Rows, []report.Cell{report.Text(use.Name), report.Text(actionKind(use)), rateCell(Percent, use.Share), rateCell(Percent, use.Use)})
		}
		blocks = append(blocks, alone(actionShares(actions)).chart("Its Actions on "+end, "share", Percent, nil), table)
	}
	return append(blocks, compareTable("", "Scheme", compareColumn{"possessions", Percent, alone(schemeShares(a.Offenses, a.Defenses))}))
}

func actionKind(use analysis.ActionUse) string {
	kind := "card"
	if use.Fundamental {
		kind = "Fundamental"
	}
	if use.Read {
		kind += ", Read"
	}
	return kind
}

func alone(rows []analysis.Row) comparison { return newComparison([]string{""}, rows) }
