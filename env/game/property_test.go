package game_test

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// playRandomly plays a game to its end and calls visit in each state, the last included.
func playRandomly(t *testing.T, r *rules.Ruleset, seed uint64, visit func(g *game.Game)) *game.Game {
	t.Helper()
	// A second has two Actions, a call, a Timeout and upkeep for both coaches; a period's end can add more upkeep.
	const mostDecisionsInASecond = 40
	limit := mostDecisionsInASecond * (r.Periods.Count*r.Periods.Seconds + r.Periods.MaxOvertimes*r.Periods.OvertimeSeconds)
	g, stream := game.NewRecorded(r, seed), rng.Stream(seed)
	var legal []int
	for steps := 0; ; steps++ {
		visit(g)
		if legal = g.Legal(legal[:0]); t.Failed() || (len(legal) == 0) != g.Over() || steps > limit {
			t.Fatalf("seed %d, step %d, %d legal actions\n%s", seed, steps, len(legal), g.View(int(g.Mover)))
		}
		if g.Over() {
			return g
		}
		must(t, g.Step(legal[stream.IntN(len(legal))]))
	}
}

// ledger follows the cards through the events alone.
type ledger struct {
	seen                      int
	deck, hand, discard, laid [2][rules.MaxCards]int
}

func (l *ledger) check(t *testing.T, g *game.Game) {
	for _, e := range g.Events()[l.seen:] {
		deck, hand, discard := &l.deck[e.Seat], &l.hand[e.Seat], &l.discard[e.Seat]
		switch e.Kind {
		case game.EventDraw:
			deck[e.Card]--
			hand[e.Card]++
		case game.EventPlay, game.EventDefend, game.EventReveal:
			if !g.Rules.Cards[e.Card].Fundamental {
				hand[e.Card]--
				discard[e.Card]++
			}
		case game.EventLay:
			hand[e.Card]--
			l.laid[e.Seat][e.Card]++
		case game.EventTakeBack:
			hand[e.Card]++
			l.laid[e.Seat][e.Card]--
		case game.EventReact:
			discard[e.Card]++
			l.laid[e.Seat][e.Card]--
		case game.EventCardMoves:
			piles := [...]*[rules.MaxCards]int{deck, hand, discard}
			piles[e.Value][e.Card]--
			piles[e.Other][e.Card]++
		case game.EventReshuffle, game.EventRedraw:
			pile := discard
			if e.Kind == game.EventRedraw {
				pile = hand
			}
			for card := range pile {
				deck[card], pile[card] = deck[card]+pile[card], 0
			}
		}
	}
	l.seen = len(g.Events())
	for seat, team := range g.Teams {
		deckSize := 0
		for card := range g.Rules.Cards {
			left := int(g.Rules.Teams[seat].Deck[card]) + l.deck[seat][card]
			deckSize += left
			if laid := g.Reactions[seat].Card; left < 0 || (l.laid[seat][card] == 1) != (laid != 0 && int(laid) == card) || l.hand[seat][card] != int(g.Hands[seat][card]) || l.discard[seat][card] != int(team.Discard[card]) {
				t.Errorf("seat %d: the events do not account for %s", seat, g.Rules.Cards[card].Name)
			}
		}
		if deckSize != int(team.DeckSize) {
			t.Errorf("seat %d: the deck has %d cards, and %d by the events", seat, team.DeckSize, deckSize)
		}
	}
}

func checkHexes(t *testing.T, g *game.Game) {
	var standing [hex.Count]int
	for _, team := range g.Teams {
		for _, player := range team.Players {
			if standing[player.Hex]++; standing[player.Hex] > 1 {
				t.Errorf("two players stand on %s", player.Hex)
			}
			if g.Phase <= game.PhaseDefense && g.Set && !player.Hex.InHalfCourt() {
				t.Errorf("a player was arranged on %s", player.Hex)
			}
		}
	}
}

