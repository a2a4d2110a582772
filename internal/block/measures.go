package block

// Measure is something that a condition can ask about. A flag measures 1 or 0.
type Measure uint8

// The measures. Those from Guarded on are of a player.
const (
	OnBreak Measure = iota
	Attacking
	Zone
	Rhythm
	Set
	Succeeded
	Natural
	PassLength
	ShotClock
	BreakClock
	GameClock
	SecondsLeft
	Period
	Lead
	Hand
	RivalHand
	Discards
	Fouls
	RivalFouls
	Timeouts
	Scheme
	RivalScheme
	Guarded
	AtRim
	Three
	Distance
	ToBall
	Slot
	Speed
	Finishing
	Shooting
	Passing
	DefenseRating
	Rebounding
	Stamina
	HasStatus
	Named
	Is
)

// OfPlayer reports whether a measure is taken of a player.
func (m Measure) OfPlayer() bool { return m >= Guarded }

// ofPlace reports whether a measure is about where a player stands. Those are of the Ball Handler unless said otherwise.
func (m Measure) ofPlace() bool { return m >= Guarded && m <= Distance }

// measures holds each one's key and English. In the text, {who} is the player, {n} the number or names, and {not} the denial.
// A measure with bounds is a number, which also has keys with min_ and max_. One with names takes a list.
var measures = [...]struct {
	key, text, unit string
	low, high       int
	names           bool
}{
	OnBreak:       {key: "on_break", text: "it is {not}a Fast Break"},
	Attacking:     {key: "attacking", text: "you are {not}on offense"},
	Zone:          {key: "zone", text: "the defense is {not}in a zone"},
	Rhythm:        {key: "rhythm", text: "the offense is {not}in Rhythm"},
	Set:           {key: "set", text: "the defense is {not}Set"},
	Succeeded:     {key: "succeeded", text: "the roll succeeded"},
	Natural:       {key: "natural", text: "the natural roll is {n}", low: 1, high: 20},
	PassLength:    {key: "pass_length", text: "the pass covers {n}", unit: "hex", high: 20},
	ShotClock:     {key: "shot_clock", text: "the Shot Clock shows {n}", high: 60},
	BreakClock:    {key: "break_clock", text: "the break clock shows {n}", high: 20},
	GameClock:     {key: "game_clock", text: "the period has {n} left", unit: "second", high: 720},
	SecondsLeft:   {key: "seconds_left", text: "the game has {n} left", unit: "second", high: 8640},
	Period:        {key: "period", text: "the period's number is {n}", low: 1, high: 22},
	Lead:          {key: "lead", text: "you lead by {n}", low: -200, high: 200},
	Hand:          {key: "hand", text: "your hand has {n}", unit: "card", high: 64},
	RivalHand:     {key: "rival_hand", text: "the rival's hand has {n}", unit: "card", high: 64},
	Discards:      {key: "discards", text: "your discard pile has {n}", unit: "card", high: 128},
	Fouls:         {key: "fouls", text: "your team has {n}", unit: "foul", high: 100},
	RivalFouls:    {key: "rival_fouls", text: "the rival has {n}", unit: "foul", high: 100},
	Timeouts:      {key: "timeouts", text: "you have {n} left", unit: "Timeout", high: 20},
	Scheme:        {key: "scheme", text: "your Scheme is {not}{n}", names: true},
	RivalScheme:   {key: "rival_scheme", text: "the rival's Scheme is {not}{n}", names: true},
	Guarded:       {key: "guarded", text: "{who} is {not}Guarded"},
	AtRim:         {key: "at_rim", text: "{who} is {not}at the rim"},
	Three:         {key: "three", text: "{who} is {not}behind the arc"},
	Distance:      {key: "distance", text: "{who} is {n} from the basket", unit: "hex", high: 14},
	ToBall:        {key: "to_ball", text: "{who} is {n} from the ball", unit: "hex", high: 20},
	Slot:          {key: "slot", text: "{who} has a slot number of {n}", low: 1, high: 5},
	Speed:         {key: "speed", text: "{who} has a speed rating of {n}", high: 10},
	Finishing:     {key: "finishing", text: "{who} has a finishing rating of {n}", high: 10},
	Shooting:      {key: "shooting", text: "{who} has a shooting rating of {n}", high: 10},
	Passing:       {key: "passing", text: "{who} has a passing rating of {n}", high: 10},
	DefenseRating: {key: "defense", text: "{who} has a defense rating of {n}", high: 10},
	Rebounding:    {key: "rebounding", text: "{who} has a rebounding rating of {n}", high: 10},
	Stamina:       {key: "stamina", text: "{who} has a stamina rating of {n}", high: 10},
	HasStatus:     {key: "status", text: "{who} is {not}{n}", names: true},
	Named:         {key: "player", text: "{who} is {not}{n}", names: true},
	Is:            {key: "is", text: "{who} is {not}{n}"},
}

func (m Measure) isNumber() bool { return measures[m].high > 0 }
