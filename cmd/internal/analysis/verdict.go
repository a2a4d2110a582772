package analysis

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/eval/stats"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// Verdict is what a Worth comes to.
type Verdict string

// The verdicts.
const (
	Fair      Verdict = "fair"
	TooStrong Verdict = "too_strong"
	TooWeak   Verdict = "too_weak"
	// Unclear is for an interval that reaches from inside the Line to a fault.
	Unclear   Verdict = "unclear"
	Pointless Verdict = "pointless"
	// Dead is for a card that no coach has a use for, and Unused for one that only this coach has none for.
	Dead   Verdict = "dead"
	Unused Verdict = "unused"
	// Unjudged is for what is not meant to be average, such as an ordinary player.
	Unjudged Verdict = "unjudged"
)

// IsFault reports whether the verdict raises a flag.
func (v Verdict) IsFault() bool { return v == TooStrong || v == TooWeak || v == Pointless || v == Dead }

// A worth up to the Line is sound, and one from faultSize on is a fault. Between the two, either verdict will do.
const Line, faultSize = 0.02, 0.03

// finest is the share of the Inquiry's bound to which a worth near the Line is measured.
const finest = 0.7

// excess turns a worth so that more is worse. No player is flagged as weak.
func excess(kind SubjectKind, e stats.Estimate) stats.Estimate {
	if e.Value < 0 && kind != Player {
		return negate(e)
	}
	return e
}

func mayBeFaulty(kind SubjectKind, e stats.Estimate) bool { return excess(kind, e).High > faultSize }

// isFaulty asks that a worth be past the Line with 99% confidence, and not one of many that luck has taken from zero.
func isFaulty(kind SubjectKind, e stats.Estimate, among int) bool {
	e = excess(kind, e)
	return widen(e, 2.5).Low > Line && surely(e, among).Low > 0
}

// isOpen reports whether more games should be played. It is Wald's test of the Line against faultSize, which may be
// looked at after every pair: it calls a worth on the Line a fault once in 100, and one of faultSize sound once in 20.
func (q Inquiry) isOpen(kind SubjectKind, e stats.Estimate) bool {
	variance := math.Pow(reach(e)/z95, 2)
	odds := math.Exp((excess(kind, e).Value - (Line+faultSize)/2) * (faultSize - Line) / variance)
	return odds > 1.0/20 && odds < 100 && reach(e) > finest*q.within()
}

// hasLine reports whether the Subject is flagged for its worth. A player is only if a rating stands out.
func (w *Worth) hasLine(r *rules.Ruleset) bool {
	if w.Kind != Player {
		return w.Kind != Offense && w.Kind != Defense
	}
	team, _ := r.Team(w.Teams[0]) // The name is its own.
	return standsOut(r, team, team.Roster[placeOf(team, w.Name)])
}

// judge takes the number of Subjects that could be flagged alongside.
func (w *Worth) judge(r *rules.Ruleset, among int) {
	switch faulty := isFaulty(w.Kind, w.Estimate(), among); {
	case !w.hasLine(r):
		w.Verdict = Unjudged
	case faulty && w.Value > 0:
		w.Verdict = TooStrong
	case w.Outdone != nil:
		w.Verdict = Pointless
	case faulty:
		w.Verdict = TooWeak
	case mayBeFaulty(w.Kind, w.Estimate()):
		w.Verdict = Unclear
	default:
		w.Verdict = Fair
	}
}

// isInDoubt reports whether the verdict hangs on games still to be played.
func (q Inquiry) isInDoubt(w *Worth, e stats.Estimate) bool {
	return w.hasLine(q.Rules) && (w.Outdone == nil || e.Value > 0) && q.isOpen(w.Kind, e)
}

// explainDisuse tells a card that is no good from one that the coach overlooks.
func (q Inquiry) explainDisuse(ctx context.Context, w *Worth, among int) error {
	if w.CardRecord == nil || surely(w.Use.Estimate, among).High >= deadUse || w.Verdict == TooStrong {
		return nil
	}
	if w.Disuse = new(Disuse); w.Outdone != nil {
		return nil
	}
	card, _ := q.Rules.CardIndex(w.Name)
	if expert := q; q.Expert != nil {
		const glance = 200
		expert.Coach = q.Expert
		second, _, err := expert.measureUse(ctx, w.Subject, func(t *trial) {
			t.task, t.games, t.wantsMore = w.Name+" in other hands", min(glance, q.mostGames()), nil
		})
		if err != nil {
			return err
		}
		w.Disuse.ExpertUse = &second.Use
	}
	overlooked := w.Disuse.ExpertUse != nil && w.Disuse.ExpertUse.High >= deadUse
	if !overlooked {
		result, err := q.force(ctx, w.Subject, card)
		if err != nil {
			return err
		}
		w.Disuse.Forced, overlooked = new(gainOf(result.effects[0])), result.effects[0].Low > 0 || result.effects[0].High > faultSize
	}
	w.Disuse.Overlooked, w.Verdict = overlooked, map[bool]Verdict{false: Dead, true: Unused}[overlooked]
	return nil
}

