package analysis

// NBASource credits Figure.NBA.
const NBASource = "the NBA's 2024-25 season, from the GitHub repository sumitrodatta/bball-reference-datasets"

// Figure is one figure of a box score, for one team.
type Figure struct {
	// Key is its name in the box score of eval --json, if it has one there.
	Key  string `json:"key"`
	Name string `json:"name"`
	Rate
	// Share marks a fraction, which reads as a percentage.
	Share bool `json:"-"`
	// NBA, and the house range within which the standard rules are kept, are zero if there is none.
	NBA   float64    `json:"nba,omitzero"`
	House [2]float64 `json:"house_range,omitzero"`
}

// Outside returns "low" or "high" if the whole interval lies outside the house range, and else "".
func (f Figure) Outside() string {
	switch {
	case f.House == [2]float64{} || !f.Known():
		return ""
	case f.High < f.House[0]:
		return "low"
	case f.Low > f.House[1]:
		return "high"
	}
	return ""
}

var figures = []struct {
	Figure
	count func(*boxScore) (x, y int)
}{
	{Figure{Key: "points_per_possession", Name: "points per possession", NBA: 1.145, House: [2]float64{1, 1.25}},
		func(b *boxScore) (int, int) { return b.Points, b.Possessions }},
	{Figure{Key: "fg_pct", Name: "field goals made", Share: true, NBA: 0.467, House: [2]float64{0.42, 0.50}},
		func(b *boxScore) (int, int) { return b.ShotsMade, b.Shots }},
	{Figure{Key: "three_share", Name: "shots that are threes", Share: true, NBA: 0.42, House: [2]float64{0.25, 0.48}},
		func(b *boxScore) (int, int) { return b.Threes, b.Shots }},
	{Figure{Key: "three_pct", Name: "threes made", Share: true, NBA: 0.36, House: [2]float64{0.31, 0.40}},
		func(b *boxScore) (int, int) { return b.ThreesMade, b.Threes }},
	{Figure{Key: "ft_pct", Name: "Free Throws made", Share: true, NBA: 0.78, House: [2]float64{0.70, 0.80}},
		func(b *boxScore) (int, int) { return b.FreeThrowsMade, b.FreeThrows }},
	{Figure{Key: "turnover_rate", Name: "turnover rate", Share: true, NBA: 0.126, House: [2]float64{0.10, 0.17}},
		func(b *boxScore) (int, int) { return b.Turnovers, b.Shots + b.FreeThrowTrips + b.Turnovers }},
	{Figure{Key: "offensive_rebound_rate", Name: "offensive rebound rate", Share: true, NBA: 0.252, House: [2]float64{0.20, 0.33}},
		func(b *boxScore) (int, int) { return b.OffensiveRebounds, b.ReboundChances }},
	{Figure{Key: "fast_break_call_rate", Name: "Fast Breaks called", Share: true},
		func(b *boxScore) (int, int) { return b.FastBreaks, b.FastBreaks + b.Resets }},
	{Figure{Key: "points_per_game", Name: "points per game"}, func(b *boxScore) (int, int) { return b.Points, b.Games }},
	{Figure{Key: "timeouts_per_game", Name: "Timeouts per game"}, func(b *boxScore) (int, int) { return b.Timeouts, b.Games }},
	{Figure{Key: "fouls_per_game", Name: "fouls per game"}, func(b *boxScore) (int, int) { return b.Fouls, b.Games }},
	{Figure{Key: "seconds_per_possession", Name: "seconds per possession"}, func(b *boxScore) (int, int) { return b.seconds, b.Possessions }},
	{Figure{Key: "early_share", Name: "shots in a possession's first 2 seconds", Share: true}, func(b *boxScore) (int, int) { return b.earlyShots, b.Shots }},
	{Figure{Key: "break_points_per_game", Name: "points on the break per game"}, func(b *boxScore) (int, int) { return b.breakPoints, b.Games }},
	{Figure{Key: "rim_share", Name: "shots at the rim", Share: true}, func(b *boxScore) (int, int) { return b.rimShots, b.Shots }},
	{Figure{Key: "steal_tries_per_game", Name: "tries to steal per game"}, func(b *boxScore) (int, int) { return b.stealTries, b.Games }},
	{Figure{Key: "steals_per_game", Name: "steals per game"}, func(b *boxScore) (int, int) { return b.Steals, b.Games }},
}

func (l ledger) figures(side int) []Figure {
	list := make([]Figure, len(figures))
	for i := range figures {
		estimate := l.mean
		if list[i] = figures[i].Figure; list[i].Share {
			estimate = l.share
		}
		list[i].Rate = estimate(key{boxFigure, side, i, 0})
	}
	return list
}
