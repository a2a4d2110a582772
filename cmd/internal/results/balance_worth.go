package results

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/analysis"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/report"
)

// This file lays out worths, matchups and tried values.

var (
	winPoints    = report.Format{Decimals: 1, Percent: true, Signed: true}
	averageWorth = &report.Reference{Name: "average"}
)

const worthAxis = "gain in win rate"

func worthChart(caption string, names []string, lists [][]*analysis.Worth) report.Block {
	rows := make([][]analysis.Row, len(lists))
	for i, list := range lists {
		for _, w := range list {
			label := w.String()
			if len(lists) == 1 && w.Verdict.IsFault() {
				label += " (" + verdictWords[w.Verdict] + ")"
			}
			rows[i] = append(rows[i], measured(label, w.Estimate()))
		}
	}
	return newComparison(names, rows...).chart(caption, worthAxis, winPoints, averageWorth)
}

// surveySections shows the worth tables and the teams of each reply that has them.
func surveySections(names []string, replies []*analysis.Reply) []report.Section {
	var teams []report.Block
	cards, stars := make([][]*analysis.Worth, len(replies)), make([][]*analysis.Worth, len(replies))
	for i, reply := range replies {
		for _, w := range reply.Worths {
			if w.Kind == analysis.Card {
				cards[i] = append(cards[i], w)
			} else {
				stars[i] = append(stars[i], w)
			}
		}
		if reply.Teams != nil {
			teams = append(teams, teamBlocks(names[i], reply.Teams)...)
		}
	}
	return slices.DeleteFunc([]report.Section{
		{Heading: "Worth of the cards", Blocks: worthBlocks(names, cards, "A card's worth is the win rate that a side gains with its copies in place of average cards, "+
			"against a twin that has the average ones. The win rates when it is drawn, and when not, have their luck left in.")},
		{Heading: "Worth of stars and abilities", Blocks: worthBlocks(names, stars, "A star is set against a player with average ratings and no ability, "+
			"and an ability against the same side without it. A star is flagged only if a rating stands out.")},
		{Heading: "Teams", Blocks: teams},
	}, func(s report.Section) bool { return s.Blocks == nil })
}

func worthBlocks(names []string, lists [][]*analysis.Worth, meaning string) []report.Block {
	if len(slices.Concat(lists...)) == 0 {
		return nil
	}
	blocks := []report.Block{report.Paragraph(meaning), worthChart("Worth in wins", names, lists)}
	for i, list := range lists {
		table := report.Table{Caption: names[i], Columns: []string{"name", "worth", "verdict"}}
		for _, w := range list {
			row := []report.Cell{report.Text(w.String()), winPoints.Estimate(w.Estimate()), report.Text(verdictWords[w.Verdict])}
			if w.CardRecord != nil {
				table.Columns = append(table.Columns[:3], "copies", "played", "win % if drawn", "if not")
				row = append(row, report.Format{Decimals: 1}.Number(w.Copies), report.Format{Percent: true}.Number(shown(w.Use).Value),
					plusMinus(w.Drawn), plusMinus(w.NotDrawn))
			}
			table.Rows = append(table.Rows, row)
		}
		if table.Rows != nil {
			blocks = append(blocks, table)
		}
	}
	return blocks
}

func teamBlocks(ruleset string, t *analysis.TeamTable) []report.Block {
	standings := report.Table{Caption: columnName("Against the other teams", ruleset), Columns: []string{"team", "score", "verdict"}}
	for _, team := range t.Standings {
		standings.Rows = append(standings.Rows, []report.Cell{report.Text(team.Name), Percent.Estimate(team.Score), report.Text(verdictWords[team.Verdict])})
	}
	caption := columnName("Score of the row's team against the column's", ruleset)
	heat := heatMap(caption, "", "against", report.Format{Percent: true}, t.Matchups)
	heat.Diverging, heat.Midpoint = true, 0.5
	return []report.Block{standings, heat, gridTable(caption+", in percent", "team", t.Matchups, plusMinus)}
}