// Disuse is the evidence about a card that the coach hardly plays.
type Disuse struct {
	// Overlooked tells that the card may have a use all the same.
	Overlooked bool `json:"overlooked"`
	// ExpertUse is its plays over its draws for the Expert. Forced is what the coach gains when made to play it at every chance.
	ExpertUse *Rate `json:"expert_played_when_drawn,omitempty"`
	Forced    *Gain `json:"forced,omitempty"`
}

func (q Inquiry) force(ctx context.Context, s Subject, card int) (outcome, error) {
	forced, err := q.arena(q.Rules)
	if err != nil {
		return outcome{}, err
	}
	forced.bots[0] = agents.Narrow(forced.bots[0], "always "+s.Name, func(_ *agents.Turn, a *rules.Action) bool {
		return a.Kind == rules.Play && int(a.Card) == card
	})
	_, result, err := q.measure(ctx, s, func(t *trial) {
		deal := t.pair
		t.task, t.within, t.wantsMore = s.Name+" at every chance", 2*q.within(), nil
		t.pair = func(number int, stream *rng.Stream) pairing { return mirrored(forced, deal(number, stream).teams[0]) }
	})
	return result, err
}

// Findings holds a report's flags, and its notes, which are about the coach and not the ruleset.
type Findings struct {
	Flags []Flag `json:"flags"`
	Notes []Flag `json:"notes"`
}

func noFindings() Findings { return Findings{[]Flag{}, []Flag{}} }

func (f *Findings) flag(kind FlagKind, subject, format string, args ...any) {
	f.Flags = append(f.Flags, Flag{kind, subject, fmt.Sprintf(format, args...)})
}

// Points writes a worth as points of win rate, with its interval.
func Points(e stats.Estimate) string {
	return fmt.Sprintf("%+.1f points of win rate [%+.1f, %+.1f]", 100*e.Value, 100*e.Low, 100*e.High)
}

// report raises the flags of some worths, which may be nil.
func (f *Findings) report(worths ...*Worth) {
	for _, w := range slices.DeleteFunc(slices.Clone(worths), func(w *Worth) bool { return w == nil }) {
		if kind := strengthFlags[w.Kind]; w.Verdict == TooStrong {
			f.flag(kind[0], w.Name, "Too strong: %s is worth %s.", w.Subject, Points(w.Estimate()))
		} else if w.Verdict == TooWeak {
			f.flag(kind[1], w.Name, "Too weak: %s is worth %s.", w.Subject, Points(w.Estimate()))
		}
		if w.Outdone != nil {
			f.flag(PointlessCard, w.Name, "Pointless card: %s.", w.Outdone.Reason(w.Name))
		}
		if d := w.Disuse; d != nil && d.Overlooked {
			f.Notes = append(f.Notes, Flag{UnusedCard, w.Name, fmt.Sprintf("This coach does not use %s, so it may be worth more than shown: %s.", w.Name, w.DisuseReason())})
		} else if d != nil {
			f.flag(DeadCard, w.Name, "Dead card: %s is no good: %s.", w.Name, w.DisuseReason())
		}
	}
}

// strengthFlags holds the flags for too strong and too weak.
var strengthFlags = map[SubjectKind][2]FlagKind{
	Card: {OverpoweredCard, WeakCard}, Player: {OverpoweredPlayer}, Team: {StrongTeam, WeakTeam},
	Ability: {OverpoweredAbility, HarmfulAbility}, TeamAbility: {OverpoweredAbility, HarmfulAbility},
}

// Reason says why a card is pointless.
func (o *Outdone) Reason(card string) string {
	by := o.By
	if o.Fundamental {
		by = "the free " + by
	}
	if o.Same {
		return fmt.Sprintf("%s only repeats %s", card, by)
	}
	return fmt.Sprintf("%s does all that %s does, and is better", by, card)
}

// DisuseReason gives the evidence in the card's Disuse.
func (w *Worth) DisuseReason() string {
	reason := fmt.Sprintf("it is played %.1f%% of the times that it is drawn", 100*w.Use.Value)
	if use := w.Disuse.ExpertUse; use != nil {
		reason += fmt.Sprintf(", and %.1f%% by pro", 100*use.Value)
	}
	if forced := w.Disuse.Forced; forced != nil {
		reason += "; playing it at every chance gives " + Points(forced.Estimate())
	}
	return reason
}
