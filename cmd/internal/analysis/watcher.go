package analysis

import (
	"math"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/eval"
	"github.com/halfcourt-rl/halfcourt/internal/block"
)

// quantity is a kind of ratio. Each comment gives x over y, then the key's row and column.
type quantity int

const (
	boxFigure         quantity = iota // as in figures; the figure
	homeScore                         // half wins of the home seat over half games
	firstScore                        // the same, of the seat with the first Possession
	margin                            // side 0's lead less its luck, over games
	marginPerPlay                     // the same, over side 0's plays of a card; the card
	cardUse                           // plays over draws; the card
	cardPlays                         // plays over games; the card
	actionShare                       // choices of an Action over all at its end of the court; the card
	offenseShare                      // possessions in a Scheme over all; the Scheme
	defenseShare                      // the same, of the rival's possessions
	schemePoints                      // points over possessions; the Offensive and the Defensive Scheme
	callPoints                        // points over possessions; the call that began them
	hexPoints                         // points over shots; the hex
	distanceShare                     // shots over all shots; the distance
	distanceMade                      // baskets over shots; the distance
	distancePoints                    // points over shots; the distance
	timeoutByOccasion                 // calls over chances; the occasion
	timeoutByClocks                   // the same in Half-Court Offense; the Shot Clock and the part of the game
	timeoutByHand                     // the same; the Shot Clock and the offensive cards held
	timeoutByHandSize                 // the same; the cards held
	breakByPace                       // breaks over breaks and resets; the Pace
	breakByDistance                   // the same; the Pace and the distance to the basket
	cardScore                         // half wins over half games; the card, and whether it was drawn
	boxEdge                           // side 0's count less side 1's, over games; the place in edgeLabels
	situationShare                    // plays of a card in a situation over all; the situation
	situationGain                     // points gained over plays; the situation
)

// unit is how many counts of x make one.
func (q quantity) unit() float64 {
	if q == margin || q == marginPerPlay || q == boxEdge || q == situationGain {
		return ticksPerPoint
	}
	return 1
}

// watcher counts all that any study asks about. A pair with a forfeit in it is left out.
type watcher struct {
	counts ledger
	pooled bool
	pair   map[key]tally
	spoilt bool
}

func newWatcher(pooled bool) *watcher {
	return &watcher{counts: ledger{}, pooled: pooled, pair: map[key]tally{}}
}

func (w *watcher) count(k key, x, y int) {
	if w.pooled {
		k.side = 0
	}
	t := w.pair[k]
	w.pair[k] = tally{t.x + int64(x), t.y + int64(y)}
}

// Before counts the calls that were there to make.
func (w *watcher) Before(g *game.Game, side, action int) {
	kind := g.Rules.Actions[action].Kind
	if g.Check(g.Rules.First[rules.CallTimeout]) == nil {
		w.countTimeoutChance(g, side, one(kind == rules.CallTimeout))
	}
	if kind == rules.CallBreak || kind == rules.CallReset {
		team := &g.Teams[g.Mover]
		pace, called := g.Rules.Offenses[team.Offense].Pace, one(kind == rules.CallBreak)
		w.count(key{breakByPace, side, pace, 0}, called, 1)
		w.count(key{breakByDistance, side, pace, max(nearestBreak, team.Players[g.Ball].Hex.ToBasket())}, called, 1)
	}
}

// After counts what the events tell.
func (w *watcher) After(g *game.Game, record *eval.Record) {
	if w.spoilt = w.spoilt || record.Fault != nil; !w.spoilt {
		w.count(key{what: homeScore}, 1+g.Result(0), 2)
		w.count(key{what: firstScore}, 1+g.Result(int(g.FirstPossession)), 2)
		lead := steadyLead(g, record.SeatOfA)
		w.count(key{what: margin}, lead, 1)
		for side := range 2 {
			seat := record.SeatOfA ^ side
			w.countFigures(g, side, seat)
			w.countCards(g, side, seat, lead)
			w.countPossessions(g, side, seat)
			w.countShots(g, side, seat)
		}
	}
	if record.SeatOfA == 1 {
		w.closePair()
	}
}

func (w *watcher) closePair() {
	for k, t := range w.pair {
		if !w.spoilt && t != (tally{}) {
			w.counts.addPair(k, t)
		}
	}
	clear(w.pair)
	w.spoilt = false
}

func (w *watcher) countFigures(g *game.Game, side, seat int) {
	box := boxScoreOf(g, seat)
	for i, figure := range figures {
		x, y := figure.count(&box)
		w.count(key{boxFigure, side, i, 0}, x, y)
	}
}

func isDraw(e *game.Event) bool {
	return e.Kind == game.EventDraw || e.Kind == game.EventCardMoves && block.Pile(e.Other) == block.InHand
}

// isPlay takes a Read or a reaction as played when it is revealed.
func isPlay(e *game.Event) bool {
	return e.Kind == game.EventPlay || e.Kind == game.EventDefend || e.Kind == game.EventReveal || e.Kind == game.EventReact
}