func checkBoxScore(t *testing.T, g *game.Game) {
	seconds := g.Rules.Periods.Count*g.Rules.Periods.Seconds + (int(g.Period)-g.Rules.Periods.Count)*g.Rules.Periods.OvertimeSeconds
	var uncounted [2]int // fouls of the box score that are no team fouls
	for _, e := range g.Events() {
		if e.Kind == game.EventPlay {
			seconds--
		}
		if e.Kind == game.EventOffensiveFoul && g.Rules.Switches.BonusCountsDefenseOnly {
			uncounted[e.Seat]++
		}
		if text := e.Text(g.Rules); !strings.HasSuffix(text, ".") || strings.Contains(text, "{") {
			t.Errorf("event %d reads %q", e.Kind, text)
		}
	}
	if seconds != 0 {
		t.Errorf("the game had %d seconds more than offensive Actions", seconds)
	}
	for seat, team := range g.Teams {
		var box game.Box
		box.AddGame(g.Events(), seat)
		if box.Points != int(team.Score) || box.Timeouts != g.Rules.Core.Timeouts-int(team.Timeouts) ||
			box.Fouls != int(team.Fouls)+uncounted[seat] && !g.Rules.Switches.FoulsResetEachPeriod {
			t.Errorf("seat %d has the box score %+v after\n%s", seat, box, g.View(seat))
		}
	}
}

func TestRandomGamesStaySound(t *testing.T) {
	eachVariant(t, func(t *testing.T, r *rules.Ruleset) {
		for seed := range uint64(25) {
			var cards ledger
			checkBoxScore(t, playRandomly(t, r, seed, func(g *game.Game) {
				if err := g.Validate(); err != nil {
					t.Error(err)
				}
				cards.check(t, g)
				checkHexes(t, g)
			}))
		}
	})
}

func TestLegalIsExactlyWhatStepAccepts(t *testing.T) {
	eachVariant(t, func(t *testing.T, r *rules.Ruleset) {
		trial := game.NewRecorded(r, 0)
		for seed := range uint64(2) {
			playRandomly(t, r, seed, func(g *game.Game) {
				legal, mover, other := g.Legal(nil), g.View(int(g.Mover)), g.View(1-int(g.Mover))
				if !slices.IsSorted(legal) || !slices.Equal(legal, mover.Legal(nil)) || len(other.Legal(nil)) > 0 {
					t.Errorf("the Views disagree with %v", legal)
				}
				for action := -1; action <= len(r.Actions); action++ {
					trial.State = g.State
					trial.ClearEvents()
					switch err := trial.Step(action); {
					case (err == nil) != slices.Contains(legal, action):
						t.Errorf("action %d: Step says %v, Legal says %v", action, err, legal)
					case err == nil:
						must(t, trial.Validate())
					case !errors.Is(err, game.ErrIllegal) || trial.State != g.State || len(trial.Events()) > 0:
						t.Errorf("action %d was refused with %q, or changed the game", action, err)
					}
				}
			})
		}
	})
}

// oddsCheck compares the Facts of one View with Previews of the Fundamentals.
type oddsCheck struct {
	*testing.T
	view    game.View
	preview game.Preview
	scout   *game.Scout
}

func (c *oddsCheck) try(name string) bool {
	index, err := c.view.Rules.ActionIndex(name)
	return err == nil && c.view.Preview(index, &c.preview) == nil
}

func (c *oddsCheck) chance(kind game.RollKind) (float64, bool) {
	for _, roll := range c.preview.Rolls {
		if roll.Kind == kind {
			return roll.Chance(), true
		}
	}
	return 1, false
}

func (c *oddsCheck) equal(what string, fact float32, want float64) {
	if math.Abs(float64(fact)-want) > 1e-5 {
		c.Errorf("%s: the Facts say %v, the rolls %v", what, fact, want)
	}
}

// shotWorth plays the shot twice, fouled and not, and weighs the two.
func (c *oddsCheck) shotWorth() float64 {
	worth := func(noFoulFace string) (points float64) {
		g, dice := c.view.Deal(0), &scriptedDice{faces: map[string][]string{"no_foul": {noFoulFace}}}
		g.Dice, g.ReadDown = dice, false
		must(c.T, g.Step(action(c.T, g.Rules, "Shoot")))
		if g.FreeThrows > 0 {
			must(c.T, g.Step(g.Rules.First[rules.Done]))
		}
		for _, roll := range dice.rolls {
			points += roll.Chance() * float64(roll.Points)
		}
		return points
	}
	c.try("Shoot")
	clean, _ := c.chance(game.RollNoFoul)
	return clean*worth("20") + (1-clean)*worth("1")
}

