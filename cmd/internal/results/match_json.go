package results

import (
	"github.com/halfcourt-rl/halfcourt/cmd/internal/report"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/eval"
	"github.com/halfcourt-rl/halfcourt/eval/stats"
)

// originJSON is what a reader needs to get the same result again.
type originJSON struct {
	Seed       uint64      `json:"seed,string"`
	Ruleset    rulesetJSON `json:"ruleset"`
	Version    string      `json:"version"`
	Teams      []string    `json:"teams,omitempty"`
	TeamsDrawn bool        `json:"teams_drawn,omitempty"`
}

type rulesetJSON struct {
	Name        string `json:"name"`
	Fingerprint string `json:"fingerprint"`
}

func originOf(p report.Provenance) originJSON {
	return originJSON{p.Seed, rulesetJSON{p.Ruleset, p.Fingerprint}, p.Version, p.Teams, p.TeamsDrawn}
}

func endsOf(e stats.Estimate) [2]float64 { return [2]float64{e.Low, e.High} }

type seatsJSON struct {
	Home eval.Tally `json:"home"`
	Away eval.Tally `json:"away"`
}

// resultJSON is a match from its first bot's side.
type resultJSON struct {
	Bots      [2]string   `json:"bots"`
	Games     int         `json:"games"`
	Score     float64     `json:"score"`
	ScoreCI95 [2]float64  `json:"score_ci95"`
	Elo       float64     `json:"elo"`
	EloCI95   [2]float64  `json:"elo_ci95"`
	Pairs     stats.Pairs `json:"pairs"`
	BySeat    seatsJSON   `json:"by_seat"`
	Forfeits  [2]int      `json:"forfeits"`
	Faults    [2]string   `json:"faults"`
}

func resultOf(names [2]string, r *eval.Result) resultJSON {
	score, elo := r.Pairs.Score(), r.Pairs.Elo()
	return resultJSON{names, r.Games(), score.Value, endsOf(score), elo.Value, endsOf(elo), r.Pairs,
		seatsJSON{r.BySeat[0], r.BySeat[1]}, r.Forfeits, r.Faults}
}

type boxJSON struct {
	Bot string `json:"bot"`
	game.Rates
}

type luckJSON struct {
	Judge      string     `json:"judge,omitempty"`
	Score      float64    `json:"score"`
	ScoreCI95  [2]float64 `json:"score_ci95"`
	GamesSaved float64    `json:"games_saved"`
}

type sprtJSON struct {
	stats.SPRT
	Verdict stats.Verdict `json:"verdict"`
	LLR     float64       `json:"llr"`
	Bounds  [2]float64    `json:"llr_bounds"`
}

// JSON returns the object that --json prints.
func (m *Match) JSON(provenance report.Provenance) any {
	r := &m.Result
	object := struct {
		resultJSON
		Unpaired bool       `json:"unpaired"`
		Luck     *luckJSON  `json:"luck,omitempty"`
		SPRT     *sprtJSON  `json:"sprt,omitempty"`
		Box      [2]boxJSON `json:"box"`
		originJSON
	}{resultJSON: resultOf(m.Names, r), Unpaired: m.Unpaired, originJSON: originOf(provenance),
		Box: [2]boxJSON{{m.Names[0], r.Box[0].Rates()}, {m.Names[1], r.Box[1].Rates()}}}
	if r.Adjusted.Count() > 0 {
		score := r.AdjustedScore()
		object.Luck = &luckJSON{m.Judge, score.Value, endsOf(score), r.GamesSaved()}
	}
	if test := m.SPRT; test != nil {
		lower, upper := test.Bounds()
		object.SPRT = &sprtJSON{*test, test.Verdict(r.Pairs), test.LLR(r.Pairs), [2]float64{lower, upper}}
	}
	return object
}