// countCards takes a Read or a reaction as chosen when it is laid.
func (w *watcher) countCards(g *game.Game, side, seat, lead int) {
	var drawn, chosen, played [rules.MaxCards]int
	var choices [2]int // at the offensive end, and at the defensive
	for _, e := range g.Events() {
		if int(e.Seat) != seat {
			continue
		}
		if isDraw(&e) {
			drawn[e.Card]++
		} else if isPlay(&e) {
			played[e.Card]++
		}
		switch e.Kind {
		case game.EventPlay, game.EventDefend, game.EventRead, game.EventLay:
			chosen[e.Card]++
			choices[one(g.Rules.Cards[e.Card].Mode(e.Mode).Defensive)]++
		}
	}
	for i := range g.Rules.Cards {
		card := &g.Rules.Cards[i]
		among := choices[one(card.Defensive)]
		if card.Side() == "either" {
			among = choices[0] + choices[1]
		}
		w.count(key{actionShare, side, i, 0}, chosen[i], among)
		w.count(key{cardPlays, side, i, 0}, played[i], 1)
		if card.Fundamental {
			continue
		}
		w.count(key{cardUse, side, i, 0}, played[i], drawn[i])
		if side == 0 {
			w.count(key{marginPerPlay, side, i, 0}, lead, played[i])
		}
	}
}

// countPossessions counts possessions as game.Box does, under the Schemes in force at their first Action.
func (w *watcher) countPossessions(g *game.Game, side, seat int) {
	const noCall = rules.Done
	offense, defense := int(g.Rules.Teams[seat].Offense), int(g.Rules.Teams[1-seat].Defense)
	var attacks, defenses [rules.MaxSchemes]int
	schemes := key{schemePoints, side, offense, defense} // Free Throws can come before any Action.
	call, running, total := noCall, false, 0
	score := func(points, possessions int) {
		w.count(schemes, points, possessions)
		if call != noCall {
			w.count(key{callPoints, side, int(call), 0}, points, possessions)
		}
	}
	for _, e := range g.Events() {
		own := int(e.Seat) == seat
		switch {
		case e.Kind == game.EventOffenseScheme && own:
			offense = int(e.Value)
		case e.Kind == game.EventDefenseScheme && !own:
			defense = int(e.Value)
		case int(e.Possession) != seat || e.Kind == game.EventPeriod:
			call, running = noCall, false
		case e.Kind == game.EventFastBreak:
			call = rules.CallBreak
		case e.Kind == game.EventReset:
			call = rules.CallReset
		case e.Kind == game.EventPlay && !running:
			schemes, running = key{schemePoints, side, offense, defense}, true
			attacks[offense]++
			defenses[defense]++
			total++
			score(0, 1)
		case (e.Kind == game.EventShot || e.Kind == game.EventFreeThrow) && e.Succeeded():
			score(int(e.Value), 0)
		}
	}
	for scheme := range g.Rules.Offenses {
		w.count(key{offenseShare, side, scheme, 0}, attacks[scheme], total)
	}
	for scheme := range g.Rules.Defenses {
		w.count(key{defenseShare, 1 - side, scheme, 0}, defenses[scheme], total)
	}
}

func (w *watcher) countShots(g *game.Game, side, seat int) {
	var shots [rules.ShotDistances]int
	total := 0
	for _, e := range g.Events() {
		if e.Kind != game.EventShot || int(e.Seat) != seat {
			continue
		}
		distance, made := min(e.Hex.ToBasket(), rules.ShotDistances-1), one(e.Succeeded())
		w.count(key{hexPoints, side, int(e.Hex), 0}, made*int(e.Value), 1)
		w.count(key{distancePoints, side, distance, 0}, made*int(e.Value), 1)
		w.count(key{distanceMade, side, distance, 0}, made, 1)
		shots[distance]++
		total++
	}
	for distance, count := range shots {
		w.count(key{distanceShare, side, distance, 0}, count, total)
	}
}

// ticksPerPoint makes luck a whole number: twenty faces, times tenths of a point.
const ticksPerPoint = 200

// steadyLead is a seat's final lead, in ticks, less what it gained from rolls beyond their odds. That
// luck averages zero whatever a roll is taken to be worth, so the stakes below cut noise and add no bias.
func steadyLead(g *game.Game, seat int) int {
	const faces, reboundStake, ballStake, driveStake = 20, 3, 8, 3 // Stakes are in tenths of a point.
	lead := g.Lead(seat) * ticksPerPoint
	for _, e := range g.Events() {
		var stake int
		switch e.Kind {
		case game.EventShot:
			stake = 10*int(e.Value) - reboundStake
		case game.EventFreeThrow:
			stake = 10 * int(e.Value)
		case game.EventPass, game.EventReach:
			stake = ballStake
		case game.EventDrive:
			stake = driveStake
		default:
			continue
		}
		chance := game.Roll{Sides: faces, Need: e.Need, Reroll: e.Reroll}.Chance()
		surprise := faces * (float64(one(e.Succeeded())) - chance)
		if int(e.Seat) != seat {
			surprise = -surprise
		}
		lead -= int(math.Round(surprise * float64(stake))) // Only a re-roll leaves a part of a tick.
	}
	return lead
}

func one(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
