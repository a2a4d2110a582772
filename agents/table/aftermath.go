package table

import (
	"slices"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/block"
	"github.com/halfcourt-rl/halfcourt/internal/explain"
)

// Why explains an Event: its dice, and what came with it that no event tells.
type Why struct {
	Checks []Check `json:"checks,omitempty"`
	Notes  []Note  `json:"notes,omitempty"`
}

// bookmark is a game as it was after a multiple of bookmarkEvery decisions. Explanations are not kept, but worked out
// by playing again from one of these, so that a server's games stay small.
type bookmark struct {
	state  game.State
	events int
}

const bookmarkEvery = 16

// explained returns the Why of each event from one on, as a viewer would read it.
func (t *Table) explained(viewer, since int) []Why {
	history := t.game.Events()
	whys := make([]Why, len(history)-since)
	from, _ := slices.BinarySearchFunc(t.bookmarks, since+1, func(b bookmark, events int) int { return b.events - events })
	from = max(0, from-1)
	g := game.NewRecorded(t.game.Rules, 0)
	g.State = t.bookmarks[from].state
	for step, told := from*bookmarkEvery, t.bookmarks[from].events; step < len(t.record.Actions); step++ {
		t.record.Prepare(g, step)
		g.ClearEvents()
		a := aftermath{r: g.Rules, voice: game.VoiceFor(g.Rules, viewer), before: g.Board, after: &g.Board}
		g.Ledger = &a.ledger
		_ = g.Step(t.record.Actions[step]) // It has been played before.
		if a.events = g.Events(); told+len(a.events) > since {
			copy(whys[max(0, told-since):], a.explain()[max(0, since-told):])
		}
		told += len(a.events)
	}
	return whys
}

// aftermath explains one step. It reads only what both coaches see: the boards, the dice, and cards that were played face up.
type aftermath struct {
	r      *rules.Ruleset
	voice  explain.Voice
	before game.Board
	after  *game.Board
	events []game.Event
	ledger explain.Ledger
	whys   []Why
}

func (a *aftermath) explain() []Why {
	if a.whys = make([]Why, len(a.events)); len(a.events) == 0 {
		return nil
	}
	for i := range a.ledger.Rolls {
		if roll := &a.ledger.Rolls[i]; a.leadsToEvent(roll) {
			a.whys[roll.Event].Checks = append(a.whys[roll.Event].Checks, checkOf(roll, true))
		}
	}
	for i := range a.events {
		a.remark(i)
	}
	a.lostStatuses()
	a.liftedRead()
	return a.whys
}

func (a *aftermath) note(event int, kind, format string, args ...any) {
	a.whys[event].Notes = append(a.whys[event].Notes, note(kind, format, args...))
}

// find returns the first event of some kinds, or -1.
func (a *aftermath) find(kinds ...game.EventKind) int {
	return slices.IndexFunc(a.events, func(e game.Event) bool { return slices.Contains(kinds, e.Kind) })
}

// leadsToEvent is false for a side check that passes quietly.
func (a *aftermath) leadsToEvent(roll *explain.Roll) bool {
	if roll.Event == len(a.events) {
		return false
	}
	next, failed := &a.events[roll.Event], roll.Face < roll.Need
	if game.RollKind(roll.Kind) == game.RollStamina {
		return next.Kind == game.EventReroll && int(next.Face) == roll.Face && !roll.Again ||
			failed && next.Kind == game.EventStatus && next.Seat == roll.Seat && rules.Status(next.Value) == rules.Tired && a.lastBefore(roll)
	}
	return failed || mishaps[roll.Kind] == ""
}

func (a *aftermath) lastBefore(roll *explain.Roll) bool {
	for i := len(a.ledger.Rolls) - 1; ; i-- {
		if last := &a.ledger.Rolls[i]; last.Event == roll.Event {
			return last == roll
		}
	}
}

