package results

import (
	"github.com/halfcourt-rl/halfcourt/cmd/internal/report"
	"github.com/halfcourt-rl/halfcourt/env/game"
)

// BoxTable has a row for each figure of a box score and a column for each name.
func BoxTable(names []string, boxes []game.Box) report.Table {
	table := report.Table{Columns: append([]string{"figure"}, names...)}
	for i := range boxes {
		for row, figure := range boxFigures(boxes[i].Rates()) {
			if i == 0 {
				table.Rows = append(table.Rows, []report.Cell{report.Text(figure.name)})
			}
			table.Rows[row] = append(table.Rows[row], figure.cell)
		}
	}
	return table
}

type boxFigure struct {
	name string
	cell report.Cell
}

func boxFigures(rates game.Rates) []boxFigure {
	return []boxFigure{
		{"points per game", report.Format{Decimals: 1}.Number(rates.PointsPerGame)},
		{"points per possession", report.Format{Decimals: 3}.Number(rates.PointsPerPossession)},
		{"field goals made", Percent.Number(rates.FieldGoalPct)},
		{"shots that are threes", Percent.Number(rates.ThreeShare)},
		{"threes made", Percent.Number(rates.ThreePct)},
		{"Free Throws made", Percent.Number(rates.FreeThrowPct)},
		{"turnover rate", Percent.Number(rates.TurnoverRate)},
		{"offensive rebound rate", Percent.Number(rates.OffensiveReboundRate)},
		{"Fast Breaks called", Percent.Number(rates.FastBreakCallRate)},
		{"Timeouts per game", report.Format{Decimals: 2}.Number(rates.TimeoutsPerGame)},
		{"fouls per game", report.Format{Decimals: 2}.Number(rates.FoulsPerGame)},
	}
}
