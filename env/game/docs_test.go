package game_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

func TestRulesPageShowsTheStandardRuleset(t *testing.T) {
	const path = "../../docs/rules.md"
	page := readText(t, path)
	for name, write := range map[string]func(*tables, *rules.Ruleset){
		"players": (*tables).players, "game": (*tables).game, "actions": (*tables).actions, "shots": (*tables).shots,
		"rolls": (*tables).rolls, "statuses": (*tables).statuses, "schemes": (*tables).schemes,
	} {
		var text tables
		write(&text, rules.Standard())
		section := regexp.MustCompile(`(?s)<!-- ` + name + ` -->\n.*?<!-- end -->`)
		if !section.MatchString(page) {
			t.Errorf("%s has no markers for %s", path, name)
		}
		page = section.ReplaceAllLiteralString(page, "<!-- "+name+" -->\n"+text.String()+"\n<!-- end -->")
	}
	golden(t, path, page)
}

func TestTheGuidesPositionOpens(t *testing.T) {
	_, rest, _ := strings.Cut(readText(t, "../../docs/environment.md"), "```yaml\n")
	position, _, _ := strings.Cut(rest, "```")
	g := game.New(rules.Standard(), 0)
	if must(t, g.ResetTo([]byte(position), 1)); g.Lead(0) != -2 {
		t.Errorf("got\n%s", g.View(0))
	}
}

// tables writes Markdown tables.
type tables struct{ strings.Builder }

func (w *tables) head(cells string) {
	w.WriteByte('\n')
	w.row("%s", cells)
	w.row("%s---", strings.Repeat("--- | ", strings.Count(cells, "|")))
}

func (w *tables) row(format string, args ...any) { fmt.Fprintf(w, "| "+format+" |\n", args...) }

func (w *tables) players(r *rules.Ruleset) {
	w.head("player | speed | finishing | shooting | passing | defense | rebounding | stamina")
	for i, p := range r.Teams[0].Roster {
		w.row("%d %s | %d | %d | %d | %d | %d | %d | %d", i+1, p.Name, p.Speed, p.Finishing, p.Shooting, p.Passing, p.Defense, p.Rebounding, p.Stamina)
	}
}

func (w *tables) game(r *rules.Ruleset) {
	w.head("number | value")
	w.row("periods | %d of %d seconds", r.Periods.Count, r.Periods.Seconds)
	w.row("overtimes | up to %d of %d seconds", r.Periods.MaxOvertimes, r.Periods.OvertimeSeconds)
	w.row("cards in a deck | %d", r.Teams[0].DeckSize)
	w.row("Free Throws for a common foul in the bonus | %d", r.Shots.BonusFreeThrows)
	w.row("a shot Read needs a defender within | %d hexes", r.Shots.ReadRange)
	w.row("the offense's runs on a break | %d times as long", r.Rolls.Run.BreakFactor)
	w.row("Help in Half-Court Offense | %d hexes", r.Rolls.Run.Help)
	w.row("Help on a break goes to the ball | once that is at distance %d or less", r.Rolls.Run.HelpBallWithin)
}

func (w *tables) actions(r *rules.Ruleset) {
	for side, title := range []string{"offense", "defense"} {
		w.head(title + " | copies | does")
		for i, card := range r.Cards {
			copies := fmt.Sprint(r.Teams[0].Deck[i])
			if card.Fundamental {
				copies = "Fundamental"
			}
			if card.Defensive == (side == 1) {
				w.row("%s | %s | %s", card.Name, copies, card.Text())
			}
		}
	}
}

func (w *tables) shots(r *rules.Ruleset) {
	cells := func(numbers [rules.ShotDistances]int) string {
		return strings.ReplaceAll(strings.Trim(fmt.Sprint(numbers), "[]"), " ", " | ")
	}
	w.head("distance | 0 | 1 | 2 | 3 | 4 | 5 | 6+")
	w.row("points | %s", cells(r.Shots.Points))
	w.row("number when Open | %s", cells(r.Shots.Open))
	w.row("number when Contested, plus the defender's defense | %s", cells(r.Shots.Contested))
	w.row("Contested: first a plain d20, which is a foul up to | %s", cells(r.Shots.FoulUpTo))
	fmt.Fprintf(w, "\nThe shooter adds finishing up to distance %d, and shooting beyond. A Free Throw is an Open Shot at distance %d.\n",
		r.Shots.FinishingUpTo, r.FreeThrow.Shooter.ToBasket())
}

