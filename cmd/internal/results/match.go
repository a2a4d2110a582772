// Package results turns results into what the command shows: report pages and JSON objects.
package results

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/report"
	"github.com/halfcourt-rl/halfcourt/eval"
	"github.com/halfcourt-rl/halfcourt/eval/stats"
)

// The formats of scores and shares, and of Elo differences.
var (
	Percent = report.Format{Decimals: 1, Percent: true}
	Elo     = report.Format{Signed: true}
)

var seatNames = [2]string{"home", "away"}

// Match is a finished match between two named bots.
type Match struct {
	Names  [2]string
	Result eval.Result
	// SPRT is the sequential test that it ran under, if any.
	SPRT *stats.SPRT
	// Judge names the bot whose value head helped to take the luck out, if any did.
	Judge    string
	Unpaired bool
}

// Page shows the match.
func (m *Match) Page(provenance report.Provenance) report.Page {
	r := &m.Result
	top := []report.Block{report.Paragraph(fmt.Sprintf("%s scores %s against %s in %d games, which is %s Elo. %sIntervals are 95%%.",
		m.Names[0], Percent.Estimate(r.Pairs.Score()), m.Names[1], r.Games(), Elo.Estimate(r.Pairs.Elo()), dealsNote(m.Unpaired)))}
	chart := report.IntervalChart{Caption: "Score against " + m.Names[1] + ", with its 95% interval", Axis: "score of " + m.Names[0], Format: Percent, Labels: []string{"plain"},
		Series: []report.Series{{Values: []stats.Estimate{r.Pairs.Score()}}}, Reference: evenScore}
	if m.Result.Adjusted.Count() > 0 {
		top = append(top, m.luckParagraph())
		chart.Labels, chart.Series[0].Values = append(chart.Labels, "less luck"), append(chart.Series[0].Values, r.AdjustedScore())
	}
	top = slices.Concat(top, m.sprtBlocks(), forfeitWarnings(m.Names[:], r.Forfeits[:], r.Faults[:]), []report.Block{chart})
	return report.Page{Title: m.Names[0] + " against " + m.Names[1], Provenance: provenance, Sections: []report.Section{
		{Blocks: top},
		{Heading: "Results by seat", Blocks: []report.Block{m.seatTable()}},
		{Heading: "Box score", Blocks: []report.Block{BoxTable(m.Names[:], r.Box[:])}},
	}}
}

func dealsNote(unpaired bool) string {
	if unpaired {
		return "Each game had a deal of its own. "
	}
	return ""
}

func (m *Match) luckParagraph() report.Paragraph {
	text := fmt.Sprintf("With the luck of dice and draws taken out, as %s judges it, the score is %s.",
		cmp.Or(m.Judge, "the scoreboard"), Percent.Estimate(m.Result.AdjustedScore()))
	if saved := m.Result.GamesSaved(); saved > 0 {
		text += fmt.Sprintf(" The plain score needs %.1f times as many games to be as precise.", saved)
	}
	return report.Paragraph(text)
}

func (m *Match) sprtBlocks() []report.Block {
	test := m.SPRT
	if test == nil {
		return nil
	}
	verdict := test.Verdict(m.Result.Pairs)
	finding := map[stats.Verdict]string{
		stats.Undecided: "undecided at the cap; raise --games to settle it",
		stats.AcceptH0:  fmt.Sprintf("H0 accepted: the edge of %s is below %+g Elo", m.Names[0], test.Elo1),
		stats.AcceptH1:  fmt.Sprintf("H1 accepted: the edge of %s is above %+g Elo", m.Names[0], test.Elo0),
	}[verdict]
	lower, upper := test.Bounds()
	blocks := []report.Block{report.Paragraph(fmt.Sprintf("Sequential test of %+g against %+g Elo (alpha %g, beta %g): %s. LLR %.2f, bounds %.2f and %.2f.",
		test.Elo0, test.Elo1, test.Alpha, test.Beta, finding, test.LLR(m.Result.Pairs), lower, upper))}
	if verdict != stats.Undecided {
		blocks = append(blocks, report.Warning("The match stopped as soon as it looked decided, so its score and intervals are optimistic. "+
			"Quote the verdict; for a figure, play a fixed number of games with another seed."))
	}
	return blocks
}

func forfeitWarnings(names []string, forfeits []int, faults []string) (blocks []report.Block) {
	for i, name := range names {
		if forfeits[i] > 0 {
			blocks = append(blocks, report.Warning(fmt.Sprintf("%s forfeited %d of its games, which count as losses. The first fault: %s", name, forfeits[i], faults[i])))
		}
	}
	return blocks
}

func (m *Match) seatTable() report.Table {
	table := report.Table{Columns: []string{m.Names[0], "wins", "draws", "losses", "score"}}
	for seat, t := range m.Result.BySeat {
		table.Rows = append(table.Rows, []report.Cell{report.Text(seatNames[seat]),
			report.Count(t.Wins), report.Count(t.Draws), report.Count(t.Losses), Percent.Number(t.Score())})
	}
	return table
}

// CSV returns the match as one row, under the columns that Tournament.CSV starts with.
func (m *Match) CSV() []byte {
	table := report.Table{Columns: matchColumns, Rows: [][]report.Cell{matchRow(m.Names[0], m.Names[1], &m.Result)}}
	if m.Result.Adjusted.Count() > 0 {
		table.Columns = append(slices.Clone(matchColumns), "adjusted score")
		table.Rows[0] = append(table.Rows[0], Percent.Estimate(m.Result.AdjustedScore()))
	}
	return table.CSV()
}

var matchColumns = []string{"bot", "opponent", "games", "score", "elo", "home wins", "home draws", "home losses",
	"away wins", "away draws", "away losses", "forfeits", "opponent forfeits"}

func matchRow(bot, opponent string, r *eval.Result) []report.Cell {
	row := []report.Cell{report.Text(bot), report.Text(opponent), report.Count(r.Games()), Percent.Estimate(r.Pairs.Score()), Elo.Estimate(r.Pairs.Elo())}
	for _, t := range r.BySeat {
		row = append(row, report.Count(t.Wins), report.Count(t.Draws), report.Count(t.Losses))
	}
	return append(row, report.Count(r.Forfeits[0]), report.Count(r.Forfeits[1]))
}
