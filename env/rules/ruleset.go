// Package rules is the ruleset: every number, player, Scheme and card of the game, read from YAML or JSON.
//
// A [Ruleset] comes from [Load] or [Parse], which validate it and compile its action list. It is
// read-only afterwards and safe to share between goroutines.
package rules

import "github.com/halfcourt-rl/halfcourt/env/hex"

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
	// Teams holds the home team (seat 0) and the away team (seat 1).
	Teams [2]Team
	// Actions lists every decision of the game. An action is an index into it.
	Actions []Action
	// First tells where each kind of action starts in Actions.
	First ActionOffsets
}

// Core holds the numbers that the core rules fix.
type Core struct {
	ShotClock  int
	Timeouts   int
	HandSize   int
	BonusFouls int
}

// Periods sets the length of a game, in game seconds.
type Periods struct {
	Count           int
	Seconds         int
	OvertimeSeconds int
	MaxOvertimes    int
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
}

// ShotDistances is the length of the lists in Shots: distances 0 to 5, then 6 and more.
const ShotDistances = 7

// Shots holds the numbers of a shot by its distance to the basket.
type Shots struct {
	Points    [ShotDistances]int
	Open      [ShotDistances]int
	Contested [ShotDistances]int
	FoulUpTo  [ShotDistances]int
	// FinishingUpTo is the farthest distance at which a shot adds finishing instead of shooting.
	FinishingUpTo int
	// ReadRange is how near an un-Beaten defender must be for a shot Read to count.
	ReadRange       int
	BonusFreeThrows int
}

// Rolls holds the numbers of everything but shots.
type Rolls struct {
	Pass struct {
		Number         int
		FreeDistance   int
		Guarded        int
		GuardedAtRim   int
		StealRange     int
		StealUpTo      int
		DeflectedHexes int
	}
	Drive struct {
		Number      int
		FoulUpTo    int
		StealMargin int
	}
	Screen struct{ Number int }
	Fake   struct{ Number int }
	Steal  struct {
		Number   int
		FoulUpTo int
	}
	Rebound struct {
		OutUpTo      int
		PerHex       int
		DefenseBonus int
	}
	Stamina struct {
		Effort    int
		FastBreak int
	}
	Run struct {
		// BreakFactor multiplies the offense's runs on a Fast Break.
		BreakFactor int
		// Help is the length of a Help in Half-Court Offense.
		Help int
		// HelpBallWithin is how near the basket the ball must be, on a break, for Help to go to it.
		HelpBallWithin int
	}
}

// Statuses holds the size of each Status. Penalties are positive numbers.
type Statuses struct {
	TiredPenalty    int
	TiredRunPenalty int
	ColdPenalty     int
	ColdUpTo        int
	HotBonus        int
	HotFrom         int
	RhythmBonus     int
	SetStrength     int
}

// Player is a player's name and ratings.
type Player struct {
	Name       string
	Speed      int
	Finishing  int
	Shooting   int
	Passing    int
	Defense    int
	Rebounding int
	Stamina    int
}

// Team is what one coach brings to the game.
type Team struct {
	// Roster lists the starters in slot order, then the bench.
	Roster []Player
	// Deck holds the copies of each of the ruleset's Cards.
	Deck [MaxCards]uint8
	// DeckSize is the sum of Deck.
	DeckSize int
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
