package game_test

import (
	"math"
	"testing"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// oddsOf works out a Forecast's odds from the rolls of a Preview, as far as the first shot.
func oddsOf(rolls []game.Roll) (badPass, badMove, made float64) {
	reached := 1.0
	for _, roll := range rolls {
		switch roll.Kind {
		case game.RollPass:
			badPass += reached * (1 - roll.Chance())
		case game.RollDrive, game.RollScreen, game.RollFake:
			badMove += reached * (1 - roll.Chance())
		case game.RollShot:
			return badPass, badMove, reached * roll.Chance() * float64(roll.Points)
		case game.RollStamina:
			continue
		}
		reached *= roll.Chance()
	}
	return badPass, badMove, 0
}

func TestAForecastAgreesWithTheGame(t *testing.T) {
	r := pinned(t, "")
	scout, contest := game.NewScout(r), action(t, r, "Contest")
	forecast, boards, shots := scout.NewForecast(), 0, 0
	near := func(got float32, want float64) bool { return math.Abs(float64(got)-want) < 1e-5 }
	playRandomly(t, r, 1, func(g *game.Game) {
		view := g.View(int(g.Mover))
		for _, index := range view.Legal(nil) {
			a := &r.Actions[index]
			if a.Kind != rules.Play {
				continue
			}
			var preview game.Preview
			must(t, view.Preview(index, &preview))
			forecast.Play(&view, a)
			odds := forecast.Odds
			if g.Phase == game.PhaseOffense {
				badPass, badMove, made := oddsOf(preview.Rolls)
				// Free Throws add to a shot's worth only if it may be fouled.
				if !near(odds.BadPass, badPass) || !near(odds.BadMove, badMove) || float64(odds.Shot) < made-1e-5 || odds.Foul == 0 && !near(odds.Shot, made) {
					t.Errorf("%s: the forecast is %+v, and the rolls are %v", a.Name, odds, preview.Rolls)
				}
				shots += int(min(1, odds.Points))
			} else if odds.Steal > 0 {
				if !near(odds.Steal, preview.Rolls[0].Chance()) {
					t.Errorf("%s: the forecast is %+v, and the rolls are %v", a.Name, odds, preview.Rolls)
				}
				continue
			}
			var after game.View
			if preview.After(int(1-g.Possession), &after); after.Phase == game.PhaseDefense {
				must(t, after.Preview(contest, &preview))
				preview.After(0, &after)
			}
			if !forecast.GoesOn || view.ActionsLeft() < 2 || after.Phase != game.PhaseOffense {
				continue
			}
			var facts game.Facts
			boards++
			if scout.Facts(&after, &facts); facts != forecast.Facts || after.Teams[0].Players != forecast.Board().Teams[0].Players {
				t.Errorf("%s leads to\n%s\nwith %+v, and the forecast is %+v", a.Name, after, facts, forecast.Facts)
			}
		}
	})
	if boards < 1000 || shots < 100 {
		t.Errorf("only %d boards and %d shots were compared", boards, shots)
	}
}
