package table

import (
	"fmt"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/block"
)

// Formation is how Half-Court Offense would start: each slot's hex as the attacker sees it, and the slot with the ball.
type Formation struct {
	Offense [][2]int `json:"offense"`
	Defense [][2]int `json:"defense"`
	Ball    int      `json:"ball"`
}

func formation(r *rules.Ruleset, offense, defense int) *Formation {
	attackers, defenders := game.LineUp(r, offense, defense)
	return &Formation{places(attackers), places(defenders), r.Offenses[offense].BallHandler + 1}
}

// call explains an Option that plays no card.
func (o *outlook) call() {
	v, r := o.v, o.v.Rules
	team, rival, after := &v.Teams[v.Seat], &v.Teams[1-v.Seat], &o.after.Teams[v.Seat]
	switch choice := int(o.action.Choice); o.action.Kind {
	case rules.CallBreak:
		o.fastBreak()
	case rules.CallReset:
		o.sum("line up, with %d on the Shot Clock", o.after.ShotClock)
		o.does("both teams take their Schemes' places, and you have %s to shoot", block.Amount(o.after.ActionsLeft(), "Action"))
		if r.Statuses.SetStrength > 0 {
			o.risk("the defense is Set: %d on the rolls of your first Action", -r.Statuses.SetStrength)
		}
	case rules.CallTimeout:
		o.timeout()
	case rules.Substitute:
		o.substitution()
	case rules.SetOffense:
		o.Formation = formation(r, choice, int(rival.Defense))
		o.sum("%s", offenseSummary(r, choice))
		o.Notes = append(o.Notes, Note{"does", offenseText(r, choice)})
		if !v.MustArrange {
			o.note("idle", "nobody moves now; your players take its places when the teams next line up")
		}
	case rules.SetDefense:
		o.Formation = formation(r, int(rival.Offense), choice)
		o.sum("%s", defenseSummary(r, choice))
		o.Notes = append(o.Notes, Note{"does", defenseText(r, choice)})
	case rules.Reshuffle:
		o.sum("%s back in the deck", block.Amount(int(after.DeckSize-team.DeckSize), "card"))
		o.does("your deck goes from %s to %d", block.Amount(int(team.DeckSize), "card"), after.DeckSize)
	case rules.Draw:
		o.sum("draw %d", after.HandSize-team.HandSize)
		o.does("your hand goes from %s to %d", block.Amount(int(team.HandSize), "card"), after.HandSize)
		if short := r.Core.HandSize - int(after.HandSize); short > 0 && mayPlay(v, rules.Reshuffle) {
			o.risk("the deck runs out, which leaves you %s short; shuffle first", block.Amount(short, "card"))
		}
	case rules.Redraw:
		o.sum("%d new cards for your %d", after.HandSize, team.HandSize)
		o.does("your hand is shuffled into the deck, and you draw %d", after.HandSize)
	default:
		o.done()
	}
}

func mayPlay(v *game.View, kind rules.ActionKind) bool {
	for _, action := range v.Legal(nil) {
		if v.Rules.Actions[action].Kind == kind {
			return true
		}
	}
	return false
}

func (o *outlook) fastBreak() {
	v, g := o.v, o.after
	length := block.Amount(g.ActionsLeft(), "Action")
	o.sum("%s before they are set", length)
	o.does("you have %s from where everyone stands, with runs %d times as long, and defenders move only by Actions", length, v.Rules.Rolls.Run.BreakFactor)
	if g.GameClock <= uint16(g.BreakClock) {
		o.Summary = length + ", to the end of the period"
		o.risk("then the period is over; the ball is %s from the basket", hexes(v.Teams[v.Seat].Players[v.Ball].Hex.ToBasket()))
	} else {
		o.does("if you have not shot by then, play goes on with a full Shot Clock")
	}
	tired, slot := 0.0, 0
	for _, roll := range o.Rolls {
		if roll.Kind == game.RollStamina.String() {
			tired += (1 - roll.Chance) * float64(oneIf(v.Teams[v.Seat].Players[slot].Status&rules.Tired == 0))
			slot++
		}
	}
	if tired > 0 {
		o.risk("all five players roll for stamina: on average %.1f more are Tired", tired)
	}
}

func (o *outlook) timeout() {
	v, g := o.v, o.after
	var buys []string
	for slot, player := range v.Teams[v.Seat].Players {
		var lost []string
		for bit, name := range v.Rules.StatusNames() {
			if (v.Statuses(v.Seat, slot)&^g.Statuses(v.Seat, slot))>>bit&1 != 0 {
				lost = append(lost, name)
			}
		}
		if lost != nil {
			o.does("%s is no longer %s", o.name(v.Seat, player.Place), block.Join(lost, "or"))
			buys = []string{"clears Statuses"}
		}
	}
	if v.Phase == game.PhaseDeadBall {
		o.does("you may trade your hand for a new one%s", [2]string{"", ", and use each item of upkeep again"}[oneIf(v.Rules.Switches.TimeoutRenewsUpkeep)])
	} else {
		o.does("you get upkeep: a Substitution, new Schemes, a shuffle, and a draw up to %d cards or a new hand", v.Rules.Core.HandSize)
	}
	buys = append(buys, "new cards")
	if v.Phase == game.PhaseOffense && !v.OnBreak && g.ShotClock > v.ShotClock {
		o.does("the Shot Clock goes from %d back to %d", v.ShotClock, g.ShotClock)
		buys = append(buys, "a full Shot Clock")
	}
	if v.Phase == game.PhaseOffense && v.ReadDown && !v.Rules.Switches.TimeoutKeepsRead {
		o.does("their Read is taken back, so your next Action meets none")
	}
	if v.Phase == game.PhaseBreakCall || v.OnBreak && timeoutEndsBreak(v.Rules) {
		o.risk("it %s the break", [2]string{"gives up", "ends"}[oneIf(v.OnBreak)])
		buys = append(buys, "but no break")
	}
	o.risk("it leaves you %s", block.Amount(int(g.Teams[v.Seat].Timeouts), "Timeout"))
	for _, buy := range buys[1:] {
		buys[0] += ", " + buy
	}
	o.sum("%s", buys[0])
}

