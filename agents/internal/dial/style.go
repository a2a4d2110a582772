package dial

import (
	"slices"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// Style is a taste in play. It judges an action by what the action does, so it fits any ruleset.
type Style struct {
	Name string
	// Strength is what a liking of 1 adds to a logit. It is fitted so that the style shows and costs little.
	Strength float32

	// play rates a card or a Fundamental, from about -1 to 1.
	play func(*option) float32
	// breaks is the liking for a Fast Break, and schemes that for a change from the Scheme that suits it least to the best.
	breaks, schemes float32
	// These rate Schemes and players on any scale. They may be nil.
	offense func(*rules.Ruleset, *rules.Offense) float32
	defense func(*rules.Defense) float32
	player  func(*rules.Player) int
}

// Styles lists them all.
var Styles = []Style{
	{Name: "run-and-gun", Strength: 13, play: runAndGun, breaks: 1, schemes: 1.5, offense: pace, player: func(p *rules.Player) int { return p.Speed }},
	{Name: "inside", Strength: 13, play: inside.rate, schemes: 0.4, offense: inside.manned, player: func(p *rules.Player) int { return p.Finishing }},
	// A Scheme that empties the lane leads to layups, and one that fills it to threes.
	{Name: "threes", Strength: 16, play: threes.rate, schemes: 0.6, offense: inside.manned, player: func(p *rules.Player) int { return p.Shooting }},
	{Name: "pressure", Strength: 10, play: pressure, schemes: 2, defense: tightness, player: func(p *rules.Player) int { return p.Defense }},
}

// perRating is the liking for a substitute, for each point gained in the style's rating.
const perRating = 0.2

func (s *Style) liking(o *option) float32 {
	r, a := o.view.Rules, o.action
	team := &o.view.Teams[o.view.Seat]
	switch {
	case a.Kind == rules.Play:
		return s.play(o)
	case a.Kind == rules.CallBreak:
		return s.breaks
	case a.Kind == rules.Substitute:
		roster := r.Teams[o.view.Seat].Roster
		return perRating * float32(s.player(&roster[a.Choice])-s.player(&roster[team.Players[a.Target].Place]))
	case a.Kind == rules.SetOffense && s.offense != nil:
		return s.schemes * change(r.Offenses, team.Offense, a.Choice, func(scheme *rules.Offense) float32 { return s.offense(r, scheme) })
	case a.Kind == rules.SetDefense && s.defense != nil && o.view.Lead(o.view.Seat) < 0: // Pressing all game costs too much.
		return s.schemes * change(r.Defenses, team.Defense, a.Choice, s.defense)
	}
	return 0
}

// change rates a change of Scheme: 1 from the least liked of a ruleset to the most liked.
func change[Scheme any](schemes []Scheme, from, to uint8, rate func(*Scheme) float32) float32 {
	lowest, highest := rate(&schemes[0]), rate(&schemes[0])
	for i := range schemes {
		lowest, highest = min(lowest, rate(&schemes[i])), max(highest, rate(&schemes[i]))
	}
	if highest == lowest {
		return 0
	}
	return (rate(&schemes[to]) - rate(&schemes[from])) / (highest - lowest)
}

func pace(_ *rules.Ruleset, scheme *rules.Offense) float32 { return float32(scheme.Pace) }

// runAndGun pushes the ball up the court, and takes the first fair shot.
func runAndGun(o *option) float32 {
	const poorShot, perPoint, perHex = 0.6, 2.5, 0.1
	switch {
	case o.shoots():
		early := min(1, float32(secondsToShoot(o.view))/float32(o.view.Rules.Core.ShotClock))
		return early * max(0, min(1, perPoint*(o.forecast.Odds.Shot-poorShot)))
	case o.attacks() && o.view.OnBreak:
		return perHex * float32(o.from()-o.to())
	}
	return 0
}

// area tells whether a style wants its shots from a distance to the basket.
type area func(r *rules.Ruleset, distance int) bool

var (
	inside area = func(_ *rules.Ruleset, distance int) bool { return distance <= 1 }
	// threes are the shots that count most, or under a ruleset without any, the long ones.
	threes area = func(r *rules.Ruleset, distance int) bool {
		return distance < farthest && (r.Shots.Points[distance] > r.Shots.Points[0] || distance >= farthest-2)
	}
)

// rate likes a shot from the area and no other, and before the shot, whatever makes a better one there.
func (wanted area) rate(o *option) float32 {
	const fairShot = 1
	r := o.view.Rules
	switch {
	case o.shoots() && wanted(r, o.to()):
		return min(1, o.forecast.Odds.Shot/fairShot) / 2
	case o.shoots():
		return -oneIf(secondsToShoot(o.view) > 1)
	case o.attacks() && o.forecast.GoesOn && secondsToShoot(o.view) > 1:
		return (wanted.threat(r, o.forecast.Board(), &o.forecast.Facts) - wanted.threat(r, &o.view.Board, &o.now)) / 2
	}
	return 0
}

// threat is the worth of the best shot from the area: the holder's, or one that is a drive or a pass away.
func (wanted area) threat(r *rules.Ruleset, b *game.Board, facts *game.Facts) (best float32) {
	const actionAway = 0.7
	for slot, player := range &b.Teams[b.Possession].Players {
		switch attacker := &facts.Attackers[slot]; {
		case !wanted(r, player.Hex.ToBasket()):
		case slot == int(b.Ball):
			best = max(best, attacker.Shot)
		default:
			best = max(best, actionAway*attacker.Pass*attacker.Shot)
		}
	}
	if wanted(r, 1) {
		best = max(best, actionAway*facts.Drive*facts.DriveShot)
	}
	return best
}

// manned counts a Scheme's players in the area, and by half those who are a hex from it.
func (wanted area) manned(r *rules.Ruleset, scheme *rules.Offense) (players float32) {
	for _, at := range scheme.Hexes {
		distance := at.ToBasket()
		players += max(oneIf(wanted(r, distance)), oneIf(wanted(r, max(0, distance-1)))/2)
	}
	return players
}

// pressure goes for the ball, sits in the passing lanes, and sends help that makes a steal likelier.
func pressure(o *option) float32 {
	const fairSteal = 0.15
	switch {
	case !o.card.Defensive:
		return 0
	case !o.open:
		return (oneIf(o.profile.Punishes > 0) + oneIf(o.profile.Hinders[rules.GuessPass] > 0)) / 4
	case o.forecast.Odds.Steal > 0:
		return min(2, 0.5+o.forecast.Odds.Steal/fairSteal)
	case o.forecast.GoesOn:
		return (bestSteal(&o.forecast.Facts) - bestSteal(&o.now)) / fairSteal / 4
	}
	return 0
}

func bestSteal(facts *game.Facts) float32 { return slices.Max(facts.Steal[:]) }

// tightness likes a Scheme that stays close to every attacker, and hinders passes and drives.
func tightness(scheme *rules.Defense) float32 {
	return float32(scheme.Pressure) + 2*oneIf(!scheme.Zone && !scheme.Sag)
}
