// Package rules is the ruleset: every number, player, Scheme and card of the game, read from YAML or JSON.
//
// A [Ruleset] comes from [Load] or [Parse], which validate it and compile its action list. It is
// read-only afterwards and safe to share between goroutines.
package rules

import (
	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/internal/block"
)

// The capacities of a game state.
const (
	// OnCourt is the number of players that a team fields.
	OnCourt = 5
	// MaxRoster is the most players in one team.
	MaxRoster = 16
	// MaxCards is the most kinds of Action, cards and Fundamentals together.
	MaxCards = 64
	// MaxDeck is the most cards in one deck.
	MaxDeck = 128
	// MaxSchemes is the most Offensive Schemes, and the most Defensive ones.
	MaxSchemes = 16
)

// Ruleset is a validated ruleset. docs/rulesets.md explains each value.
type Ruleset struct {
	Name      string
	Core      Core
	Periods   Periods
	Switches  Switches
	Shots     Shots
	Rolls     Rolls
	Statuses  Statuses
	Offenses  []Offense
	Defenses  []Defense
	FreeThrow FreeThrowScheme
	// Cards holds the Fundamentals and then the cards, each in the order of the file.
	Cards []Card
	// FundamentalSet and DefensiveSet have a bit for each such Card.
	FundamentalSet, DefensiveSet uint64
	// Teams holds the home team (seat 0) and the away team (seat 1).
	Teams [2]Team
	// AllTeams holds every team of the file. [Ruleset.Matchup] picks the two that play.
	AllTeams []Team
	// Actions lists every decision of the game. An action is an index into it.
	Actions []Action
	// First tells where each kind of action starts in Actions.
	First ActionOffsets
	// Book holds the modifiers, triggers and Statuses of the designer's own. Its type is not promised to stay.
	Book block.Book

	// form is the file that the rest was compiled from, with all that it inherits.
	form                              *fileForm
	fingerprint, interfaceFingerprint string
	// remarks holds warnings about how the file was written, and doubts the keys that share each of some others.
	doubts              map[string][]string
	remarks             []string
	modifiers           *[256]Modifiers
	rosterSize, version int
	// open marks the seats whose team is drawn for each game, and paired a ruleset that names its matchup.
	open   [2]bool
	paired bool
}

// Core holds the numbers that the core rules fix.
type Core struct {
	ShotClock  int `range:"1,60"`
	Timeouts   int `range:"0,20"`
	HandSize   int `range:"1,32"`
	BonusFouls int `range:"0,100"`
}

// Periods sets the length of a game, in game seconds.
type Periods struct {
	Count           int `range:"1,12"`
	Seconds         int `range:"1,720"`
	OvertimeSeconds int `range:"1,720"`
	MaxOvertimes    int `range:"0,10"`
}

// Switches settle what the core rules leave open.
type Switches struct {
	BasketIsDeadBall        bool
	ViolationIsDeadBall     bool
	PeriodStartIsDeadBall   bool
	OffensiveFoulIsDeadBall bool
	CommonFoulIsDeadBall    bool
	FoulsResetEachPeriod    bool
	TimeoutRearranges       bool

	// Each of these follows the rulebook's page more closely when it is on, but the last, which closes a hole.

	OffenseFirstAfterBreak   bool `yaml:",omitempty"`
	TimeoutBeforeFreeThrows  bool `yaml:",omitempty"`
	RepeatedTimeouts         bool `yaml:",omitempty"`
	TimeoutRenewsUpkeep      bool `yaml:",omitempty"`
	FreeThrowReboundsAsUsual bool `yaml:",omitempty"`
	OnlyClockEndsBreak       bool `yaml:",omitempty"`
	BonusCountsDefenseOnly   bool `yaml:",omitempty"`
	TimeoutKeepsRead         bool `yaml:",omitempty"`
}

// areFirst reports whether only switches of version 0 are on.
func (s Switches) areFirst() bool {
	return !s.OffenseFirstAfterBreak && !s.TimeoutBeforeFreeThrows && !s.RepeatedTimeouts && !s.TimeoutRenewsUpkeep &&
		!s.FreeThrowReboundsAsUsual && !s.OnlyClockEndsBreak && !s.BonusCountsDefenseOnly && !s.TimeoutKeepsRead
}

// ShotDistances is the length of the lists in Shots: distances 0 to 5, then 6 and more.
const ShotDistances = 7

