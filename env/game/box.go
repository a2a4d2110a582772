package game

// Box is one team's box score, over one game or many.
type Box struct {
	Games  int `json:"games"`
	Points int `json:"points"`
	// Possessions counts those in which the team played at least one Action.
	Possessions int `json:"possessions"`
	// Shots counts attempts from the field, threes included. A fouled shot is a trip to the line instead.
	Shots             int `json:"shots"`
	ShotsMade         int `json:"shots_made"`
	Threes            int `json:"threes"`
	ThreesMade        int `json:"threes_made"`
	FreeThrowTrips    int `json:"free_throw_trips"`
	FreeThrows        int `json:"free_throws"`
	FreeThrowsMade    int `json:"free_throws_made"`
	OffensiveRebounds int `json:"offensive_rebounds"`
	DefensiveRebounds int `json:"defensive_rebounds"`
	// ReboundChances counts the team's own misses that either side rebounded.
	ReboundChances int `json:"rebound_chances"`
	Turnovers      int `json:"turnovers"`
	Steals         int `json:"steals"`
	Fouls          int `json:"fouls"`
	Timeouts       int `json:"timeouts"`
	FastBreaks     int `json:"fast_breaks"`
	// Resets counts the breaks declined without a Timeout.
	Resets int `json:"resets"`
}

// AddGame adds what a seat did in the events of one game.
func (b *Box) AddGame(events []Event, seat int) {
	b.Games++
	counted := false // whether the running possession is already in the count
	for i := range events {
		e := &events[i]
		attacking := int(e.Possession) == seat
		if !attacking || e.Kind == EventPeriod {
			counted = false
		} else if e.Kind == EventPlay && !counted {
			counted = true
			b.Possessions++
		}
		if attacking && e.Kind == EventRebound {
			b.ReboundChances++
		}
		if int(e.Seat) == seat {
			b.addOwn(e, attacking)
		} else if attacking && (e.Kind == EventSteal || e.Kind == EventLooseBall) {
			b.Turnovers++
		}
	}
}

func (b *Box) addOwn(e *Event, attacking bool) {
	made := one(e.Succeeded())
	switch e.Kind {
	case EventShot:
		b.Points += made * int(e.Value)
		b.Shots++
		b.ShotsMade += made
		if int(e.Value)-int(e.Change) >= longShot {
			b.Threes++
			b.ThreesMade += made
		}
	case EventLineUp:
		b.FreeThrowTrips++
	case EventFreeThrow:
		b.Points += made
		b.FreeThrows++
		b.FreeThrowsMade += made
	case EventRebound:
		if attacking {
			b.OffensiveRebounds++
		} else {
			b.DefensiveRebounds++
		}
	case EventSteal:
		b.Steals++
	case EventViolation:
		b.Turnovers++
	case EventOffensiveFoul:
		b.Turnovers++
		b.Fouls++
	case EventFoul, EventShootingFoul:
		b.Fouls++
	case EventTimeout:
		b.Timeouts++
	case EventFastBreak:
		b.FastBreaks++
	case EventReset:
		b.Resets++
	}
}

// Add adds another box score.
func (b *Box) Add(other Box) {
	theirs := other.counts()
	for i, count := range b.counts() {
		*count += *theirs[i]
	}
}

func (b *Box) counts() [19]*int {
	return [...]*int{&b.Games, &b.Points, &b.Possessions, &b.Shots, &b.ShotsMade, &b.Threes, &b.ThreesMade,
		&b.FreeThrowTrips, &b.FreeThrows, &b.FreeThrowsMade, &b.OffensiveRebounds, &b.DefensiveRebounds,
		&b.ReboundChances, &b.Turnovers, &b.Steals, &b.Fouls, &b.Timeouts, &b.FastBreaks, &b.Resets}
}

// Rates are the figures of a box score as basketball quotes them. Shares are fractions, and 0 without a single try.
type Rates struct {
	PointsPerGame       float64 `json:"points_per_game"`
	PointsPerPossession float64 `json:"points_per_possession"`
	FieldGoalPct        float64 `json:"fg_pct"`
	ThreeShare          float64 `json:"three_share"`
	ThreePct            float64 `json:"three_pct"`
	FreeThrowPct        float64 `json:"ft_pct"`
	// TurnoverRate is the share of turnovers among plays: shots, trips to the line and turnovers.
	TurnoverRate         float64 `json:"turnover_rate"`
	OffensiveReboundRate float64 `json:"offensive_rebound_rate"`
	FastBreakCallRate    float64 `json:"fast_break_call_rate"`
	TimeoutsPerGame      float64 `json:"timeouts_per_game"`
	FoulsPerGame         float64 `json:"fouls_per_game"`
}

// Rates works out the box score's rates.
func (b *Box) Rates() Rates {
	per := func(count, of int) float64 { return float64(count) / float64(max(1, of)) }
	return Rates{
		PointsPerGame:        per(b.Points, b.Games),
		PointsPerPossession:  per(b.Points, b.Possessions),
		FieldGoalPct:         per(b.ShotsMade, b.Shots),
		ThreeShare:           per(b.Threes, b.Shots),
		ThreePct:             per(b.ThreesMade, b.Threes),
		FreeThrowPct:         per(b.FreeThrowsMade, b.FreeThrows),
		TurnoverRate:         per(b.Turnovers, b.Shots+b.FreeThrowTrips+b.Turnovers),
		OffensiveReboundRate: per(b.OffensiveRebounds, b.ReboundChances),
		FastBreakCallRate:    per(b.FastBreaks, b.FastBreaks+b.Resets),
		TimeoutsPerGame:      per(b.Timeouts, b.Games),
		FoulsPerGame:         per(b.Fouls, b.Games),
	}
}
