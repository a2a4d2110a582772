package analysis

import (
	"context"
	"fmt"
	"strconv"
	"sync"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// Analysis is how one bot coaches.
type Analysis struct {
	Rules *rules.Ruleset `json:"-"`
	Played
	Style
	// Opponent, and the bot's Edge over it, are empty in self-play.
	Opponent string `json:"opponent,omitempty"`
	*Edge
	// Watched is the number of games behind everything but Skills.
	Watched   int        `json:"games_watched"`
	Spots     []Spot     `json:"shots_by_hex"`
	Distances []Distance `json:"shots_by_distance"`
	Timeouts  Timeouts   `json:"timeouts"`
	Breaks    Breaks     `json:"breaks"`
	Skills    []Skill    `json:"skills"`
}

// Spot holds the shots from one hex, as the attacker sees the court. Its Chances are the shots.
type Spot struct {
	Hex    hex.Hex `json:"-"`
	Column int     `json:"column"`
	Row    int     `json:"row"`
	Points Rate    `json:"points_per_shot"`
}

// Distance holds the shots from one distance to the basket.
type Distance struct {
	Label  string `json:"label"`
	Share  Rate   `json:"share"`
	Made   Rate   `json:"made"`
	Points Rate   `json:"points_per_shot"`
}

// Skill is the bot's Edge over a copy of itself under a handicap.
type Skill struct {
	Handicap string `json:"handicap"`
	// Edge is nil, and Fault says why, if the copy could not be made.
	*Edge
	Fault string `json:"fault,omitempty"`
}

var skillHandicaps = [][2]string{
	{"breaks", "always"}, {"breaks", "never"}, {"breaks", "random"},
	{"timeouts", "never"}, {"timeouts", "random"}, {"cards", "never"}, {"subs", "never"},
}

// Analyze watches a bot play an opponent, or itself if that is nil, and then matches it against its handicapped copies.
func (l Lab) Analyze(ctx context.Context, bot agents.Bot, opponent *agents.Bot) (*Analysis, error) {
	a := &Analysis{Rules: l.Rules, Skills: make([]Skill, len(skillHandicaps))}
	watched := selfPlay("self-play", bot, selfPlayFactor*l.Games)
	if opponent != nil {
		watched.bots[1], watched.pooled = *opponent, false
	}
	matches, skills := []*match{watched}, map[int]*match{}
	for i, handicap := range skillHandicaps {
		a.Skills[i].Handicap = handicap[0] + "=" + handicap[1]
		hampered, err := l.handicap(ctx, bot, handicap[0], handicap[1])
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if err != nil { // A handicap may first watch the bot play, and a bot may fail there.
			a.Skills[i].Fault = fmt.Sprintf("%.300s", err)
			continue
		}
		skills[i] = l.duel(a.Skills[i].Handicap, bot, hampered)
		matches = append(matches, skills[i])
	}
	var err error
	if a.Played, err = l.play(ctx, matches...); err != nil {
		return nil, err
	}

	a.Style, a.Watched = watched.style(l.Rules, 0), watched.result.Games()
	if opponent != nil {
		a.Opponent, a.Edge = opponent.Name, new(watched.edge())
	}
	a.Spots, a.Distances = watched.counts.spots(), watched.counts.distances()
	a.Timeouts, a.Breaks = watched.counts.timeouts(l.Rules), watched.counts.breaks()
	for i, m := range skills {
		a.Skills[i].Edge = new(m.edge())
	}
	return a, nil
}

// handicap is agents.Handicap, with progress and an end for the games that it may first watch.
func (l Lab) handicap(ctx context.Context, bot agents.Bot, name, value string) (agents.Bot, error) {
	var mutex sync.Mutex
	games, watching := map[uint64]bool{}, l.Progress != nil
	defer func() { watching = false }()
	// A filter that keeps everything sees each Turn, and leaves the bot as it is.
	counted := agents.Narrow(bot, "", func(turn *agents.Turn, _ *rules.Action) bool {
		if watching {
			mutex.Lock()
			defer mutex.Unlock()
			if !games[turn.GameSeed] {
				l.Progress(len(games), 0)
				games[turn.GameSeed] = true
			}
		}
		return true
	})
	counted.Name, counted.ID = bot.Name, bot.ID
	return agents.Handicap(counted.WithContext(ctx), l.Rules, name, value)
}

func (l ledger) spots() []Spot {
	hexes, _ := l.seen(hexPoints)
	spots := make([]Spot, len(hexes))
	for i, number := range hexes {
		at := hex.Hex(number)
		spots[i] = Spot{at, at.Column(), at.Row(), l.mean(key{what: hexPoints, row: number})}
	}
	return spots
}

func (l ledger) distances() []Distance {
	list := make([]Distance, rules.ShotDistances)
	for d := range list {
		list[d] = Distance{strconv.Itoa(d),
			l.share(key{what: distanceShare, row: d}), l.share(key{what: distanceMade, row: d}), l.mean(key{what: distancePoints, row: d})}
	}
	list[len(list)-1].Label += " or more"
	return list
}
