package results

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/report"
	"github.com/halfcourt-rl/halfcourt/eval"
	"github.com/halfcourt-rl/halfcourt/eval/stats"
)

// Entrant is a bot of a tournament.
type Entrant struct {
	Name string
	// Run names the training run that a checkpoint is from, and Steps how far into it. Other bots have neither.
	Run   string
	Steps int64
}

// Tournament is a finished tournament with its ratings.
type Tournament struct {
	Unpaired bool

	entrants  []Entrant
	standings eval.Standings
	gauntlet  bool
	anchor    int
	ratings   []stats.Estimate
	totals    []eval.Total
	// ranking lists the entrants from the strongest down.
	ranking []int
	circles [][]string
}

// NewTournament rates the entrants, with the anchor at 0.
func NewTournament(entrants []Entrant, standings eval.Standings, gauntlet bool, anchor int) (*Tournament, error) {
	ratings, err := stats.Ratings(len(entrants), standings.Matchups(), anchor)
	if err != nil {
		return nil, err
	}
	t := &Tournament{entrants: entrants, standings: standings, gauntlet: gauntlet, anchor: anchor,
		ratings: ratings, totals: standings.Totals(), circles: [][]string{}}
	for bot := range entrants {
		t.ranking = append(t.ranking, bot)
	}
	slices.SortStableFunc(t.ranking, func(a, b int) int { return cmp.Compare(ratings[b].Value, ratings[a].Value) })
	for _, circle := range stats.Circles(standings.Matchups()) {
		t.circles = append(t.circles, t.names(circle))
	}
	return t, nil
}

func (t *Tournament) names(bots []int) (names []string) {
	for _, bot := range bots {
		names = append(names, t.entrants[bot].Name)
	}
	return names
}

// Games returns the number of games that the tournament rests on.
func (t *Tournament) Games() int {
	return len(t.standings.Matches) * t.standings.Matches[0].Result.Games()
}

// Page shows the tournament.
func (t *Tournament) Page(provenance report.Provenance) report.Page {
	title := fmt.Sprintf("Round robin of %d bots", len(t.entrants))
	if t.gauntlet {
		title = "Gauntlet of " + t.entrants[0].Name
	}
	sections := []report.Section{{Blocks: t.summary()}, {Heading: "Ratings", Blocks: []report.Block{t.ratingTable(), t.ratingChart()}}}
	if chart := t.trainingChart(); len(chart.Lines) > 0 {
		sections = append(sections, report.Section{Heading: "Strength over training", Blocks: []report.Block{chart}})
	}
	sections = append(sections, report.Section{Heading: "Cross table", Blocks: t.crossTable()})
	return report.Page{Title: title, Provenance: provenance, Sections: sections}
}

func (t *Tournament) summary() []report.Block {
	var home eval.Tally
	var forfeits []int
	var faults []string
	for _, bot := range t.ranking {
		total := &t.totals[bot]
		home = home.Plus(total.BySeat[0])
		forfeits, faults = append(forfeits, total.Forfeits), append(faults, total.Fault)
	}
	blocks := []report.Block{report.Paragraph(fmt.Sprintf("%d games, %d in each match. The home seat scores %s. Ratings are Elo above the anchor, %s. %sIntervals are 95%%.",
		t.Games(), t.standings.Matches[0].Result.Games(), Percent.Number(home.Score()), t.entrants[t.anchor].Name, dealsNote(t.Unpaired)))}
	for _, circle := range t.circles {
		blocks = append(blocks, report.Warning(fmt.Sprintf("A circle: %s beats %s, which beats %s. One rating cannot describe these bots; read the cross table.",
			circle[0], strings.Join(circle[1:], ", which beats "), circle[0])))
	}
	return append(blocks, forfeitWarnings(t.names(t.ranking), forfeits, faults)...)
}

