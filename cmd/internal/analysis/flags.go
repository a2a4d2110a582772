package analysis

import (
	"fmt"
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
	DeadCard        FlagKind = "dead_card"
	OverpoweredCard FlagKind = "overpowered_card"
	DominantTrick   FlagKind = "dominant_strategy"
	DominantScheme  FlagKind = "dominant_scheme"
	SeatAdvantage   FlagKind = "seat_advantage"
	OutOfRange      FlagKind = "outside_house_range"
)

const (
	// A card is dead if it is played less often than this when drawn.
	deadUse = 0.1
	// A card is overpowered if a copy is worth this many of an average other card, and a play this many points.
	overpoweredFactor, overpoweredPlay = 3, 0.5
)

func (b *Balance) flag(kind FlagKind, subject, format string, args ...any) {
	b.Flags = append(b.Flags, Flag{kind, subject, fmt.Sprintf(format, args...)})
}

func (b *Balance) raiseFlags() {
	b.Flags = []Flag{}
	b.flagCards()
	for _, trick := range b.Tricks {
		if widen(trick.Score, len(b.Tricks)).Low > 0.5 {
			b.flag(DominantTrick, trick.Name, "Dominant choice: \"%s\" scores %.1f%% against the free coach.", trick.Name, 100*trick.Score.Value)
		}
	}
	b.flagSchemes()
	b.flagSeat("the home seat", b.Home)
	b.flagSeat("the first Possession", b.FirstPossession)
	for _, figure := range b.Figures {
		if side := figure.Outside(); side != "" {
			b.flag(OutOfRange, figure.Key, "Outside the house range: %s (too %s).", figure.Name, side)
		}
	}
}

func (b *Balance) flagCards() {
	for i, card := range b.Cards {
		if widen(card.Use.Estimate, len(b.Cards)).High < deadUse {
			b.flag(DeadCard, card.Name, "Dead card: %s is played %.1f%% of the times that it is drawn.", card.Name, 100*card.Use.Value)
		}
		others := b.worthOfOthers(i)
		if card.PerPlay.Known() && widen(card.PerPlay.Estimate, len(b.Cards)).Low > overpoweredPlay &&
			clearlyAbove(divide(card.PerCopy, overpoweredFactor), others) {
			b.flag(OverpoweredCard, card.Name, "Overpowered card: %s gains %.2f points a play, and %.2f a game for each copy; other cards average %.2f.",
				card.Name, card.PerPlay.Value, card.PerCopy.Value, others.Value)
		}
	}
}

// worthOfOthers is the margin per copy of all cards but one.
func (b *Balance) worthOfOthers(except int) stats.Estimate {
	var sum, spread, copies float64
	for i, card := range b.Cards {
		if i != except {
			sum, spread, copies = sum+card.Margin.Value, math.Hypot(spread, card.Margin.High-card.Margin.Value), copies+card.Copies
		}
	}
	return divide(stats.Estimate{Value: sum, Low: sum - spread, High: sum + spread}, max(1, copies))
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

func (b *Balance) flagSeat(name string, score stats.Estimate) {
	if wide := widen(score, 2); wide.Low > 0.5 || wide.High < 0.5 {
		b.flag(SeatAdvantage, name, "Seat advantage: the coach with %s scores %.1f%%.", name, 100*score.Value)
	}
}
