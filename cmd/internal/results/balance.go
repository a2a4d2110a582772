package results

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/analysis"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/report"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/eval/stats"
)

// Balance is the study of one ruleset, or of two to compare.
type Balance []*analysis.Balance

// names tells the rulesets apart, also when a file has kept the name of the one that it extends. A lone ruleset needs none.
func (b Balance) names() []string {
	if len(b) == 1 {
		return []string{""}
	}
	return namesOf(b[0].Rules, b[1].Rules)
}

func namesOf(first, second *rules.Ruleset) []string {
	if first.Name == second.Name {
		return []string{"--rules", "--against"}
	}
	return []string{first.Name, second.Name}
}

// replies returns the part of each study that a question would give too.
func (b Balance) replies() (list []*analysis.Reply) {
	for _, study := range b {
		list = append(list, &analysis.Reply{Rules: study.Rules, Survey: study.Survey, Findings: study.Findings})
	}
	return list
}

func (b Balance) figureLists() (lists [][]analysis.Figure) {
	for _, study := range b {
		lists = append(lists, study.Figures)
	}
	return lists
}

// CSV has a row for each worth and each matchup.
func (b Balance) CSV() []byte { return worthCSV(b.names(), b.replies()) }

// Page shows the study.
func (b Balance) Page(provenance report.Provenance) report.Page {
	title := "Balance of " + b[0].Rules.Name
	if len(b) > 1 {
		title += " against " + b[1].Rules.Name
	}
	return report.Page{Title: title, Provenance: provenance, Sections: slices.Concat([]report.Section{
		{Blocks: append(whatChanged(b.replies(), b.figureLists()), b.findings()...)},
	}, surveySections(b.names(), b.replies()), []report.Section{
		{Heading: "Basketball figures", Blocks: b.figures()},
		{Heading: "Seats", Blocks: b.seats()},
		{Heading: "Cards in play", Blocks: b.cards()},
		{Heading: "Scheme against Scheme", Blocks: b.schemes()},
		{Heading: "One-trick strategies", Blocks: b.tricks()},
	})}
}

// JSON returns the study as the object that --json prints.
func (b Balance) JSON(provenance report.Provenance) any {
	type study struct {
		originJSON
		*analysis.Balance
		Against *study `json:"against,omitempty"`
	}
	first := study{originJSON: originOf(provenance), Balance: b[0]}
	if len(b) > 1 {
		provenance.Ruleset, provenance.Fingerprint = b[1].Rules.Name, b[1].Rules.Fingerprint()
		first.Against = &study{originJSON: originOf(provenance), Balance: b[1]}
	}
	return first
}

func (b Balance) findings() (blocks []report.Block) {
	for i, study := range b {
		verdict := "Nothing is flagged."
		if len(study.Flags) > 0 {
			verdict = "Flagged:"
		}
		which := ""
		if name := b.names()[i]; len(b) > 1 && name != study.Rules.Name {
			which = name + ", "
		}
		blocks = append(blocks, report.Paragraph(fmt.Sprintf("Ruleset %s (%sfingerprint %s) was played %d times by %s. %s",
			study.Rules.Name, which, study.Rules.Fingerprint(), study.Games, study.Coach, verdict)))
		if study.Training != nil {
			blocks = append(blocks, TrainingNotes("coach", *study.Training)...)
		}
		blocks = append(blocks, findingBlocks(study.Findings)...)
		blocks = append(blocks, studyForfeits(study.Played)...)
	}
	return append(blocks, report.Paragraph("Intervals are 95%. A flag needs more evidence than luck would give, so a small run may miss a fault. "+
		"A weak coach can raise one too, by missing a card's use or a better habit."))
}

func (b Balance) figures() []report.Block {
	return []report.Block{houseTable(b.names(), b.figureLists()...),
		report.Paragraph("The house ranges are those that the standard rules aim for. The last column is " + analysis.NBASource + ".")}
}