func (o *outlook) substitution() {
	v, slot := o.v, int(o.action.Target)
	roster := v.Rules.Teams[v.Seat].Roster
	in, out := roster[o.action.Choice], roster[v.Teams[v.Seat].Players[slot].Place]
	var gains, losses []string
	for _, rating := range []struct {
		name   string
		change int
	}{
		{"speed", in.Speed - out.Speed}, {"finishing", in.Finishing - out.Finishing}, {"shooting", in.Shooting - out.Shooting}, {"passing", in.Passing - out.Passing},
		{"defense", in.Defense - out.Defense}, {"rebounding", in.Rebounding - out.Rebounding}, {"stamina", in.Stamina - out.Stamina},
	} {
		if text := fmt.Sprint(max(rating.change, -rating.change), " in ", rating.name); rating.change > 0 {
			gains = append(gains, text)
		} else if rating.change < 0 {
			losses = append(losses, text)
		}
	}
	if statuses := v.StatusNames(v.Rules, v.Seat, slot); statuses != nil {
		o.does("%s is %s, and %s comes on with no Status", out.Name, block.Join(statuses, "and"), in.Name)
		o.sum("takes off a player who is %s", block.Join(statuses, "and"))
	}
	if gains != nil {
		o.does("you gain %s", block.Join(gains, "and"))
	}
	if losses != nil {
		o.risk("you lose %s", block.Join(losses, "and"))
	}
	if ability := abilityOf(v.Rules, v.Seat, int(o.action.Choice)); ability != "" {
		o.Notes = append(o.Notes, Note{"does", in.Name + ": " + ability})
	}
	if abilityOf(v.Rules, v.Seat, int(v.Teams[v.Seat].Players[slot].Place)) != "" {
		o.risk("the ability of %s leaves the court too", out.Name)
	}
	o.sum("better in %s, worse in %d", block.Amount(len(gains), "rating"), len(losses))
}

func abilityOf(r *rules.Ruleset, seat, place int) string {
	return r.Book.Players[r.Book.Teams[r.Teams[seat].Index].Players[place]].Text()
}

func (o *outlook) done() {
	v := o.v
	switch {
	case v.FreeThrows > 0:
		o.sum("%s", block.Amount(int(v.FreeThrows), "Free Throw"))
	case v.OnBreak && !o.after.OnBreak:
		o.does("the break is over: players outside the Half-Court take their Scheme's places")
	}
	if steps := routine(v); len(steps) > 1 {
		o.sum("with %s of %d", block.Amount(int(v.Teams[v.Seat].HandSize), "card"), v.Rules.Core.HandSize)
		o.risk("you have not drawn, and the next draw is at a Dead Ball or a Timeout")
	}
	o.sum("upkeep is over")
}

// routine returns the steps of the seat's upkeep that cost nothing, in the order that fills the hand.
func routine(v *game.View) (names []string) {
	if !isUpkeep(v.Phase) || v.Seat != int(v.Mover) {
		return nil
	}
	r, team := v.Rules, &v.Teams[v.Seat]
	lacks := (r.Core.HandSize - int(team.HandSize)) * oneIf(v.UpkeepDone>>rules.Draw&1 == 0)
	shuffle := lacks > int(team.DeckSize) && mayPlay(v, rules.Reshuffle)
	if shuffle {
		names = append(names, r.Actions[r.First[rules.Reshuffle]].Name)
	}
	if shuffle || mayPlay(v, rules.Draw) {
		names = append(names, r.Actions[r.First[rules.Draw]].Name)
	}
	return append(names, r.Actions[r.First[rules.Done]].Name)
}

// breakOver reports a break that a Timeout has ended, which the board shows until upkeep is done.
func breakOver(v *game.View) bool {
	return v.OnBreak && v.Phase == game.PhaseTimeout && timeoutEndsBreak(v.Rules)
}

// clockText says what happens when the first running clock ends.
func clockText(v *game.View) string {
	if v.Phase > game.PhaseDefense {
		return ""
	}
	left := capital(block.Amount(v.ActionsLeft(), "Action")) + " left"
	switch {
	case int(v.GameClock) == v.ActionsLeft():
		return left + " in the period."
	case v.OnBreak:
		return fmt.Sprintf("%s on the break. Then players outside the Half-Court take their Scheme's places, and the Shot Clock starts at %d. That is no violation.", left, v.Rules.Core.ShotClock)
	}
	return left + " to shoot. Then it is a violation, and the defense gets the ball."
}
