package agents

// The scripted coach's rules of thumb, in points unless they say otherwise. They were fitted to the
// standard rules by stochastic hill climbing; docs/bots.md has the method.

// On offense.
const (
	// lastAction is the worth of an ordinary possession with one Action left, and fullClock with many.
	// Each further Action closes the gap by the share perAction.
	lastAction = 1.17
	fullClock  = 1.25
	perAction  = 0.57
	// secondChance is what a miss is still worth, through rebounds and balls that go out.
	secondChance = 0.18
	// expectedRead is the share of a d20 that an unseen Read takes from a roll, on average.
	expectedRead = 0.08
	// The discounts are what the defense's next Action takes from a shot, a pass and a drive that it sees coming.
	shotDiscount  = 0.28
	passDiscount  = 0.3
	driveDiscount = 0.82
	// closeOut is the share of a shot's worth that is left once a defender two hexes away has stepped up.
	closeOut = 0.71
	// keptAfterBadPass is the share of the possession's worth that survives a failed pass.
	keptAfterBadPass = 0.059
	// keptAfterBadMove is the same for a failed drive, screen or fake.
	keptAfterBadMove = 0.59
	// impatience is how much a poor board counts against the Actions left to improve it.
	impatience = 1.18
	// perBreakHex is the worth, on a break, of each hex nearer the rim, and perRunner of each defender not yet back.
	perBreakHex = 0.15
	perRunner   = 0.029
	// attackCardCost is what a card must add to be spent on offense.
	attackCardCost = 0.049
	// whim is the most that chance adds to a rating, so that near-equal Actions are mixed.
	whim = 0.03
)

// On defense.
const (
	// The worth of a point of a Read's strength when the guess is right.
	perShotStrength = 0.088
	perPassStrength = 0.14
	perMoveStrength = 0.048
	// The leans are added to the threat of a pass and of a move when guessing.
	passLean = -0.21
	moveLean = -0.12
	// guessSharpness is how strongly the larger threat draws the guess, for each point between two threats.
	guessSharpness = 8.0
	// helpWeight is the share of the danger that a Help seems to remove which it really does.
	helpWeight = 1.38
	// stealBonus is what a steal brings beyond the shot that it prevents.
	stealBonus    = 0.42
	beatenCost    = 0.23
	foulCost      = 0.22
	bonusFoulCost = 0.2
	// defenseCardCost is what a card must add to be spent on defense.
	defenseCardCost = 0.0
)

// For the calls.
const (
	// leastSlack is the BreakSlack from which a run fits the Pace: at -3 it ends on the three-point line.
	leastSlack = -3.0
	// perDrawnCard and perStatus are what a Timeout gains by each card that it adds to the hand and each Status that it ends.
	perDrawnCard = 0.041
	perStatus    = 0.34
	// timeoutPrice is what a Timeout must gain while there is a third of the game to spend it in.
	timeoutPrice = 0.76
)

// The rest was set by hand.
const (
	// freeThrowRate is the share of Free Throws that fall.
	freeThrowRate = 0.75
	// catchUpLead is the largest deficit that fouling in the last seconds may overcome.
	catchUpLead = 6
	// dyingClock is the Shot Clock from which a Timeout is considered whatever the hand holds.
	dyingClock = 3
)