func (w *tables) rolls(r *rules.Ruleset) {
	pass, drive, steal, rebound := r.Rolls.Pass, r.Rolls.Drive, r.Rolls.Steal, r.Rolls.Rebound
	w.head("roll | adds | number | outcome")
	w.row("pass | passing | %d, +1 for each hex beyond %d; %+d to a Guarded player, and %+d more to one at the rim | "+
		"After a failure the nearest un-Beaten defender within %d of the receiver steals on a plain d20 up to %d. "+
		"Otherwise the ball lands %d hexes from the receiver in a random direction, loose or out.",
		pass.Number, pass.FreeDistance, pass.Guarded, pass.GuardedAtRim, pass.StealRange, pass.StealUpTo, pass.DeflectedHexes)
	w.row("drive | speed | %d + defense | First a plain d20 up to %d is a common foul. On a success the two swap hexes, as one step, "+
		"and the defender is Beaten. A failure stops the drive; by %d or more, it is a steal.", drive.Number, drive.FoulUpTo, drive.StealMargin)
	w.row("screen | the screener's rebounding | %d + defense | The ball's defender is Beaten on a success.", r.Rolls.Screen.Number)
	w.row("fake | shooting | %d + defense | The same.", r.Rolls.Fake.Number)
	w.row("steal | defense | %d + the holder's passing | A natural roll up to %d is a common foul. Any other failure leaves the defender Beaten.", steal.Number, steal.FoulUpTo)
	w.row("missed shot | nothing | %d | The ball goes out on a failure.", rebound.OutUpTo+1)
	w.row("rebound | rebounding, less %d for each hex to the ball; the Scheme's modifier; %+d for the defense | the other side's roll | "+
		"Each side's best placed player rolls. The defense wins a tie.", rebound.PerHex, rebound.DefenseBonus)
	w.row("loose ball | less %d for each hex to the ball | the other side's roll | The same.", rebound.PerHex)
	w.row("stamina | stamina | %d after a drive or steal roll; %d on calling a break | The player is Tired on a failure.", r.Rolls.Stamina.Effort, r.Rolls.Stamina.FastBreak)
}

func (w *tables) statuses(r *rules.Ruleset) {
	s := r.Statuses
	w.head("Status | comes from | effect | ends with")
	w.row("Tired | a failed stamina roll | %d on defense and on all rolls but stamina; runs %d shorter | a Timeout or a card", -s.TiredPenalty, s.TiredRunPenalty)
	w.row("Cold | a miss on a natural %d or less | %d on shots | a make, a Timeout or a card", s.ColdUpTo, -s.ColdPenalty)
	w.row("Hot | a make on a natural %d or more | %+d on shots | a miss", s.HotFrom, s.HotBonus)
	w.row("Beaten | a drive, screen or fake; a failed steal | the defender does not guard, step, Help, steal or foul | the offense's next Action")
	w.row("Rhythm (the offense) | an Action with a completed pass | %+d on shots and drives | its next Action, or lining up", s.RhythmBonus)
	w.row("Set (the defense) | lining up under H1 | a Read of %d against every kind of roll, which stops no dribble | the offense's first Action", s.SetStrength)
}

func (w *tables) schemes(r *rules.Ruleset) {
	list := func(hexes []hex.Hex) string {
		var names []string
		for _, at := range hexes {
			names = append(names, at.String())
		}
		return strings.Join(names, " ")
	}
	w.head("offense | Pace | slots 1-5 | Ball Handler | rebounds")
	for _, s := range r.Offenses {
		w.row("%s | %d | %s | %d | %+d", s.Name, s.Pace, list(s.Hexes[:]), s.BallHandler+1, s.Rebounds)
	}
	w.head("defense | places | rebounds | added to the number for drives, and for passes to a Guarded player")
	for _, s := range r.Defenses {
		places := "man"
		if s.Zone {
			places = "zone: " + list(s.Anchors[:])
		} else if s.Sag {
			places = "man, sagging"
		}
		w.row("%s | %s | %+d | %+d", s.Name, places, s.Rebounds, s.Pressure)
	}
	w.head("Free Throw Scheme | hexes, from slot 5 down")
	w.row("shooter | %s", r.FreeThrow.Shooter)
	w.row("offense | %s", list(r.FreeThrow.Offense[:]))
	w.row("defense | %s", list(r.FreeThrow.Defense[:]))
}