func (t *Tournament) ratingTable() report.Table {
	table := report.Table{Columns: []string{"rank", "bot", "Elo", "games", "score", "at home", "away"}}
	for rank, bot := range t.ranking {
		total := &t.totals[bot]
		table.Rows = append(table.Rows, []report.Cell{report.Count(rank + 1), report.Text(t.entrants[bot].Name), Elo.Estimate(t.ratings[bot]),
			report.Count(2 * total.Pairs.Count()), Percent.Number(total.Pairs.Score().Value),
			Percent.Number(total.BySeat[0].Score()), Percent.Number(total.BySeat[1].Score())})
	}
	return table
}

func (t *Tournament) anchorLine() *report.Reference {
	return &report.Reference{Name: "anchor: " + t.entrants[t.anchor].Name}
}

func (t *Tournament) ratingChart() report.IntervalChart {
	var ratings []stats.Estimate
	for _, bot := range t.ranking {
		ratings = append(ratings, t.ratings[bot])
	}
	return report.IntervalChart{Caption: "Each bot's rating, with its 95% interval", Axis: "Elo", Format: Elo, Labels: t.names(t.ranking),
		Series: []report.Series{{Values: ratings}}, Reference: t.anchorLine()}
}

// trainingChart has a line for each run with two checkpoints or more.
func (t *Tournament) trainingChart() report.LineChart {
	var lines []report.Line
	for bot, e := range t.entrants {
		line := slices.IndexFunc(lines, func(l report.Line) bool { return l.Name == e.Run })
		if line < 0 {
			line, lines = len(lines), append(lines, report.Line{Name: e.Run})
		}
		lines[line].Points = append(lines[line].Points, report.PointAt(e.Steps, t.ratings[bot]))
	}
	lines = slices.DeleteFunc(lines, func(l report.Line) bool { return l.Name == "" || len(l.Points) < 2 })
	return report.LineChart{Caption: "The rating of each run's checkpoints", XAxis: "training steps", YAxis: "Elo", Format: Elo, Lines: lines, Reference: t.anchorLine()}
}

// widestHeading is the most that the names over a cross table may take of a terminal. Past it the ranks stand for them.
const widestHeading = 100

// crossTable shows each row's score against each column, both in order of rank. A gauntlet fills only one column.
func (t *Tournament) crossTable() []report.Block {
	scores := map[[2]int]float64{}
	for i := range t.standings.Matches {
		m := &t.standings.Matches[i]
		score := m.Result.Pairs.Score().Value
		scores[[2]int{m.A, m.B}], scores[[2]int{m.B, m.A}] = score, 1-score
	}
	table := report.Table{Caption: "Score of each bot against the bot of each rank", Columns: []string{"rank", "bot"}}
	heat := report.HeatMap{Caption: "Score of each row against each column; blue is a win", RowAxis: "score of", ColumnAxis: "against",
		Format: report.Format{Percent: true}, Diverging: true, Midpoint: 0.5}
	var opponents []int
	var ranks []string
	for rank, bot := range t.ranking {
		if bot == 0 || !t.gauntlet {
			opponents, ranks = append(opponents, bot), append(ranks, strconv.Itoa(rank+1))
		}
	}
	heat.Columns = t.names(opponents)
	if len(strings.Join(heat.Columns, "  ")) <= widestHeading {
		table.Caption, table.Columns = "Score of each row against each column", append(table.Columns, heat.Columns...)
	} else {
		table.Columns = append(table.Columns, ranks...)
	}
	for rank, bot := range t.ranking {
		row, values := []report.Cell{report.Count(rank + 1), report.Text(t.entrants[bot].Name)}, []float64{}
		for _, opponent := range opponents {
			score, met := scores[[2]int{bot, opponent}]
			if !met {
				score = math.NaN()
			}
			row, values = append(row, Percent.Number(score)), append(values, score)
		}
		table.Rows, heat.Values = append(table.Rows, row), append(heat.Values, values)
		heat.Rows = append(heat.Rows, fmt.Sprintf("%d. %s", rank+1, t.entrants[bot].Name))
	}
	return []report.Block{heat, table}
}
