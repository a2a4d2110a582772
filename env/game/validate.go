package game

import (
	"errors"
	"fmt"
	"slices"

	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/block"
)

var seatNames = []string{"home", "away"}

// Validate reports the first way in which the state is not one that can be played on under the ruleset.
// Every state that Step leads to passes; call it after setting a State by hand.
func (g *Game) Validate() error {
	if err := g.validateFlow(); err != nil {
		return err
	}
	var taken hex.Set
	for seat := range g.Teams {
		if err := g.validateTeam(seat, &taken); err != nil {
			return fmt.Errorf("%s: %w", seatNames[seat], err)
		}
		if err := g.validateCards(seat); err != nil {
			return fmt.Errorf("%s: %w", seatNames[seat], err)
		}
		if err := g.validateOngoing(uint8(seat)); err != nil {
			return fmt.Errorf("%s: %w", seatNames[seat], err)
		}
	}
	return g.validateRead()
}

func (g *Game) validateFlow() error {
	r := g.Rules
	// Only the defense can be left to act in a second that has emptied a clock.
	timeNeeded := g.Phase != PhaseDefense && !g.Over() && g.FreeThrows == 0
	seconds := g.periodSeconds(r)
	switch {
	case g.Phase > PhaseOver || g.Mover > 1 || g.Possession > 1 || g.FirstPossession > 1 || g.Ball >= rules.OnCourt:
		return errors.New("the phase, a seat or the ball's slot is out of range")
	case g.Phase != PhaseDeadBall && (g.Mover == g.Possession) == (g.Phase == PhaseDefense):
		return fmt.Errorf("the wrong seat is to move in the %s phase", g.Phase)
	case g.Period < 1 || int(g.Period) > r.Periods.Count+r.Periods.MaxOvertimes:
		return fmt.Errorf("the period must be from 1 to %d", r.Periods.Count+r.Periods.MaxOvertimes)
	case int(g.GameClock) > seconds || timeNeeded && g.GameClock == 0:
		return fmt.Errorf("the game clock must be from 1 to %d", seconds)
	case int(g.ShotClock) > r.Core.ShotClock || timeNeeded && g.ShotClock == 0:
		return fmt.Errorf("the shot clock must be from 1 to %d", r.Core.ShotClock)
	case g.OnBreak && (g.Phase == PhaseBreakCall || g.Phase == PhaseDeadBall || timeNeeded && g.BreakClock == 0):
		return fmt.Errorf("no break can be running in the %s phase with a break clock of %d", g.Phase, g.BreakClock)
	case g.UpkeepDone>>rules.Done != 0 || g.Phase == PhaseDeadBall && !g.MustArrange:
		return errors.New("the record of upkeep is impossible")
	case g.FreeThrows > 4 || g.then > secondEnds || g.FreeThrows > 0 && (g.Phase != PhaseTimeout || g.OnBreak || g.MustArrange || !r.Switches.TimeoutBeforeFreeThrows):
		return errors.New("up to 4 Free Throws can wait, in the timeout phase and under the switch timeout_before_free_throws")
	case g.addedSeconds > mostAdded || !r.Book.Used && (g.addedSeconds > 0 || g.openRead != hindrance{}):
		return errors.New("no effect of the ruleset can have added those seconds or played that Read")
	}
	return nil
}