func (a *aftermath) remark(i int) {
	e, r := &a.events[i], a.r
	switch e.Kind {
	case game.EventReveal:
		a.judgeRead(i)
	case game.EventPass:
		if later := slices.ContainsFunc(a.events[i+1:], func(e game.Event) bool { return e.Kind == game.EventPass }); a.after.Rhythm && !later && r.Statuses.RhythmBonus != 0 {
			a.note(i, "status", "Rhythm: %+d on a shot or a drive in the next Action", r.Statuses.RhythmBonus)
		}
	case game.EventTrigger, game.EventReroll:
		if e.Ability != 0 {
			a.note(i, "info", "%s", r.Book.Abilities[e.Ability].Text())
		}
	case game.EventScreen:
		if e.Face == 0 {
			a.note(i, "info", "other players are in the way, so there is no roll")
		}
	case game.EventDrive:
		if a.find(game.EventSteal) > i && !e.Succeeded() {
			a.note(i, "info", "a drive that fails by %d or more is a steal", r.Rolls.Drive.StealMargin)
		}
	case game.EventReach:
		if !e.Succeeded() && int(e.Face) <= r.Rolls.Steal.FoulUpTo {
			a.note(i, "info", "a roll of %d or less is a foul", r.Rolls.Steal.FoulUpTo)
		}
	case game.EventFoul, game.EventRebound:
		if a.find(game.EventLineUp) > i && e.Kind == game.EventFoul {
			a.note(i, "info", "after %d team fouls, each one gives Free Throws", r.Core.BonusFouls)
		} else if a.playGoesOn() && !a.before.OnBreak && int(a.after.ShotClock) == r.Core.ShotClock {
			a.note(i, "clock", "the Shot Clock goes back to %d", r.Core.ShotClock)
		}
	case game.EventLineUp:
		if a.before.OnBreak {
			a.note(i, "break", "the foul ends the break")
		}
	case game.EventTimeout:
		a.timeout(i)
	case game.EventBreakEnd:
		a.breakEnd(i)
	}
}

func (a *aftermath) playGoesOn() bool {
	return a.after.Possession == a.before.Possession && a.after.Period == a.before.Period && a.after.Phase <= game.PhaseDefense
}

func timeoutEndsBreak(r *rules.Ruleset) bool {
	return r.Switches.TimeoutRearranges || !r.Switches.OnlyClockEndsBreak
}

func (a *aftermath) timeout(i int) {
	switch {
	case a.before.Phase == game.PhaseBreakCall:
		a.note(i, "break", "the Timeout gives up the break")
	case a.before.OnBreak && timeoutEndsBreak(a.r):
		a.note(i, "break", "the Timeout ends the break")
	case a.before.Phase == game.PhaseOffense && a.after.ShotClock > a.before.ShotClock:
		a.note(i, "clock", "the Shot Clock goes back to %d", a.after.ShotClock)
	}
}

func (a *aftermath) breakEnd(i int) {
	cause := "its clock has run out, which is no violation"
	switch {
	case a.find(game.EventFoul) >= 0 && !a.r.Switches.OnlyClockEndsBreak:
		cause = "the foul has ended it"
	case a.find(game.EventRebound) >= 0:
		cause = "the offensive rebound has ended it"
	case a.before.Phase == game.PhaseTimeout:
		cause = "the Timeout has ended it"
	}
	a.note(i, "break", "%s. Players outside the Half-Court take their Scheme's places", cause)
}

// lostStatuses tells of those that end with no event of their own. Beaten runs out with each Action, which is not worth a word.
func (a *aftermath) lostStatuses() {
	for seat := range a.before.Teams {
		for slot, player := range a.before.Teams[seat].Players {
			now := a.after.Teams[seat].Players[slot]
			lost, event := player.Status&^now.Status, 0
			if now.Place != player.Place {
				continue
			}
			if a.before.Phase != game.PhaseDefense || !a.playGoesOn() || a.find(game.EventHalfCourt, game.EventLineUp) >= 0 {
				lost &^= rules.Beaten
			}
			for i, e := range a.events {
				if own := int(e.Seat) == seat && e.Player == player.Place; own && e.Kind == game.EventLoss && e.Value < block.BuiltInStatuses {
					lost &^= 1 << e.Value
				} else if own && e.Kind == game.EventShot && lost&rules.Tired == 0 {
					event = i
				}
			}
			if lost != 0 {
				a.note(event, "status", "%s is no longer %s", nameOf(a.r, a.voice, seat, player.Place), block.Join(lost.Names(), "or"))
			}
		}
	}
}

func nameOf(r *rules.Ruleset, voice explain.Voice, seat int, place uint8) string {
	return voice.Own(seat, r.Teams[seat].Roster[place].Name)
}

func (a *aftermath) liftedRead() {
	if laid := a.before.ReadDown || a.find(game.EventRead) >= 0; laid && !a.after.ReadDown && a.find(game.EventReveal) < 0 {
		a.note(0, "read", "%s Read is taken back, unplayed", a.voice.Whose(1-int(a.before.Possession)))
	}
}