// plusMinus writes a share in percent with its interval, for a table that has no room for two columns.
func plusMinus(rate analysis.Rate) report.Cell {
	if !rate.Known() {
		return report.Cell{}
	}
	return report.Text(fmt.Sprintf("%.1f ±%.1f", 100*rate.Value, 100*max(rate.High-rate.Value, rate.Value-rate.Low)))
}

func (r Replies) answerSections() []report.Section {
	a := r.Replies[0].Answer
	var worth, earns []report.Block
	if a.Text != "" {
		worth = append(worth, report.Paragraph(a.Name+": "+a.Text))
	}
	var lists [][]*analysis.Worth
	for _, reply := range r.Replies {
		lists = append(lists, reply.AllWorths())
	}
	worth = append(worth, worthChart("Worth in wins", r.names(), lists))
	if a.CardRecord != nil {
		record := newComparison([]string{""}, []analysis.Row{{Label: "played when drawn", Rate: a.Use}, {Label: "win rate when drawn", Rate: a.Drawn},
			{Label: "win rate when in the opening hand", Rate: a.OpeningHand}, {Label: "win rate when not drawn", Rate: a.NotDrawn}})
		worth = append(worth, compareTable("", "for the side that has it", compareColumn{"rate", Percent, record}))
	}
	if a.Ratings != nil {
		table := report.Table{Columns: []string{"rating", a.Name, "the average player"}}
		for _, key := range slices.Sorted(maps.Keys(a.Ratings)) {
			table.Rows = append(table.Rows, []report.Cell{report.Text(key), report.Count(a.Ratings[key]), report.Count(a.Average[key])})
		}
		worth = append(worth, table)
	}
	if len(a.Situations) > 0 {
		var gains []analysis.Row
		table := report.Table{Columns: []string{"played", "share of plays", "points a play"}}
		for _, s := range a.Situations {
			gains = append(gains, analysis.Row{Label: s.Label, Rate: s.Points})
			table.Rows = append(table.Rows, []report.Cell{report.Text(s.Label), report.Format{Percent: true}.Number(s.Share.Value), rateCell(signedPoints, s.Points)})
		}
		earns = append(earns, report.Paragraph("At a play of the card, the Possession is also played out with the coach's next choice in its place."),
			newComparison([]string{""}, gains).chart("What a play gains", "points by the end of the Possession", signedPoints, &report.Reference{Name: "no gain"}), table)
	}
	earns = append(earns, compareTable("The side that has it, less its rival", "a game", compareColumn{"difference", signedPoints, newComparison([]string{""}, a.Edges)}))
	return []report.Section{{Heading: "Worth", Blocks: worth}, {Heading: "Where it earns its worth", Blocks: earns}}
}

func (r Replies) curveSections() []report.Section {
	first := r.Replies[0].Curve
	chart := report.LineChart{Caption: "Points a possession by value", XAxis: first.Key, YAxis: first.Points[0].Figures[0].Name, Format: twoPlaces}
	if first.Subject != nil {
		chart = report.LineChart{Caption: "Worth of " + first.Subject.String() + " by value", XAxis: first.Key, YAxis: worthAxis, Format: winPoints, Reference: averageWorth}
	}
	var worths, figures []report.Block
	for i, reply := range r.Replies {
		line := report.Line{Name: r.names()[i]}
		table := report.Table{Caption: r.names()[i], Columns: []string{"value", "worth", "verdict", ""}}
		var names []string
		var lists [][]analysis.Figure
		largest := analysis.Line
		for _, point := range reply.Curve.Points {
			if point.Worth != nil {
				largest = max(largest, math.Abs(point.Worth.Value))
			}
		}
		for _, point := range reply.Curve.Points {
			y := shown(point.Figures[0].Rate)
			if point.Worth != nil {
				y = point.Estimate()
				table.Rows = append(table.Rows, []report.Cell{report.Count(point.Value), winPoints.Estimate(y), report.Text(verdictWords[point.Verdict]), report.Text(bar(y.Value / largest))})
			}
			line.Points = append(line.Points, report.PointAt(int64(point.Value), y))
			names, lists = append(names, strconv.Itoa(point.Value)), append(lists, point.Figures)
		}
		if chart.Lines = append(chart.Lines, line); table.Rows != nil {
			worths = append(worths, table)
		}
		figures = append(figures, figuresByValue(r.names()[i], names, lists))
	}
	return []report.Section{{Heading: first.Key, Blocks: append([]report.Block{chart}, worths...)}, {Heading: "Basketball figures by value", Blocks: figures}}
}

