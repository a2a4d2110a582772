package results

import (
	"fmt"
	"strings"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/analysis"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/report"
)

// Comparison is the study of several bots side by side.
type Comparison struct{ *analysis.Comparison }

// Page shows the study.
func (c Comparison) Page(provenance report.Provenance) report.Page {
	names := c.names()
	var styles []analysis.Style
	var scores []analysis.Row
	var shots, actions, schemes [][]analysis.Row
	for i, bot := range c.Bots {
		scores = append(scores, measured(bot.Bot, bot.Score))
		bot.Bot = names[i]
		styles = append(styles, bot.Style)
		var shares []analysis.Row
		for _, d := range bot.Distances {
			shares = append(shares, analysis.Row{Label: d.Label, Rate: d.Share})
		}
		shots, actions, schemes = append(shots, shares), append(actions, actionShares(bot.Actions)), append(schemes, schemeShares(bot.Offenses, bot.Defenses))
	}
	sideBySide := func(caption, subject string, lists [][]analysis.Row) []report.Block {
		shares := newComparison(names, lists...)
		return []report.Block{shares.chart(caption, "share", Percent, nil), compareTable("", subject, compareColumn{"", Percent, shares})}
	}
	opening := report.Paragraph(fmt.Sprintf("Each bot was watched for %d games against %s, on the same deals. Intervals are 95%%. A rate with too few chances is left blank.", c.Bots[0].Watched, c.Opponent))
	return report.Page{Title: fmt.Sprintf("How %d bots coach", len(c.Bots)), Provenance: provenance, Sections: []report.Section{
		{Blocks: append([]report.Block{opening, compareTable("", "bot", compareColumn{"score", Percent, alone(scores)})}, studyForfeits(c.Played)...)},
		{Heading: "Box score", Blocks: []report.Block{figureTable(styles...)}},
		{Heading: "Shots", Blocks: sideBySide("Share of shots, by hexes from the basket", "hexes from the basket", shots)},
		{Heading: "Actions", Blocks: sideBySide("Share of the Actions at that end of the court", "Action", actions)},
		{Heading: "Schemes", Blocks: sideBySide("Share of possessions", "Scheme", schemes)},
	}}
}

// names keeps the columns narrow: a bot that is the first with more options goes by those alone.
func (c Comparison) names() (names []string) {
	for _, bot := range c.Bots {
		names = append(names, strings.TrimPrefix(bot.Bot, c.Bots[0].Bot+","))
	}
	return names
}

// JSON returns the study as the object that --json prints.
func (c Comparison) JSON(provenance report.Provenance) any {
	return struct {
		originJSON
		*analysis.Comparison
	}{originOf(provenance), c.Comparison}
}
