package policy

import (
	"math"

	"github.com/halfcourt-rl/halfcourt/env/game"
)

// Scoreboard judges a position by lead, ball and clock alone, taking the final margin as normally distributed.
// It is rough, but smooth where a network is noisy.
type Scoreboard struct{}

// WinChance returns the viewer's chance of winning, a draw counting as a half.
func (Scoreboard) WinChance(view *game.View) float64 {
	const ballWorth = 0.5
	if view.Over() {
		return float64(view.Result(view.Seat)+1) / 2
	}
	lead := float64(view.Lead(view.Seat)) - ballWorth
	if int(view.Possession) == view.Seat {
		lead += 2 * ballWorth
	}
	return (1 + math.Erf(lead/math.Sqrt(2*marginVariance(view.SecondsLeft(view.Rules))))) / 2
}

// PointWorth is roughly what a point adds to the expected outcome, from -1 to 1, at a lead and the seconds left.
func (Scoreboard) PointWorth(lead, seconds int) float32 {
	variance := marginVariance(seconds)
	return float32(2 * math.Exp(-float64(lead*lead)/(2*variance)) / math.Sqrt(2*math.Pi*variance))
}

func marginVariance(seconds int) float64 { return 0.35*float64(seconds) + 3 }
