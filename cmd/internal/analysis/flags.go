package analysis

import (
	"math"

	"github.com/halfcourt-rl/halfcourt/eval/stats"
)

// Flag is a fault of a ruleset that luck does not explain.
type Flag struct {
	Kind FlagKind `json:"kind"`
	// Subject names the card, Scheme, strategy, seat or figure.
	Subject string `json:"subject"`
	Message string `json:"message"`
}

// FlagKind sorts the flags.
type FlagKind string

// The kinds of flag.
const (
	DeadCard           FlagKind = "dead_card"
	OverpoweredCard    FlagKind = "overpowered_card"
	DominantTrick      FlagKind = "dominant_strategy"
	DominantScheme     FlagKind = "dominant_scheme"
	SeatAdvantage      FlagKind = "seat_advantage"
	OutOfRange         FlagKind = "outside_house_range"
	PointlessCard      FlagKind = "pointless_card"
	WeakCard           FlagKind = "weak_card"
	OverpoweredPlayer  FlagKind = "overpowered_player"
	OverpoweredAbility FlagKind = "overpowered_ability"
	HarmfulAbility     FlagKind = "harmful_ability"
	StrongTeam         FlagKind = "strong_team"
	WeakTeam           FlagKind = "weak_team"
	LopsidedMatchup    FlagKind = "lopsided_matchup"
	// UnusedCard is the kind of a note.
	UnusedCard FlagKind = "unused_card"
)

// A card is unused if it is played less often than this when drawn.
const deadUse = 0.1

// families counts the groups of tests in a report: worths, use, teams, matchups, strategies, seats and figures.
const families = 7

// surely widens an interval so that, with those of some other tests in its family and of all other families, at most one report in
// ten has one that lies past the truth on a given side. A line is some way from what is sound, so false flags are far rarer.
func surely(e stats.Estimate, among int) stats.Estimate {
	return widen(e, float64(families*among)/4)
}

// raiseFlags adds to those of the Survey.
func (b *Balance) raiseFlags() {
	for _, trick := range b.Tricks {
		if surely(trick.Score, len(b.Tricks)).Low > 0.5+Line {
			b.flag(DominantTrick, trick.Name, "Dominant choice: \"%s\" scores %.1f%% against the free coach.", trick.Name, 100*trick.Score.Value)
		}
	}
	b.flagSchemes()
	b.flagSeat("the home seat", b.Home)
	b.flagSeat("the first Possession", b.FirstPossession)
	for _, figure := range b.Figures {
		if figure.Estimate = surely(figure.Estimate, len(b.Figures)); figure.Outside() != "" {
			b.flag(OutOfRange, figure.Key, "Outside the house range: %s (too %s).", figure.Name, figure.Outside())
		}
	}
}

// divide keeps the ends finite, also those of an estimate that bounds nothing.
func divide(e stats.Estimate, by float64) stats.Estimate {
	return stats.Estimate{Value: e.Value / by, Low: max(-math.MaxFloat64, e.Low/by), High: min(math.MaxFloat64, e.High/by)}
}

func (b *Balance) flagSchemes() {
	grid := &b.Schemes
	beats := func(x, y Rate) bool { return x.Known() && y.Known() && clearlyAbove(x.Estimate, y.Estimate) }
	scoresMore := func(offense, other, defense int) bool {
		return beats(grid.Cells[offense][defense], grid.Cells[other][defense])
	}
	allowsLess := func(defense, other, offense int) bool {
		return beats(grid.Cells[offense][other], grid.Cells[offense][defense])
	}
	for _, best := range bestAgainstAll(grid.Rows, len(grid.Columns), scoresMore) {
		b.flag(DominantScheme, best, "Dominant choice: %s is the best Offensive Scheme against every defense.", best)
	}
	for _, best := range bestAgainstAll(grid.Columns, len(grid.Rows), allowsLess) {
		b.flag(DominantScheme, best, "Dominant choice: %s is the best Defensive Scheme against every offense.", best)
	}
}

// bestAgainstAll returns the Scheme, if there is one, that beats each of the others against each of the rival's.
func bestAgainstAll(schemes []string, rivals int, beats func(scheme, other, rival int) bool) []string {
	for scheme := range schemes {
		wins := 0
		for other := range schemes {
			for rival := range rivals {
				wins += one(other != scheme && beats(scheme, other, rival))
			}
		}
		if wins > 0 && wins == (len(schemes)-1)*rivals {
			return schemes[scheme : scheme+1]
		}
	}
	return nil
}

// A seat may be worth this much, as the first Possession is under the standard rules.
const seatLine = 0.01

func (b *Balance) flagSeat(name string, score stats.Estimate) {
	if wide := surely(score, 2); wide.Low > 0.5+seatLine || wide.High < 0.5-seatLine {
		b.flag(SeatAdvantage, name, "Seat advantage: the coach with %s scores %.1f%%.", name, 100*score.Value)
	}
}
