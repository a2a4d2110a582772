package sweep

import (
	"github.com/halfcourt-rl/halfcourt/cmd/internal/cluster/job"
	"github.com/halfcourt-rl/halfcourt/eval/stats"
)

// Run is one setting under one seed.
type Run struct {
	Seed  uint64
	Dir   string
	Steps int64
	// Err is why it failed. A run that failed counts in no figure.
	Err error
	// Curve holds its score against scripted at each checkpoint.
	Curve []Point
	// Against holds its results against each rival.
	Against []stats.Pairs
	// Kernel is the arithmetic that it was trained on.
	Kernel string

	setting *Setting
	job     *job.Job
	done    bool
}

// Point is a score at some step of training.
type Point struct {
	Steps int64
	Score stats.Estimate
}

// Outcome is what a setting has shown. Its figures take a run as one sample, so their intervals hold
// the luck of training as well as that of the games. With fewer than two runs they have no width.
type Outcome struct {
	*Setting
	Runs []*Run
}

// Rated returns the runs that did not fail.
func (o *Outcome) Rated() (runs []*Run) {
	for _, r := range o.Runs {
		if r.Err == nil {
			runs = append(runs, r)
		}
	}
	return runs
}

func (o *Outcome) across(sample func(*Run) float64, estimate func(stats.Mean) stats.Estimate) stats.Estimate {
	var mean stats.Mean
	for _, r := range o.Rated() {
		mean.Add(sample(r))
	}
	if mean.N < 2 {
		return stats.Estimate{Value: mean.Average, Low: mean.Average, High: mean.Average}
	}
	return estimate(mean)
}

// Score returns the mean score against all the rivals.
func (o *Outcome) Score() stats.Estimate {
	return o.across(func(r *Run) float64 { return r.Pairs().Score().Value }, stats.Mean.Score)
}

// ScoreAgainst returns the mean score against one rival.
func (o *Outcome) ScoreAgainst(rival int) stats.Estimate {
	return o.across(func(r *Run) float64 { return r.Against[rival].Score().Value }, stats.Mean.Score)
}

// Elo returns the mean of the runs' Elo differences from the rivals.
func (o *Outcome) Elo() stats.Estimate {
	return o.across(func(r *Run) float64 { return r.Pairs().Elo().Value }, stats.Mean.Estimate)
}

// Curve returns the mean of the runs' curves, at each step at which all have a score.
func (o *Outcome) Curve() (curve []Point) {
	runs, scores := o.Rated(), map[int64]map[*Run]float64{}
	for i, r := range runs {
		for _, point := range r.Curve {
			if scores[point.Steps] == nil {
				scores[point.Steps] = map[*Run]float64{}
			}
			at := scores[point.Steps]
			if at[r] = point.Score.Value; i == len(runs)-1 && len(at) == len(runs) {
				curve = append(curve, Point{point.Steps, o.across(func(r *Run) float64 { return at[r] }, stats.Mean.Score)})
			}
		}
	}
	return curve
}
