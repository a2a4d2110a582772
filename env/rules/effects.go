package rules

import "github.com/halfcourt-rl/halfcourt/internal/block"

// EffectKind is one of the things that the engine knows how to do.
type EffectKind uint8

// The effects.
const (
	Shoot EffectKind = iota
	Pass
	Dribble
	Drive
	Cut
	Screen
	Fake
	Clear
	Read
	Help
	Steal
	Foul
	// The rest, and Clear, are bookkeeping, which either side may do.
	Give
	DrawCards
	DiscardCards
	MoveCards
	ChangeClock
	AwardFreeThrows
	effectKinds
)

// Word returns the kind as a ruleset file writes it, or "" if there is no such kind.
func (k EffectKind) Word() string {
	if k >= effectKinds {
		return ""
	}
	return effects[k].word
}

// Effect is one step of an Action. Only the fields that its kind takes are set.
type Effect struct {
	Kind EffectKind
	// Bonus is added to the roll of a shoot, pass, drive, screen, fake or steal.
	Bonus int
	// Hexes is added to the run of a drive, cut or help. For a dribble it is the exact length;
	// a dribble without it goes one hex, or a full run on a break.
	Hexes int
	// Statuses are those that a clear removes.
	Statuses Status
	// Safe spares the defender from being Beaten after a failed steal.
	Safe bool

	// Guess and Strength define a read.
	Guess    Guess
	Strength int
	// Intercepts makes a failed pass a steal with no further roll, if a defender is in range.
	Intercepts bool
	// Charges makes a failed drive or screen an offensive foul.
	Charges bool
	// Rebound is added to the defense's roll for the rebound of the hindered shot.
	Rebound int

	// Step is nil for a plain effect. Its type is not promised to stay.
	Step *block.Step
}

// IsBookkeeping reports whether the kind is one that either side may have, and that moves nobody.
func (k EffectKind) IsBookkeeping() bool { return effects[k].deed != block.NoDeed }

// effects holds all that a kind of effect is, but for how it is played, which env/game/effects.go holds.
var effects = [effectKinds]struct {
	word      string
	defensive bool
	target    Target
	deed      block.Deed
	// last marks one that ends the Action.
	last bool
	// parameters lists the keys that it takes besides "if"; it cannot do without the first few.
	parameters []string
	required   int
	// text says it in English, with the words of Card.Text in braces. wording, if set, writes that text instead.
	text    string
	wording func(c *Card, e Effect) string
	profile func(e Effect, p *Profile)
}{
	Shoot: {word: "shoot", last: true, parameters: []string{"bonus", "reroll", "points"}, text: "shoot",
		profile: func(_ Effect, p *Profile) { p.Rolls[GuessShot]++ }},
	Pass: {word: "pass", target: TargetTeammate, parameters: []string{"bonus", "reroll", "to"}, text: "pass to {teammate}",
		profile: func(_ Effect, p *Profile) { p.Rolls[GuessPass]++ }},
	Dribble: {word: "dribble", target: TargetDirection, parameters: []string{"hexes", "to"}, wording: dribbleText,
		profile: func(_ Effect, p *Profile) { p.Carries++ }},
	Drive: {word: "drive", parameters: []string{"bonus", "hexes", "reroll"}, text: "drive toward the basket",
		profile: func(_ Effect, p *Profile) { p.Rolls[GuessMove]++; p.Carries++; p.Beats++ }},
	Cut: {word: "cut", target: TargetTeammate, parameters: []string{"hexes", "to", "who"}, text: "{teammate} cuts {goal}",
		profile: func(_ Effect, p *Profile) { p.Runs++ }},
	Screen: {word: "screen", target: TargetTeammate, parameters: []string{"bonus", "reroll", "who", "for"}, text: "{teammate} screens {screened}",
		profile: func(_ Effect, p *Profile) { p.Rolls[GuessMove]++; p.Runs++; p.Beats++ }},
	Fake: {word: "fake", parameters: []string{"bonus", "reroll"}, text: "fake to beat the ball's defender",
		profile: func(_ Effect, p *Profile) { p.Rolls[GuessMove]++; p.Beats++ }},
	Clear: {word: "clear", deed: block.Clear, parameters: []string{"statuses", "who"}, required: 1, wording: clearText,
		profile: func(e Effect, p *Profile) { p.Clears += len(e.Statuses.Names()) }},
	Read: {word: "read", defensive: true, parameters: []string{"guess", "strength", "intercepts", "charges", "rebound"}, required: 2, wording: readText,
		profile: func(e Effect, p *Profile) {
			p.Hinders[e.Guess] += e.Strength
			if p.Rebound += e.Rebound; e.Intercepts || e.Charges {
				p.Punishes++
			}
		}},
	Help: {word: "help", defensive: true, target: TargetDefender, parameters: []string{"hexes", "to", "who"}, text: "{defender} runs {goal}",
		profile: func(_ Effect, p *Profile) { p.Runs++ }},
	Steal: {word: "steal", defensive: true, target: TargetDefender, parameters: []string{"bonus", "safe", "reroll", "who"}, text: "{defender} tries to steal",
		profile: func(e Effect, p *Profile) {
			if p.Steals++; !e.Safe {
				p.Gambles++
			}
		}},
	Foul: {word: "foul", defensive: true, last: true, text: "foul the Ball Handler",
		profile: func(_ Effect, p *Profile) { p.Fouls++ }},
	Give:            {word: "give", deed: block.Give, parameters: []string{"statuses", "who"}, required: 1},
	DrawCards:       {word: "draw", deed: block.MoveCards, parameters: []string{"count", "coach", "card"}},
	DiscardCards:    {word: "discard", deed: block.MoveCards, parameters: []string{"count", "coach", "card"}},
	MoveCards:       {word: "move", deed: block.MoveCards, parameters: []string{"from", "to", "count", "coach", "card"}, required: 2},
	ChangeClock:     {word: "clock", deed: block.ChangeClock, parameters: []string{"seconds", "clock"}, required: 1},
	AwardFreeThrows: {word: "free_throw", deed: block.AwardFreeThrows, parameters: []string{"count", "coach", "who"}},
}
