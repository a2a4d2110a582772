package encoder

import (
	"fmt"
	"math"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

func init() {
	versions[0] = func(r *rules.Ruleset) *Observer {
		e := NewEncoder(r)
		return &Observer{Obs: e.FlatSpec(), Row: rowSpec(nil), Observe: func(v *game.View, _ []int, obs, rows []float32) []float32 {
			e.Flat(v, obs)
			return rows
		}}
	}
}

// featureBound holds for every feature under every valid ruleset.
const featureBound = 4

// Encoder turns Views of one ruleset, in any matchup, into tensors. It is safe for concurrent use.
type Encoder struct {
	rules     *rules.Ruleset
	firstCard int
	// plainSize counts the features that every ruleset has.
	plainSize int
	features  []Feature
	scout     *game.Scout
	places    [256]placeFeatures
	// traits and perDeck follow the ruleset's AllTeams.
	traits []teamTraits
	// The ruleset's sizes, inverted once so that encoding multiplies.
	perShotClock, perPeriod, perGame, perBonus, perHand float32
	perDeck                                             []float32
}

// traits are the features of one player under one set of Statuses.
type traits struct {
	attacker attackerTraits
	defender defenderTraits
}

func newTraits(ratings *rules.Player, status rules.Status) traits {
	tired, touch := flag(status&rules.Tired != 0), flag(status&rules.Hot != 0)-flag(status&rules.Cold != 0)
	return traits{
		attackerTraits{tired, touch, quarter(ratings.Speed), quarter(ratings.Shooting), quarter(ratings.Rebounding)},
		defenderTraits{flag(status&rules.Beaten != 0), tired, touch, quarter(ratings.Defense)},
	}
}

type teamTraits [rules.MaxRoster][statusSets]*traits

func (t *teamTraits) of(player *game.Player) *traits {
	return t[player.Place%rules.MaxRoster][player.Status%statusSets]
}

// NewEncoder returns the encoder for a ruleset.
func NewEncoder(r *rules.Ruleset) *Encoder {
	per := func(size int) float32 { return 1 / float32(max(1, size)) }
	e := &Encoder{
		rules: r, scout: game.NewScout(r), perShotClock: per(r.Core.ShotClock), perPeriod: per(r.Periods.Seconds),
		perGame: per(r.Periods.Seconds * r.Periods.Count), perBonus: per(r.Core.BonusFouls), perHand: per(r.Core.HandSize),
		traits: make([]teamTraits, len(r.AllTeams)),
	}
	for e.firstCard < len(r.Cards) && r.Cards[e.firstCard].Fundamental {
		e.firstCard++
	}
	for at := range hex.Hex(hex.Count) {
		e.places[at] = placeFeatures{float32(at.Column()-11) / 4, float32(at.Row()-8) / 8, quarter(at.ToBasket()), flag(at.ToBasket() <= 1)}
	}
	for i, team := range r.AllTeams {
		e.perDeck = append(e.perDeck, per(team.DeckSize))
		for place := range team.Roster {
			for status := range statusSets {
				e.traits[i][place][status] = new(newTraits(&team.Roster[place], status))
			}
		}
	}
	e.features = append(describe[boardFeatures](), e.schemeFeatures()...)
	for _, pile := range [][2]string{{"hand", "the viewer's hand"}, {"rival_discard", "the rival's discard pile"}} {
		for _, card := range r.Cards[e.firstCard:] {
			e.features = append(e.features, Feature{pile[0] + "[" + card.Name + "]", "copies in " + pile[1] + " / 2, at most 4"})
		}
	}
	for place := range r.RosterSize() {
		e.features = append(e.features, Feature{fmt.Sprintf("fielded[%d]", place+1), "1 if that place of the viewer's roster is on court"})
	}
	e.plainSize = len(e.features)
	e.features = append(e.features, e.designedFeatures()...)
	return e
}

func (e *Encoder) schemeFeatures() (list []Feature) {
	const meaning = "1 for the active Scheme"
	for _, side := range []string{"own", "rival"} {
		for _, scheme := range e.rules.Offenses {
			list = append(list, Feature{side + "_offense[" + scheme.Name + "]", meaning})
		}
		for _, scheme := range e.rules.Defenses {
			list = append(list, Feature{side + "_defense[" + scheme.Name + "]", meaning})
		}
	}
	return list
}

// team returns the place in AllTeams of a seat's team.
func (e *Encoder) team(v *game.View, seat uint8) int { return e.scout.Rules(v).Teams[seat&1].Index }

// Size returns the length of the flat observation.
func (e *Encoder) Size() int { return len(e.features) }

// FlatSpec declares the flat observation. The caller must not change its Features.
func (e *Encoder) FlatSpec() Spec {
	return Spec{Name: "flat", Shape: []int{e.Size()}, Low: -featureBound, High: featureBound, Features: e.features}
}

// Flat writes the compact observation that the default network reads. The buffer must hold Size values.
func (e *Encoder) Flat(v *game.View, buffer []float32) {
	board, rest := overlay[boardFeatures](buffer[:e.Size():len(buffer)])
	e.onCourt(v, &board.courtFeatures)
	e.offCourt(v, &board.Clock, rest)
}

func (e *Encoder) onCourt(v *game.View, f *courtFeatures) {
	var facts game.Facts
	e.scout.Facts(v, &facts)
	f.Ball = ballFeatures{}
	e.attackers(v, &facts, f)
	e.defenders(v, &facts, f)
	e.ball(v, &facts, f)
}

func (e *Encoder) offCourt(v *game.View, clock *clockFeatures, rest []float32) {
	*clock = clockFeatures{}
	clear(rest)
	e.clock(v, clock)
	if extra := len(e.features) - e.plainSize; extra > 0 {
		e.designed(v, rest[len(rest)-extra:])
	}
	rest = e.schemes(v, rest)
	rest = putHalves(rest, v.Hand[e.firstCard:len(e.rules.Cards)])
	rest = putHalves(rest, v.Teams[1-v.Seat].Discard[e.firstCard:len(e.rules.Cards)])
	for _, player := range &v.Teams[v.Seat].Players {
		rest[player.Place] = 1
	}
}

// schemes marks the four active Schemes in a cleared buffer, and returns the rest of it.
func (e *Encoder) schemes(v *game.View, buffer []float32) []float32 {
	offenses, defenses := len(e.rules.Offenses), len(e.rules.Defenses)
	for side := range 2 {
		team := &v.Teams[v.Seat^side]
		buffer[team.Offense], buffer[offenses+int(team.Defense)] = 1, 1
		buffer = buffer[offenses+defenses:]
	}
	return buffer
}

// clock fills cleared features.
func (e *Encoder) clock(v *game.View, f *clockFeatures) {
	own := &v.Teams[v.Seat]
	if !v.Over() {
		f.Phase[v.Phase] = 1
	}
	f.Attacking, f.OnBreak = flag(v.Seat == int(v.Possession)), flag(v.OnBreak)
	f.BreakClock, f.ShotClock = float32(v.BreakClock)*0.2, float32(v.ShotClock)*e.perShotClock
	f.ActionsLeft[min(v.ActionsLeft(), actionsLeftSteps-1)] = 1

	seconds, lead := v.SecondsLeft(e.rules), v.Lead(v.Seat)
	f.PeriodLeft = float32(min(int(v.GameClock), e.rules.Periods.Seconds)) * e.perPeriod
	f.GameLeft = float32(min(seconds, e.rules.Periods.Seconds*e.rules.Periods.Count)) * e.perGame
	f.PeriodEnding, f.GameEnding = float32(max(0, 16-int(v.GameClock)))*(1.0/16), float32(max(0, 24-seconds))*(1.0/24)
	f.Lead, f.LateLead = float32(within(lead, 40))*0.1, f.GameEnding*float32(within(lead, 6))*(1.0/3)
	// Having the ball is worth about half a point, and the margin's variance grows by about 0.4 a second.
	edge := float64(2*lead + 2*index(v.Seat == int(v.Possession)) - 1)
	f.Outlook = float32(edge / math.Sqrt(edge*edge+1.6*float64(seconds+2)))

	for side := range 2 {
		team := &v.Teams[v.Seat^side]
		f.Timeouts[side] = halves[team.Timeouts]
		f.Fouls[side] = float32(min(int(team.Fouls), e.rules.Core.BonusFouls)) * e.perBonus
		f.Bonus[side] = flag(int(team.Fouls) >= e.rules.Core.BonusFouls)
		f.HandSize[side] = float32(team.HandSize) * e.perHand
	}
	f.DeckSize = float32(own.DeckSize) * e.perDeck[e.team(v, uint8(v.Seat))]
	f.Pace = float32(e.rules.Offenses[own.Offense].Pace) * 0.2
	f.Rhythm, f.Set, f.ReadDown, f.CalledTimeout = flag(v.Rhythm), flag(v.Set), flag(v.ReadDown), flag(own.CalledTimeout)
	for i, done := 0, v.UpkeepDone>>rules.Substitute; done != 0; i, done = i+1, done>>1 {
		f.UpkeepDone[i] = float32(done & 1)
	}
}

func (e *Encoder) attackers(v *game.View, facts *game.Facts, board *courtFeatures) {
	players, traits := &v.Teams[v.Possession&1].Players, &e.traits[e.team(v, v.Possession)]
	for slot := range players {
		e.attacker(&board.Attacker[slot], &facts.Attackers[slot], &players[slot], traits)
	}
	board.Attacker[v.Ball].CutShot = 0
	var bestPass, bestCut uint32 // Numbers that are not negative sort as their bits do.
	for slot := range board.Attacker {
		f := &board.Attacker[slot]
		bestPass, bestCut = max(bestPass, math.Float32bits(f.PassShot)), max(bestCut, math.Float32bits(f.CutShot))
	}
	board.Ball.BestPassShot, board.Ball.BestCutShot = math.Float32frombits(bestPass), math.Float32frombits(bestCut)
	holder := &board.Attacker[v.Ball]
	holder.Ball, holder.PassRisk, holder.CutShot = 1, 0, facts.DriveShot
}

// attacker is a function of its own so that all that it needs stays in registers, as is defender.
func (e *Encoder) attacker(f *attackerFeatures, known *game.AttackerFacts, player *game.Player, team *teamTraits) {
	f.placeFeatures = e.places[player.Hex]
	f.attackerTraits = team.of(player).attacker
	f.Ball, f.Guarded, f.Free = 0, flag(known.Guarded), flag(!known.Covered)
	f.Shot, f.CutShot, f.Screen = known.Shot, known.CutShot, 2*known.Screen
	f.PassRisk, f.PassShot = 3*(1-known.Pass), known.Pass*known.Shot
}

func (e *Encoder) defender(f *defenderFeatures, steal float32, ball hex.Hex, player *game.Player, team *teamTraits) {
	f.placeFeatures = e.places[player.Hex]
	f.defenderTraits = team.of(player).defender
	distance := ball.Distance(player.Hex)
	f.ToBall, f.OnBall, f.Steal = quarter(distance), flag(distance == 1), 4*steal
}

func (e *Encoder) defenders(v *game.View, facts *game.Facts, board *courtFeatures) {
	players, traits := &v.Teams[^v.Possession&1].Players, &e.traits[e.team(v, ^v.Possession)]
	ball, back := v.Teams[v.Possession&1].Players[v.Ball].Hex, 0
	for slot := range players {
		e.defender(&board.Defender[slot], facts.Steal[slot], ball, &players[slot], traits)
		back += index(players[slot].Hex.ToBasket() < ball.ToBasket())
	}
	board.Ball.DefendersBack = float32(back) * 0.2
}

func (e *Encoder) ball(v *game.View, facts *game.Facts, board *courtFeatures) {
	f, holder, team := &board.Ball, &board.Attacker[v.Ball], &v.Teams[v.Possession]
	distance := team.Players[v.Ball].Hex.ToBasket()
	f.placeFeatures = holder.placeFeatures
	f.Band[min(distance, rules.ShotDistances-1)] = 1
	f.Guarded, f.Free, f.Shot = holder.Guarded, holder.Free, holder.Shot
	f.Drive, f.DriveShot, f.Dribble = facts.Drive, facts.DriveShot, facts.Dribble
	f.ReboundEdge = float32(within(facts.ReboundEdge, 40)) * 0.1
	if v.OnBreak || v.Phase == game.PhaseBreakCall {
		f.BreakSlack = float32(within(facts.BreakSlack, 12)) * (1.0 / 6)
	}
}
