package results

import (
	"github.com/halfcourt-rl/halfcourt/cmd/internal/report"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/sweep"
	"github.com/halfcourt-rl/halfcourt/eval/stats"
)

// sweepScoreJSON is null where there is no run to take it from, and its interval where there are not two.
type sweepScoreJSON struct {
	Score     *float64    `json:"score"`
	ScoreCI95 *[2]float64 `json:"score_ci95"`
}

type sweepEloJSON struct {
	Elo     *float64    `json:"elo"`
	EloCI95 *[2]float64 `json:"elo_ci95"`
}

func nullable(e stats.Estimate) (value *float64, ends *[2]float64) {
	if e.Low < e.High {
		ends = new(endsOf(e))
	}
	return &e.Value, ends
}

func sweepScore(e stats.Estimate) (s sweepScoreJSON) {
	s.Score, s.ScoreCI95 = nullable(e)
	return s
}

func sweepElo(e stats.Estimate) (s sweepEloJSON) {
	s.Elo, s.EloCI95 = nullable(e)
	return s
}

type sweepRivalJSON struct {
	Bot string `json:"bot"`
	sweepScoreJSON
}

type sweepPointJSON struct {
	Steps int64 `json:"steps"`
	sweepScoreJSON
}

type sweepRunJSON struct {
	Seed  uint64 `json:"seed,string"`
	Dir   string `json:"dir"`
	Steps int64  `json:"steps,omitempty"`
	sweepScoreJSON
	sweepEloJSON
	Error string `json:"error,omitempty"`
}

type sweepSettingJSON struct {
	Name    string            `json:"name"`
	Values  map[string]string `json:"values"`
	Ruleset rulesetJSON       `json:"ruleset"`
	Seeds   int               `json:"seeds"`
	sweepScoreJSON
	sweepEloJSON
	Against []sweepRivalJSON `json:"against"`
	Curve   []sweepPointJSON `json:"curve"`
	Runs    []sweepRunJSON   `json:"runs"`
}

// JSON returns the object that --json prints. It is the same wherever the runs were trained.
func (s Sweep) JSON(provenance report.Provenance) any {
	object := struct {
		Dir      string             `json:"dir"`
		Games    int                `json:"games"`
		Settings []sweepSettingJSON `json:"settings"`
		Seed     uint64             `json:"seed,string"`
		Version  string             `json:"version"`
	}{Dir: s.Dir, Games: s.Games + s.Games%2, Seed: provenance.Seed, Version: provenance.Version}
	for _, o := range s.ranking() {
		object.Settings = append(object.Settings, s.settingJSON(o))
	}
	return object
}

func (s Sweep) settingJSON(o *sweep.Outcome) sweepSettingJSON {
	setting := sweepSettingJSON{Name: o.Name(), Values: map[string]string{}, Seeds: len(o.Rated()), Against: []sweepRivalJSON{}, Curve: []sweepPointJSON{}}
	setting.Ruleset = rulesetJSON{o.Rules.Name, o.Rules.Fingerprint()}
	for _, value := range o.Values {
		setting.Values[value.Key] = value.Text
	}
	if setting.Seeds > 0 {
		setting.sweepScoreJSON, setting.sweepEloJSON = sweepScore(o.Score()), sweepElo(o.Elo())
		for i, rival := range s.Against {
			setting.Against = append(setting.Against, sweepRivalJSON{rival, sweepScore(o.ScoreAgainst(i))})
		}
	}
	for _, point := range o.Curve() {
		setting.Curve = append(setting.Curve, sweepPointJSON{point.Steps, sweepScore(point.Score)})
	}
	for _, r := range o.Runs {
		run := sweepRunJSON{Seed: r.Seed, Dir: r.Dir}
		if r.Err != nil {
			run.Error = r.Err.Error()
		} else {
			run.Steps, run.sweepScoreJSON, run.sweepEloJSON = r.Steps, sweepScore(r.Pairs().Score()), sweepElo(r.Pairs().Elo())
		}
		setting.Runs = append(setting.Runs, run)
	}
	return setting
}