func (g *Game) validateTeam(seat int, taken *hex.Set) error {
	r, team := g.Rules, &g.Teams[seat]
	switch {
	case team.Score < 0:
		return errors.New("the score is negative")
	case int(team.Timeouts) > r.Core.Timeouts:
		return fmt.Errorf("a coach has at most %d Timeouts", r.Core.Timeouts)
	case int(team.Offense) >= len(r.Offenses) || int(team.Defense) >= len(r.Defenses):
		return errors.New("a Scheme is not in the ruleset")
	case r.Teams[seat].Offenses>>team.Offense&1 == 0 || r.Teams[seat].Defenses>>team.Defense&1 == 0:
		return fmt.Errorf("%s does not have that Scheme", r.Teams[seat].Name)
	}
	var fielded [rules.MaxRoster]bool
	for slot, player := range team.Players {
		switch {
		case int(player.Place) >= len(r.Teams[seat].Roster):
			return fmt.Errorf("the player in slot %d is not on the roster", slot+1)
		case fielded[player.Place]:
			return fmt.Errorf("%s is in two slots", r.Teams[seat].Roster[player.Place].Name)
		case player.Hex >= hex.Count:
			return fmt.Errorf("slot %d is off the court", slot+1)
		case taken.Has(player.Hex):
			return fmt.Errorf("two players stand on %s", player.Hex)
		case player.Status > rules.AllStatuses() || player.has(rules.Beaten) && seat == int(g.Possession):
			return fmt.Errorf("slot %d has a Status that it cannot have; only a defender can be Beaten", slot+1)
		}
		fielded[player.Place] = true
		*taken = taken.With(player.Hex)
	}
	return nil
}

func (g *Game) validateCards(seat int) error {
	team, inDeck, limit := &g.Teams[seat], 0, g.Rules.Core.HandSize
	if g.Rules.Book.Used {
		limit = handLimit(g.Rules) - one(team.Reacting)
	}
	for card := range uint8(rules.MaxCards) {
		left := g.inDeck(uint8(seat), card)
		if left < 0 {
			return errors.New("the hand and the discard pile hold more copies of a card than the deck has")
		}
		inDeck += left
	}
	switch {
	case g.Hands[seat].Size() != int(team.HandSize) || inDeck != int(team.DeckSize):
		return errors.New("the sizes of hand and deck do not match their cards")
	case int(team.HandSize) > limit:
		return fmt.Errorf("a hand holds at most %d cards", limit)
	}
	return nil
}

func (g *Game) validateOngoing(seat uint8) error {
	state, book, laid := &g.ongoing[seat], &g.Rules.Book, g.Reactions[seat]
	for i, entry := range state.Running {
		if state.Count > maxRunning || (entry != running{}) != (i < int(state.Count)) || entry != (running{}) && (entry.Ability == 0 || int(entry.Ability) >= len(book.Abilities) || entry.Left == 0 && g.FreeThrows == 0 ||
			book.Abilities[entry.Ability].Lasts.Unit == block.NoUnit || entry.Player >= 2*rules.OnCourt || int(entry.Spent) >= max(1, book.Abilities[entry.Ability].Uses)) {
			return errors.New("something is in force that no card or trigger of the ruleset starts")
		}
	}
	switch {
	case int(slices.Max(state.Statuses[:]))>>len(book.Statuses) != 0:
		return errors.New("a player has a Status that is not in the ruleset")
	case state.Free > maxFree:
		return fmt.Errorf("a coach has at most %d free Actions in a second", maxFree)
	case g.Teams[seat].Reacting != (laid != Laid{}) || laid != (Laid{}) && !g.isMode(laid, (*rules.Card).IsReaction):
		return errors.New("the face-down card is not a reaction that the coach could hold")
	}
	return nil
}

func (g *Game) isMode(laid Laid, fits func(*rules.Card) bool) bool {
	cards := g.Rules.Cards
	return int(laid.Card) < len(cards) && int(laid.Mode) < max(1, len(cards[laid.Card].Modes)) && fits(cards[laid.Card].Mode(laid.Mode))
}

func isRead(card *rules.Card) bool { return card.FaceDown }

func (g *Game) validateRead() error {
	switch {
	case !g.ReadDown && g.Read == NoCard:
		return nil
	case !g.ReadDown || g.Phase != PhaseOffense && (g.Phase != PhaseTimeout || !g.Rules.Switches.TimeoutKeepsRead || g.FreeThrows > 0):
		return errors.New("a Read can lie face down only while the offense is to move")
	case !g.isMode(Laid{g.Read, g.ReadMode}, isRead):
		return errors.New("the face-down Action is not a Read")
	case !g.Rules.Cards[g.Read].Fundamental && g.Hands[g.defending()][g.Read] == 0:
		return errors.New("a face-down card must also be listed in the defense's hand")
	}
	return nil
}