func (c *oddsCheck) offense(facts *game.Facts) {
	c.equal("shot", facts.Attackers[c.view.Ball].Shot, c.shotWorth())
	for slot, suffix := range []string{":1", ":2", ":3", ":4", ":5"} {
		if c.try("Pass" + suffix) {
			chance, _ := c.chance(game.RollPass)
			c.equal("pass"+suffix, facts.Attackers[slot].Pass, chance)
		}
		if !c.try("Screen" + suffix) {
			c.equal("screen"+suffix, facts.Attackers[slot].Screen, 0)
		} else if chance, rolled := c.chance(game.RollScreen); rolled {
			c.equal("screen"+suffix, facts.Attackers[slot].Screen, chance)
		}
	}
	if !c.try("Drive") || c.view.Rules.Rolls.Drive.FoulUpTo == 20 {
		return
	}
	chance, _ := c.chance(game.RollDrive)
	c.equal("drive", facts.Drive, chance)
	var after game.View
	c.preview.After(c.view.Seat, &after)
	sameShooter := after.Teams[after.Possession].Players[after.Ball].Status == c.view.Teams[after.Possession].Players[after.Ball].Status
	// The Facts count in the present Rhythm and Beaten defenders, which the drive would end.
	someBeaten := slices.ContainsFunc(c.view.Teams[1-c.view.Seat].Players[:], func(p game.Player) bool { return p.Status&rules.Beaten != 0 })
	if chance > 0 && sameShooter && !c.view.Rhythm && !someBeaten {
		var then game.Facts
		c.scout.Facts(&after, &then)
		c.equal("shot after the drive", facts.DriveShot, float64(then.Attackers[after.Ball].Shot))
	}
}

func TestFactsAgreeWithTheRolls(t *testing.T) {
	eachVariant(t, func(t *testing.T, r *rules.Ruleset) {
		c := oddsCheck{T: t, scout: game.NewScout(r)}
		for seed := range uint64(6) {
			playRandomly(t, r, seed, func(g *game.Game) {
				var facts, rivals game.Facts
				rival := g.View(1 - int(g.Mover))
				c.view = g.View(int(g.Mover))
				c.scout.Facts(&c.view, &facts)
				if c.scout.Facts(&rival, &rivals); facts != rivals {
					t.Error("the seats have different Facts")
				}
				if g.Phase == game.PhaseOffense {
					c.offense(&facts)
				}
				for slot, name := range []string{"Reach:1", "Reach:2", "Reach:3", "Reach:4", "Reach:5"} {
					if g.Phase == game.PhaseDefense {
						chance := 0.0
						if c.try(name) {
							chance, _ = c.chance(game.RollSteal)
						}
						c.equal(name, facts.Steal[slot], chance)
					}
				}
			})
		}
	})
}

func TestADealLooksTheSameAndCanBePlayed(t *testing.T) {
	eachVariant(t, func(t *testing.T, r *rules.Ruleset) {
		deals := rng.Stream(1)
		for seed := range uint64(3) {
			playRandomly(t, r, seed, func(g *game.Game) {
				for seat := range 2 {
					view := g.View(seat)
					dealt := view.Deal(deals.Uint64())
					if err := dealt.Validate(); err != nil || dealt.View(seat) != view {
						t.Errorf("seat %d was dealt (%v)\n%s", seat, err, dealt.View(seat))
					}
				}
			})
		}
	})
}

func TestDrawsFollowTheCopiesInTheDeck(t *testing.T) {
	const games = 2000
	r := pinned(t, "")
	drawn := make([]float64, len(r.Cards))
	for seed := range uint64(games) {
		for card, copies := range game.New(r, seed).Hands[seed%2][:len(drawn)] {
			drawn[card] += float64(copies)
		}
	}
	for card, got := range drawn {
		if want := games * float64(r.Teams[0].Deck[card]) * 8 / 40; math.Abs(got-want) > 4*math.Sqrt(want) {
			t.Errorf("%s was drawn %v times, want about %v", r.Cards[card].Name, got, want)
		}
	}
}
