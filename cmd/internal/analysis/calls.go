package analysis

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// Row is a labelled rate.
type Row struct {
	Label string `json:"label"`
	Rate
}

// Grid is a table of rates.
type Grid struct {
	Rows    []string `json:"rows"`
	Columns []string `json:"columns"`
	// Cells holds a slice for each row.
	Cells [][]Rate `json:"cells"`
}

// Timeouts tells when a bot calls a Timeout, as a share of the decisions at which it could.
type Timeouts struct {
	ByOccasion []Row `json:"by_occasion"`
	// The rest is for Half-Court Offense. The rows of both grids are seconds on the Shot Clock.
	ByGameTime       Grid  `json:"by_shot_clock_and_game_time"`
	ByOffensiveCards Grid  `json:"by_shot_clock_and_offensive_cards"`
	ByHandSize       []Row `json:"by_hand_size"`
}

// Breaks tells when a bot calls a Fast Break, as a share of its breaks and resets, and what comes of it.
type Breaks struct {
	ByPace []Row `json:"by_pace"`
	// ByDistance has a row for each Pace, and a column for each distance from the ball to the basket.
	ByDistance     Grid `json:"by_pace_and_distance"`
	PointsPerBreak Rate `json:"points_per_break"`
	PointsPerReset Rate `json:"points_per_reset"`
}

// nearestBreak pools the few calls that are made this near the basket, or nearer.
const nearestBreak = 9

const (
	inHalfCourt = iota
	onBreak
	atBreakCall
	atDeadBall
	beforeFreeThrows
	inTimeout
)

var occasions = []string{"in Half-Court Offense", "on a Fast Break", "at the break call", "at a Dead Ball", "before Free Throws", "in a Timeout"}

func (w *watcher) countTimeoutChance(g *game.Game, side, called int) {
	occasion := inHalfCourt
	switch {
	case g.FreeThrows > 0:
		occasion = beforeFreeThrows
	case g.Phase == game.PhaseTimeout:
		occasion = inTimeout
	case g.Phase == game.PhaseDeadBall:
		occasion = atDeadBall
	case g.Phase == game.PhaseBreakCall:
		occasion = atBreakCall
	case g.OnBreak:
		occasion = onBreak
	}
	w.count(key{timeoutByOccasion, side, occasion, 0}, called, 1)
	if occasion != inHalfCourt {
		return
	}
	offensive := 0
	for i := range g.Rules.Cards {
		offensive += int(g.Hands[g.Mover][i]) * one(g.Rules.Cards[i].Side() != "defense")
	}
	w.count(key{timeoutByClocks, side, int(g.ShotClock), partOfGame(g)}, called, 1)
	w.count(key{timeoutByHand, side, int(g.ShotClock), offensive}, called, 1)
	w.count(key{timeoutByHandSize, side, int(g.Teams[g.Mover].HandSize), 0}, called, 1)
}

// gameParts is the number of equal parts into which regulation time is cut. Overtime is one more.
const gameParts = 8

func partOfGame(g *game.Game) int {
	periods := &g.Rules.Periods
	if int(g.Period) > periods.Count {
		return gameParts
	}
	length := periods.Count * periods.Seconds
	return (length - g.SecondsLeft(g.Rules)) * gameParts / length
}

// partLabel gives the game seconds of a part, counted from 1.
func partLabel(r *rules.Ruleset, part int) string {
	if part == gameParts {
		return "OT"
	}
	before := func(part int) int { return (part*r.Periods.Count*r.Periods.Seconds + gameParts - 1) / gameParts }
	return fmt.Sprintf("%d-%d", before(part)+1, before(part+1))
}

func (l ledger) timeouts(r *rules.Ruleset) Timeouts {
	return Timeouts{
		ByOccasion:       l.rows(timeoutByOccasion, func(i int) string { return occasions[i] }),
		ByGameTime:       l.grid(timeoutByClocks, func(part int) string { return partLabel(r, part) }),
		ByOffensiveCards: l.grid(timeoutByHand, strconv.Itoa),
		ByHandSize:       l.rows(timeoutByHandSize, strconv.Itoa),
	}
}

func (l ledger) breaks() Breaks {
	return Breaks{
		ByPace: l.rows(breakByPace, strconv.Itoa),
		ByDistance: l.grid(breakByDistance, func(distance int) string {
			if distance == nearestBreak {
				return fmt.Sprintf("0-%d", nearestBreak)
			}
			return strconv.Itoa(distance)
		}),
		PointsPerBreak: l.mean(key{what: callPoints, row: int(rules.CallBreak)}),
		PointsPerReset: l.mean(key{what: callPoints, row: int(rules.CallReset)}),
	}
}

// seen lists the rows and the columns in which side 0 has counts, in rising order.
func (l ledger) seen(what quantity) (rows, columns []int) {
	for k := range l {
		if k.what == what && k.side == 0 {
			rows, columns = append(rows, k.row), append(columns, k.column)
		}
	}
	slices.Sort(rows)
	slices.Sort(columns)
	return slices.Compact(rows), slices.Compact(columns)
}

func (l ledger) rows(what quantity, label func(row int) string) []Row {
	rows, _ := l.seen(what)
	list := make([]Row, len(rows))
	for i, row := range rows {
		list[i] = Row{label(row), l.share(key{what: what, row: row})}
	}
	return list
}

func (l ledger) grid(what quantity, label func(column int) string) Grid {
	rows, columns := l.seen(what)
	grid := Grid{make([]string, len(rows)), make([]string, len(columns)), make([][]Rate, len(rows))}
	for i, row := range rows {
		grid.Rows[i] = strconv.Itoa(row)
		for j, column := range columns {
			grid.Columns[j] = label(column)
			grid.Cells[i] = append(grid.Cells[i], l.share(key{what: what, row: row, column: column}))
		}
	}
	return grid
}
