package results

import (
	"slices"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/report"
)

type ratingJSON struct {
	Bot      string     `json:"bot"`
	Elo      float64    `json:"elo"`
	EloCI95  [2]float64 `json:"elo_ci95"`
	Games    int        `json:"games"`
	Score    float64    `json:"score"`
	BySeat   seatsJSON  `json:"by_seat"`
	Forfeits int        `json:"forfeits"`
	Run      string     `json:"run,omitempty"`
	Steps    *int64     `json:"steps,omitempty"`
}

// JSON returns the object that --json prints. It is the same whether games were played or found saved.
func (t *Tournament) JSON(provenance report.Provenance) any {
	object := struct {
		Games    int          `json:"games"`
		Gauntlet bool         `json:"gauntlet"`
		Unpaired bool         `json:"unpaired"`
		Anchor   string       `json:"anchor"`
		Ratings  []ratingJSON `json:"ratings"`
		Matches  []resultJSON `json:"matches"`
		Circles  [][]string   `json:"circles"`
		originJSON
	}{Games: t.Games(), Gauntlet: t.gauntlet, Unpaired: t.Unpaired, Anchor: t.entrants[t.anchor].Name, Circles: t.circles, originJSON: originOf(provenance)}
	for _, bot := range t.ranking {
		e, total := &t.entrants[bot], &t.totals[bot]
		rating := ratingJSON{Bot: e.Name, Elo: t.ratings[bot].Value, EloCI95: endsOf(t.ratings[bot]), Games: 2 * total.Pairs.Count(),
			Score: total.Pairs.Score().Value, BySeat: seatsJSON{total.BySeat[0], total.BySeat[1]}, Forfeits: total.Forfeits, Run: e.Run}
		if e.Run != "" {
			rating.Steps = &e.Steps
		}
		object.Ratings = append(object.Ratings, rating)
	}
	for i := range t.standings.Matches {
		m := &t.standings.Matches[i]
		object.Matches = append(object.Matches, resultOf([2]string{t.entrants[m.A].Name, t.entrants[m.B].Name}, &m.Result))
	}
	return object
}

// CSV returns a row for each match, which ends in the ratings of its two bots.
func (t *Tournament) CSV() []byte {
	table := report.Table{Columns: append(slices.Clone(matchColumns), "rating", "opponent rating")}
	for i := range t.standings.Matches {
		m := &t.standings.Matches[i]
		row := matchRow(t.entrants[m.A].Name, t.entrants[m.B].Name, &m.Result)
		table.Rows = append(table.Rows, append(row, Elo.Estimate(t.ratings[m.A]), Elo.Estimate(t.ratings[m.B])))
	}
	return table.CSV()
}