// bar draws a number from -1 to 1 for a terminal, which shows no chart.
func bar(share float64) string {
	const width = 20
	return strings.Repeat(map[bool]string{true: "█", false: "░"}[share > 0], int(math.Round(width*math.Abs(share))))
}

func figuresByValue(caption string, values []string, lists [][]analysis.Figure) report.Table {
	table := report.Table{Caption: caption, Columns: slices.Concat([]string{"figure"}, values, []string{"house range"})}
	for i, figure := range lists[0] {
		row := []report.Cell{report.Text(figure.Name)}
		for _, list := range lists {
			row = append(row, figureFormat(figure).Number(shown(list[i].Rate).Value))
		}
		table.Rows = append(table.Rows, append(row, houseRange(figure)))
	}
	return table
}

func (r Replies) curveCSV() []byte {
	table := report.Table{Columns: []string{"ruleset", "key", "value", "worth", "verdict"}}
	for _, figure := range r.Replies[0].Curve.Points[0].Figures {
		table.Columns = append(table.Columns, figure.Name)
	}
	for i, reply := range r.Replies {
		for _, point := range reply.Curve.Points {
			row := []report.Cell{report.Text(rulesetLabel(r.names()[i], reply)), report.Text(reply.Curve.Key), report.Count(point.Value), rateCell(winPoints, analysis.Rate{}), {}}
			if point.Worth != nil {
				row[3], row[4] = winPoints.Estimate(point.Estimate()), report.Text(string(point.Verdict))
			}
			for _, figure := range point.Figures {
				row = append(row, rateCell(twoPlaces, figure.Rate))
			}
			table.Rows = append(table.Rows, row)
		}
	}
	return table.CSV()
}

// rulesetLabel drops the dashes of a flag's name, which a spreadsheet would take for a formula.
func rulesetLabel(name string, reply *analysis.Reply) string {
	return cmp.Or(strings.TrimPrefix(name, "--"), reply.Rules.Name)
}

func worthCSV(names []string, replies []*analysis.Reply) []byte {
	table := report.Table{Columns: []string{"ruleset", "kind", "name", "rival", "worth", "verdict", "games", "copies",
		"played when drawn", "win rate when drawn", "win rate when not drawn"}}
	for i, reply := range replies {
		add := func(w *analysis.Worth, rival string) {
			row := []report.Cell{report.Text(rulesetLabel(names[i], reply)), report.Text(string(w.Kind)), report.Text(w.Name), report.Text(rival),
				winPoints.Estimate(w.Estimate()), report.Text(string(w.Verdict)), report.Count(w.Games), {}}
			record := cmp.Or(w.CardRecord, new(analysis.CardRecord))
			if w.CardRecord != nil {
				row[7] = twoPlaces.Number(w.Copies)
			}
			table.Rows = append(table.Rows, append(row, rateCell(Percent, record.Use), rateCell(Percent, record.Drawn), rateCell(Percent, record.NotDrawn)))
		}
		for _, w := range reply.AllWorths() {
			add(w, "")
		}
		if reply.Teams == nil {
			continue
		}
		grid := reply.Teams.Matchups
		for row, cells := range grid.Cells {
			for column, cell := range cells {
				if row != column {
					gain := analysis.Gain{Value: cell.Value - 0.5, Interval: [2]float64{cell.Low - 0.5, cell.High - 0.5}}
					add(&analysis.Worth{Subject: analysis.Subject{Kind: "matchup", Name: grid.Rows[row]}, Gain: gain, Games: cell.Chances}, grid.Columns[column])
				}
			}
		}
	}
	return table.CSV()
}