// houseTable sets named lists of figures beside the house ranges.
func houseTable(names []string, lists ...[]analysis.Figure) report.Table {
	table := report.Table{Columns: []string{"figure"}}
	for _, name := range names {
		table.Columns = append(table.Columns, cmp.Or(name, "self-play"), "")
	}
	table.Columns = append(table.Columns, "house range", "NBA")
	for i, figure := range lists[0] {
		row, format := []report.Cell{report.Text(figure.Name)}, figureFormat(figure)
		for _, list := range lists {
			row = append(row, rateCell(format, list[i].Rate), report.Text(list[i].Outside()))
		}
		if figure.NBA != 0 {
			row = append(row, houseRange(figure), format.Number(figure.NBA))
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

func houseRange(figure analysis.Figure) report.Cell {
	if figure.NBA == 0 {
		return report.Cell{}
	}
	ends := report.Format{Percent: figure.Share}
	if !figure.Share {
		ends.Decimals = 2
	}
	return report.Text(fmt.Sprintf("%s to %s", ends.Number(figure.House[0]), ends.Number(figure.House[1])))
}

func (b Balance) seats() []report.Block {
	seats := b.compare(func(s *analysis.Balance) []analysis.Row {
		return []analysis.Row{measured("the home seat", s.Home), measured("the first Possession", s.FirstPossession)}
	})
	return []report.Block{compareTable("", "the coach with", compareColumn{"score", Percent, seats})}
}

func (b Balance) cards() []report.Block {
	ofCards := func(rate func(*analysis.CardWorth) analysis.Rate) comparison {
		return b.compare(func(s *analysis.Balance) (rows []analysis.Row) {
			for i := range s.Cards {
				rows = append(rows, analysis.Row{Label: s.Cards[i].Name, Rate: rate(&s.Cards[i])})
			}
			return rows
		})
	}
	use := ofCards(func(c *analysis.CardWorth) analysis.Rate { return c.Use })
	plays := ofCards(func(c *analysis.CardWorth) analysis.Rate { return c.PerGame })
	perGame := ofCards(func(c *analysis.CardWorth) analysis.Rate {
		return analysis.Rate{Estimate: c.Margin, Chances: c.PerPlay.Chances}
	})
	perCopy := ofCards(func(c *analysis.CardWorth) analysis.Rate {
		return analysis.Rate{Estimate: c.PerCopy, Chances: c.PerPlay.Chances}
	})
	perPlay := ofCards(func(c *analysis.CardWorth) analysis.Rate { return c.PerPlay })
	fundamentals := b.compare(func(s *analysis.Balance) []analysis.Row { return actionShares(s.Fundamentals) })

	var blocks []report.Block
	if len(use.labels) > 0 {
		blocks = append(blocks,
			use.chart("How often a card is played once it is drawn", "played when drawn", Percent, &report.Reference{Name: "unused below a tenth", Value: 0.1}))
		blocks = append(blocks, b.tables("Use in self-play", "card", compareColumn{"played when drawn", Percent, use}, compareColumn{"plays a game", twoPlaces, plays})...)
		blocks = append(blocks,
			report.Paragraph("A card's margin is the coach's lead in points over a twin that may not play it: per game, per copy in the deck, and per play. "+
				"It is blank for a card that was played too few times."),
			perCopy.chart("The margin of one copy", "points a game", signedPoints, &report.Reference{Name: "none"}))
		blocks = append(blocks, b.tables("Margin in points", "card", compareColumn{"per game", signedPoints, perGame},
			compareColumn{"per copy", signedPoints, perCopy}, compareColumn{"per play", signedPoints, perPlay})...)
	}
	return append(blocks, compareTable("Fundamentals, among the Actions at their end of the court", "Fundamental", compareColumn{"share", Percent, fundamentals}))
}

func (b Balance) schemes() (blocks []report.Block) {
	for i, study := range b {
		grid := study.Schemes
		caption := columnName("Points a possession, with both Schemes fixed", b.names()[i])
		heat := heatMap(caption, "Offensive Scheme", "Defensive Scheme", twoPlaces, grid)
		heat.Diverging, heat.Midpoint = true, study.Figures[0].Value
		table := gridTable(caption, "offense \\ defense", grid, func(rate analysis.Rate) report.Cell { return rateCell(twoPlaces, rate) })
		blocks = append(blocks, heat, table)
	}
	chosen := b.compare(func(s *analysis.Balance) []analysis.Row { return schemeShares(s.Offenses, s.Defenses) })
	return append(blocks, compareTable("What the free coach chooses", "Scheme", compareColumn{"possessions", Percent, chosen}),
		report.Paragraph("A trained coach has had little practice with, or against, a Scheme that it hardly chooses. Read those cells with care."))
}

func (b Balance) tricks() []report.Block {
	ofTricks := func(estimate func(analysis.Edge) stats.Estimate) comparison {
		return b.compare(func(s *analysis.Balance) (rows []analysis.Row) {
			for _, trick := range s.Tricks {
				rows = append(rows, measured(trick.Name, estimate(trick.Edge)))
			}
			return rows
		})
	}
	scores := ofTricks(func(e analysis.Edge) stats.Estimate { return e.Score })
	margins := ofTricks(func(e analysis.Edge) stats.Estimate { return e.Margin })
	return append([]report.Block{
		report.Paragraph("Each is the coach with one fixed habit, against the free coach. Below 50%, the habit costs games and the choice matters."),
		scores.chart("Score against the free coach", "score", Percent, evenScore),
	}, b.tables("Against the free coach", "strategy", compareColumn{"score", Percent, scores}, compareColumn{"lead in points", signedPoints, margins})...)
}

func (b Balance) compare(rows func(*analysis.Balance) []analysis.Row) comparison {
	lists := make([][]analysis.Row, len(b))
	for i, study := range b {
		lists[i] = rows(study)
	}
	return newComparison(b.names(), lists...)
}

// tables puts the columns in one table, or gives each its own when two rulesets would make that too wide.
func (b Balance) tables(caption, subject string, columns ...compareColumn) (blocks []report.Block) {
	if len(b) == 1 {
		return []report.Block{compareTable(caption, subject, columns...)}
	}
	for _, column := range columns {
		blocks = append(blocks, compareTable(caption+": "+column.name, subject, compareColumn{"", column.format, column.values}))
	}
	return blocks
}
