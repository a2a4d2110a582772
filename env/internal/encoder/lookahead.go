package encoder

import (
	"math"
	"slices"
	"sync"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

func init() {
	versions[1] = func(r *rules.Ruleset) *Observer {
		e := newLookahead(r)
		obs := describe[stateFeatures]()
		return &Observer{
			Obs:     Spec{Name: "state", Shape: []int{len(obs)}, Low: -featureBound, High: featureBound, Features: obs},
			Row:     rowSpec(describe[rowFeatures]()),
			Observe: e.observe,
		}
	}
}

// lookahead makes version 1. It takes the clock and the places from version 0.
type lookahead struct {
	*Encoder
	// cards follows the ruleset's actions, and tallies and books its cards.
	cards   []cardFeatures
	books   [][3]float32
	house   houseFeatures
	tallies []tally
	numbers numberFeatures
	// idle holds each *scratch that is not in use.
	idle sync.Pool
}

type scratch struct {
	forecast *game.Forecast
	legal    []int
	rows     []float32
}

// tally is a cardTally in whole numbers of 16 bits, so that a sum does not depend on the order of the cards.
type tally [4]uint64

var tallyScales = [16]float32{1. / 4, .5, .5, .5, .5, .5, .5, .5, 1. / 8, 1. / 4, 1. / 16, 1. / 16, 1. / 16, .5, .5, .5}

func newLookahead(r *rules.Ruleset) *lookahead {
	e := &lookahead{Encoder: NewEncoder(r)}
	e.idle.New = func() any { return &scratch{forecast: e.scout.NewForecast()} }
	for i := range r.Cards {
		e.tallies, e.books = append(e.tallies, tallyOf(&r.Cards[i])), append(e.books, booksOf(&r.Cards[i]))
	}
	for i := range r.First[rules.CallBreak] {
		e.cards = append(e.cards, describeCard(r.Played(&r.Actions[i])))
	}
	e.house = describeHouse(r)
	subtract(&e.house, &standardHouse, 1)
	e.numbers = numberFeatures{
		ShotClock: float32(r.Core.ShotClock) / 16, HandSize: float32(r.Core.HandSize) / 16, Period: float32(r.Periods.Seconds) / 192,
		BasketStop: flag(r.Switches.BasketIsDeadBall),
	}
	for i, distance := range [...]int{1, 3, 4} {
		e.numbers.Shots[i] = float32(r.Shots.Points[distance]*max(1, min(19, 21-r.Shots.Open[distance]))) / 40
	}
	return e
}

func describeCard(card *rules.Card) cardFeatures {
	p := card.Profile()
	f := cardFeatures{
		Spends: flag(!card.Fundamental), Bonus: float32(within(p.Bonus, 10)) / 5, Runs: float32(min(p.Runs, 2)),
		Clears: float32(min(p.Clears, 4)) / 2, Punishes: flag(p.Punishes > 0), Rebound: float32(within(p.Rebound, 20)) / 10,
	}
	for guess := range f.Rolls {
		f.Rolls[guess], f.Hinders[guess] = float32(min(p.Rolls[guess], 2)), float32(min(p.Hinders[guess], 20))/5
	}
	return f
}

// tallyOf takes, of a card's modes, the most of each count.
func tallyOf(card *rules.Card) (t tally) {
	var most [16]int
	for _, mode := range card.Ways() {
		for i, count := range countsOf(&mode) {
			most[i] = max(most[i], count)
		}
	}
	for i, count := range most {
		t[i/4] |= uint64(count) << (i % 4 * 16)
	}
	return t
}

func countsOf(card *rules.Card) [16]int {
	p, attacks := card.Profile(), !card.Defensive
	shoots, passes, runs, carries := p.Rolls[rules.GuessShot] > 0, p.Rolls[rules.GuessPass] > 0, p.Runs > 0, p.Carries > 0
	return [16]int{
		index(attacks), index(shoots), index(passes && shoots), index(runs && shoots), index(carries && shoots), index(runs && passes),
		index(carries), index(p.Beats > 0), max(0, p.Bonus) * index(attacks), index(!attacks),
		p.Hinders[0], p.Hinders[1], p.Hinders[2], p.Punishes, index(p.Steals > 0), index(runs && !attacks),
	}
}

func (e *lookahead) observe(v *game.View, legal []int, obs, rows []float32) []float32 {
	own := e.idle.Get().(*scratch)
	defer e.idle.Put(own)
	forecast, r := own.forecast, e.scout.Rules(v)
	clear(obs)
	f, _ := overlay[stateFeatures](obs)
	next := &v.Board
	if v.Phase == game.PhaseDefense {
		forecast.Wait(v)
		next = forecast.Board()
	} else {
		e.scout.Facts(v, &forecast.Facts)
	}
	e.clock(v, &f.Clock)
	summarize(next, &forecast.Facts, &f.Next)
	e.court(r, next, &forecast.Facts, f)
	for side := range f.Team {
		describeTeam(r, &v.Board, uint8(v.Seat^side), &f.Team[side])
	}
	e.hands(v, &f.Cards)
	f.Rules, f.House, f.Waiting = e.numbers, e.house, halves[v.FreeThrows]
	if r.Book.Used {
		e.describeBooks(v, r, f)
	}

	first := len(rows)
	rows = e.appendRows(rows, v, legal, &f.Next, forecast)
	if v.Phase <= game.PhaseDefense && v.Seat == int(v.Mover) {
		all := rows[first:]
		if own.legal = v.Legal(own.legal[:0]); !slices.Equal(own.legal, legal) { // The state does not depend on which rows are asked for.
			own.rows = e.appendRows(own.rows[:0], v, own.legal, &f.Next, forecast)
			all = own.rows
		}
		f.Best = bestOf(all, v.Phase, &f.Next)
	}
	return rows
}

// higher is max for numbers that are not negative, which sort as their bits do.
func higher(a, b float32) float32 {
	return math.Float32frombits(max(math.Float32bits(a), math.Float32bits(b)))
}

func summarize(b *game.Board, facts *game.Facts, t *threatFeatures) {
	attackers, defenders := &b.Teams[b.Possession&1].Players, &b.Teams[^b.Possession&1].Players
	holder, distance := &facts.Attackers[b.Ball], attackers[b.Ball].Hex.ToBasket()
	var first, second, free, cut, screen uint32
	guarded, spacing, packing, back := 0, 0, 0, 0
	for slot := range attackers {
		a, depth := &facts.Attackers[slot], defenders[slot].Hex.ToBasket()
		shot := math.Float32bits(a.Pass * a.Shot) // The holder's Pass and Screen are 0.
		first, second, free = max(first, shot), max(second, min(first, shot)), max(free, shot*uint32(index(!a.Covered)))
		cut, screen = max(cut, math.Float32bits(a.Pass*a.CutShot)), max(screen, math.Float32bits(a.Screen))
		guarded, spacing, packing, back = guarded+index(a.Guarded), spacing+attackers[slot].Hex.ToBasket(), packing+depth, back+index(depth < distance)
	}
	d := &facts.Dribble
	t.Shot, t.Guarded, t.Covered, t.Distance = holder.Shot, flag(holder.Guarded), flag(holder.Covered), quarter(distance)
	t.PassShot, t.SecondPassShot, t.FreeShot = math.Float32frombits(first), math.Float32frombits(second), math.Float32frombits(free)
	t.CutShot, t.Screen = math.Float32frombits(cut), 2*math.Float32frombits(screen)
	t.Drive, t.DriveShot = facts.Drive, facts.Drive*facts.DriveShot
	t.DribbleShot = higher(higher(higher(d[0], d[1]), higher(d[2], d[3])), higher(d[4], d[5]))
	t.Open, t.Spacing, t.Packing = float32(rules.OnCourt-1-guarded+index(holder.Guarded))*0.5, float32(spacing)*0.05, float32(packing)*0.05
	t.ReboundEdge, t.DefendersBack = float32(within(facts.ReboundEdge, 16))*0.125, quarter(back)
	t.BreakSlack = float32(within(facts.BreakSlack, 12)*index(b.OnBreak || b.Phase == game.PhaseBreakCall)) * (1.0 / 6)
}

// ranks returns the place of each key in rising order. The keys must differ.
func ranks(keys *[rules.OnCourt]int) (places [rules.OnCourt]int) {
	for i, key := range keys {
		places[i] = index(keys[0] < key) + index(keys[1] < key) + index(keys[2] < key) + index(keys[3] < key) + index(keys[4] < key)
	}
	return places
}

func (e *lookahead) court(r *rules.Ruleset, b *game.Board, facts *game.Facts, f *stateFeatures) {
	attackers, defenders := &b.Teams[b.Possession].Players, &b.Teams[1-b.Possession].Players
	ball := attackers[b.Ball].Hex
	f.Ball, f.Holder = e.places[ball%hex.Count], ratings(r, b.Possession, attackers[b.Ball])
	var mates, markers [rules.OnCourt]int
	for slot := range mates {
		at, marker := attackers[slot].Hex, defenders[slot].Hex
		mates[slot], markers[slot] = at.ToBasket()<<16|ball.Distance(at)<<8|int(at), ball.Distance(marker)<<16|marker.ToBasket()<<8|int(marker)
	}
	mates[b.Ball] = math.MaxInt32
	for slot, place := range ranks(&mates) {
		if at, a := attackers[slot].Hex, &facts.Attackers[slot]; place < len(f.Mate) {
			f.Mate[place] = mateFeatures{quarter(at.ToBasket()), quarter(ball.Distance(at)), flag(a.Guarded), flag(a.Covered), a.Shot, 3 * (1 - a.Pass), a.CutShot}
		}
	}
	for slot, place := range ranks(&markers) {
		at, known := defenders[slot].Hex, &e.traits[r.Teams[1-b.Possession].Index].of(&defenders[slot]).defender
		f.Marker[place] = markerFeatures{quarter(at.ToBasket()), quarter(ball.Distance(at)), known.Beaten, known.Defense}
	}
}

// ratings returns those of a player, or the mean of several.
func ratings(r *rules.Ruleset, seat uint8, players ...game.Player) ratingFeatures {
	var sum rules.Player
	form, scale := 0, 0.25/float32(len(players))
	for _, player := range players {
		p, m := &r.Teams[seat].Roster[player.Place], r.Modifiers(player.Status)
		sum.Speed, sum.Finishing, sum.Shooting, sum.Passing = sum.Speed+p.Speed, sum.Finishing+p.Finishing, sum.Shooting+p.Shooting, sum.Passing+p.Passing
		sum.Defense, sum.Rebounding, sum.Stamina = sum.Defense+p.Defense, sum.Rebounding+p.Rebounding, sum.Stamina+p.Stamina
		form += within(int(m.Shot)-int(m.Penalty), 8)
	}
	scaled := func(n int) float32 { return float32(n) * scale }
	return ratingFeatures{
		scaled(sum.Speed), scaled(sum.Finishing), scaled(sum.Shooting), scaled(sum.Passing),
		scaled(sum.Defense), scaled(sum.Rebounding), scaled(sum.Stamina), scaled(form),
	}
}

func describeSchemes(offense *rules.Offense, defense *rules.Defense) schemeFeatures {
	return schemeFeatures{float32(offense.Pace) * 0.2, flag(defense.Zone), flag(defense.Sag), quarter(within(defense.Pressure, 8))}
}

func describeTeam(r *rules.Ruleset, b *game.Board, seat uint8, f *teamFeatures) {
	team := &b.Teams[seat]
	offense, defense := &r.Offenses[team.Offense], &r.Defenses[team.Defense]
	spacing, packing := 0, 0
	for slot := range rules.OnCourt {
		spacing, packing = spacing+offense.Hexes[slot].ToBasket(), packing+defense.Anchors[slot].ToBasket()
	}
	*f = teamFeatures{
		describeSchemes(offense, defense), float32(spacing) * 0.05, float32(packing*index(defense.Zone)) * 0.05,
		quarter(within(offense.Rebounds, 8)), quarter(within(defense.Rebounds, 8)), ratings(r, seat, team.Players[:]...),
	}
}

func (e *lookahead) hands(v *game.View, f *[2]cardTally) {
	rival, deck := &v.Teams[1-v.Seat], &e.scout.Rules(v).Teams[1-v.Seat].Deck
	var sums [2]tally
	for card := e.firstCard; card < len(e.tallies); card++ {
		held, unseen := uint64(v.Hand[card]), uint64(deck[card]-rival.Discard[card])
		for i, counts := range &e.tallies[card] {
			sums[0][i], sums[1][i] = sums[0][i]+held*counts, sums[1][i]+unseen*counts
		}
	}
	for side, share := range [2]float32{1, handShare(rival)} {
		for i := range tallyScales {
			values(&f[side])[i] = bounded(float32(uint16(sums[side][i/4]>>(i%4*16))) * share * tallyScales[i])
		}
	}
}
