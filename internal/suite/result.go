package suite

import (
	"cmp"
	"math"
	"slices"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/eval"
	"github.com/halfcourt-rl/halfcourt/eval/stats"
	"github.com/halfcourt-rl/halfcourt/internal/kernel"
	"github.com/halfcourt-rl/halfcourt/internal/version"
)

// Score is a share from 0 to 1, with its 95% interval.
type Score struct {
	Value float64    `json:"score"`
	CI95  [2]float64 `json:"score_ci95"`
}

// ScoreOf converts an estimate.
func ScoreOf(e stats.Estimate) Score { return Score{e.Value, [2]float64{e.Low, e.High}} }

// Estimate converts it back.
func (s Score) Estimate() stats.Estimate {
	return stats.Estimate{Value: s.Value, Low: s.CI95[0], High: s.CI95[1]}
}

// mean averages independent scores. Their distances to each end add in squares, which is Zou and Donner's MOVER interval.
func mean(scores ...Score) Score {
	var sum, below, above float64
	for _, s := range scores {
		sum, below, above = sum+s.Value, math.Hypot(below, s.Value-s.CI95[0]), math.Hypot(above, s.CI95[1]-s.Value)
	}
	n := float64(len(scores))
	return Score{sum / n, [2]float64{(sum - below) / n, (sum + above) / n}}
}

// Ruleset names one exactly.
type Ruleset struct {
	Name        string `json:"name"`
	Fingerprint string `json:"fingerprint"`
}

// Part is the result of a stage, or of an exploiter.
type Part struct {
	Name string `json:"name"`
	Score
	Ruleset   Ruleset `json:"ruleset"`
	Seed      uint64  `json:"seed,string"`
	Opponent  string  `json:"opponent,omitempty"`
	Games     int     `json:"games,omitempty"`
	Positions int     `json:"positions,omitempty"`
	Steps     int64   `json:"steps,omitempty"`
	// Made is the score where a call is right, and Declined that where it is wrong.
	Made     *Score `json:"made,omitempty"`
	Declined *Score `json:"declined,omitempty"`
	// Forfeits counts the games or positions in which the bot failed or chose an illegal action, and Fault tells of the first.
	Forfeits int    `json:"forfeits"`
	Fault    string `json:"fault,omitempty"`
}

// Track is the mean of its parts. Exploitability is the highest of them, and there lower is better.
type Track struct {
	Score
	Parts []Part `json:"parts"`
}

// Identity tells which suite a result is of. Scores compare only if the versions agree.
type Identity struct {
	Version     int     `json:"version"`
	Fingerprint string  `json:"fingerprint"`
	Fraction    float64 `json:"fraction"`
}

// Result is what --json prints.
type Result struct {
	Suite Identity `json:"suite"`
	Bot   string   `json:"bot"`
	// BotID is empty for a bot whose play is not ours to know.
	BotID  string            `json:"bot_id"`
	Tracks map[string]*Track `json:"tracks"`
	// Skipped says why a track that was asked for has no score.
	Skipped map[string]string `json:"skipped"`
	Command string            `json:"command"`
	// Version and Kernel are those of the Halfcourt that played.
	Version string `json:"version"`
	Kernel  string `json:"kernel"`
}

// NewResult returns a result without tracks.
func (p *Plan) NewResult() *Result {
	return &Result{
		Suite: Identity{Version, Fingerprint(), p.Fraction}, Tracks: map[string]*Track{}, Skipped: map[string]string{},
		Version: version.Number, Kernel: kernel.Name(),
	}
}

// Add takes a part into its track.
func (r *Result) Add(track string, part Part) {
	t := r.Tracks[track]
	if t == nil {
		t = new(Track)
		r.Tracks[track] = t
	}
	t.Parts = append(t.Parts, part)
	scores := make([]Score, len(t.Parts))
	for i := range scores {
		scores[i] = t.Parts[i].Score
	}
	if t.Score = mean(scores...); track == Exploitability {
		t.Score = slices.MaxFunc(scores, func(a, b Score) int { return cmp.Compare(a.Value, b.Value) })
	}
}

// PairEnd is an eval.Watcher that only tells when a pair has ended.
type PairEnd func()

// Before does nothing.
func (PairEnd) Before(*game.Game, int, int) {}

// After calls the function after a pair's second game.
func (f PairEnd) After(_ *game.Game, record *eval.Record) {
	if record.SeatOfA == 1 {
		f()
	}
}