// Shots holds the numbers of a shot by its distance to the basket.
type Shots struct {
	Points    [ShotDistances]int `range:"1,4" note:"By distance to the basket: 0, 1, 2, 3, 4, 5, and 6 or more."`
	Open      [ShotDistances]int `range:"0,40"`
	Contested [ShotDistances]int `range:"0,40"`
	FoulUpTo  [ShotDistances]int `range:"0,20"`
	// FinishingUpTo is the farthest distance at which a shot adds finishing instead of shooting.
	FinishingUpTo int `range:"0,14"`
	// ReadRange is how near an un-Beaten defender must be for a shot Read to count.
	ReadRange       int `range:"0,14"`
	BonusFreeThrows int `range:"1,4"`
}

// Rolls holds the numbers of everything but shots.
type Rolls struct {
	Pass struct {
		Number         int `range:"0,40"`
		FreeDistance   int `range:"0,14"`
		Guarded        int `range:"-20,20"`
		GuardedAtRim   int `range:"-20,20"`
		StealRange     int `range:"0,14"`
		StealUpTo      int `range:"0,20"`
		DeflectedHexes int `range:"0,14"`
	}
	Drive struct {
		Number      int `range:"0,40"`
		FoulUpTo    int `range:"0,20"`
		StealMargin int `range:"0,40"`
	}
	Screen struct {
		Number int `range:"0,40"`
	}
	Fake struct {
		Number int `range:"0,40"`
	}
	Steal struct {
		Number   int `range:"0,40"`
		FoulUpTo int `range:"0,20"`
	}
	Rebound struct {
		OutUpTo      int `range:"0,20"`
		PerHex       int `range:"-20,20"`
		DefenseBonus int `range:"-20,20"`
	}
	Stamina struct {
		Effort    int `range:"0,40"`
		FastBreak int `range:"0,40"`
	}
	Run struct {
		// BreakFactor multiplies the offense's runs on a Fast Break.
		BreakFactor int `range:"1,4"`
		// Help is the length of a Help in Half-Court Offense.
		Help int `range:"0,14"`
		// HelpBallWithin is how near the basket the ball must be, on a break, for Help to go to it.
		HelpBallWithin int `range:"0,14"`
	}
}

// Statuses holds the size of each Status. Penalties are positive numbers.
type Statuses struct {
	TiredPenalty    int `range:"0,20"`
	TiredRunPenalty int `range:"0,14"`
	ColdPenalty     int `range:"0,20"`
	ColdUpTo        int `range:"0,20"`
	HotBonus        int `range:"-20,20"`
	HotFrom         int `range:"1,21"`
	RhythmBonus     int `range:"-20,20"`
	SetStrength     int `range:"0,20"`
}

// Player is a player's name and ratings.
type Player struct {
	Name       string `yaml:"-"`
	Speed      int    `range:"1,10"`
	Finishing  int    `range:"0,10"`
	Shooting   int    `range:"0,10"`
	Passing    int    `range:"0,10"`
	Defense    int    `range:"0,10"`
	Rebounding int    `range:"0,10"`
	Stamina    int    `range:"0,10"`
}

// Team is what one coach brings to the game.
type Team struct {
	// Name is "home" or "away" unless the file names its teams, and Index is the team's place in AllTeams.
	Name  string
	Index int
	// Roster lists the starters in slot order, then the bench.
	Roster []Player
	// Deck holds the copies of each of the ruleset's Cards.
	Deck [MaxCards]uint8
	// DeckSize is the sum of Deck.
	DeckSize int
	// Offenses and Defenses have a bit for each Scheme that the team may use. Offense and Defense are active at the tip-off.
	Offenses, Defenses uint16
	Offense, Defense   uint8
}

// Offense is an Offensive Scheme.
type Offense struct {
	Name  string
	Pace  int
	Hexes [OnCourt]hex.Hex
	// BallHandler is a slot, counted from 0.
	BallHandler int
	Rebounds    int
}

// Defense is a Defensive Scheme.
type Defense struct {
	Name string
	// Zone tells whether defenders hold Anchors; otherwise each marks the attacker of the same slot.
	Zone    bool
	Anchors [OnCourt]hex.Hex
	// Sag lets a marker off the ball stand a second hex toward the basket.
	Sag      bool
	Rebounds int
	// Pressure is added to the number for drives and for passes to a Guarded player.
	Pressure int
}

// FreeThrowScheme is the line-up for Free Throws. Its lists are filled from the last slot down.
type FreeThrowScheme struct {
	Shooter hex.Hex
	Offense [OnCourt - 1]hex.Hex
	Defense [OnCourt]hex.Hex
}
