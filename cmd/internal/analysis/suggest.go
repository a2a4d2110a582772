package analysis

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/tweak"
	"github.com/halfcourt-rl/halfcourt/eval/stats"
)

// Suggestion is the smallest change that was found to clear a Subject's flag.
type Suggestion struct {
	Subject
	Before Gain `json:"before"`
	// Changes is empty if none was found, or if the changes before it have cleared this flag too.
	Changes []Change `json:"changes"`
	// After is measured on deals that the search never saw. It is nil if nothing cleared the flag.
	After *Worth `json:"after,omitempty"`
}

// Change is a number's new value.
type Change struct {
	Key  string `json:"key"`
	From int    `json:"from"`
	To   int    `json:"to"`
	// Number has the new value.
	Number tweak.Number `json:"-"`
}

// MostSuggestions is how many flags one search takes on.
const MostSuggestions = 6

// suggest takes cards before players and those before teams, since a fault of the first may be the cause of the others.
func (q Inquiry) suggest(ctx context.Context, faults []*Worth) ([]Suggestion, error) {
	order := []SubjectKind{Card, Ability, TeamAbility, Player, Team}
	slices.SortStableFunc(faults, func(a, b *Worth) int {
		return cmp.Or(slices.Index(order, a.Kind)-slices.Index(order, b.Kind), cmp.Compare(math.Abs(b.Value), math.Abs(a.Value)))
	})
	list, altered := []Suggestion{}, false
	for i, fault := range faults[:min(len(faults), MostSuggestions)] {
		s, next, err := q.fresh("suggestion", i).mend(ctx, fault, altered)
		if err != nil {
			return nil, err
		}
		list, q.Rules, altered = append(list, s), next.Rules, altered || len(s.Changes) > 0
	}
	return list, nil
}

// mend also returns the inquiry with the change made. altered tells that the ruleset has changed since the fault was measured.
func (q Inquiry) mend(ctx context.Context, fault *Worth, altered bool) (Suggestion, Inquiry, error) {
	s := Suggestion{Subject: fault.Subject, Before: fault.Gain, Changes: []Change{}}
	hunt := search{Inquiry: q, fault: fault, sign: 1, probed: map[[2]int]bool{}}
	if fault.Verdict == TooStrong {
		hunt.sign = -1
	}
	if altered {
		if after, cleared, err := hunt.confirm(ctx, q, 0); cleared || err != nil {
			s.After = after
			return s, q, err
		}
	}
	var err error
	if hunt.levers, err = q.levers(ctx, fault.Subject, hunt.sign); err != nil {
		return s, q, err
	}
	const mostTries = 4
	for try := range mostTries {
		lever, step, err := hunt.smallest(ctx)
		if err != nil || step == 0 {
			return s, q, err
		}
		changed, _ := hunt.pull(lever, step) // It has been played.
		after, cleared, err := hunt.confirm(ctx, changed, 1+try)
		if cleared || err != nil {
			s.Changes, s.After = hunt.levers[lever].changes(step), after
			return s, changed, err
		}
		if hunt.probed[[2]int{lever, step}] = false; hunt.sign*after.Value > 0 || hunt.sign < 0 && !after.isPlayed() {
			hunt.levers[lever].steps = 0 // It goes from too little to too much.
		}
	}
	return s, q, nil
}

func numbersOf(changes []Change) (list []tweak.Number) {
	for _, change := range changes {
		list = append(list, change.Number)
	}
	return list
}

// search looks for the least step of any lever that is enough.
type search struct {
	Inquiry
	fault *Worth
	// sign is that of the change in worth which is needed.
	sign   float64
	levers []lever
	// probed tells, by lever and step, whether that was enough.
	probed map[[2]int]bool
}

// smallest returns step 0 if no lever goes far enough. Once one does, each other is tried only at the greatest step that would be smaller.
func (h *search) smallest(ctx context.Context) (best, bestStep int, err error) {
	for i, lever := range h.levers {
		low, high := 0, lever.steps // The step low is too little.
		if bestStep > 0 {
			high = min(high, (bestStep*h.levers[best].size-1)/lever.size)
		}
		for ; high > 0; high-- {
			if _, ok := h.pull(i, high); ok {
				break
			}
		}
		if high <= 0 {
			continue
		}
		// A large step is quickly judged, so the search comes down from there.
		enough, err := h.probe(ctx, i, high)
		for enough && err == nil && high-low > 1 {
			middle, suffices := low+max(1, (high-low)/3), false
			if suffices, err = h.probe(ctx, i, middle); suffices {
				high = middle
			} else {
				low = middle
			}
		}
		if err != nil {
			return 0, 0, err
		}
		if enough {
			best, bestStep = i, high
		}
	}
	return best, bestStep, nil
}

// pull returns the inquiry after some steps of a lever. It fails if the reader refuses that, or if the Subject or a new card is then pointless.
func (h *search) pull(lever, step int) (changed Inquiry, ok bool) {
	changed, err := h.changed(numbersOf(h.levers[lever].changes(step))...)
	if err != nil {
		return changed, false
	}
	before := pointlessCards(h.Rules)
	return changed, !slices.ContainsFunc(pointlessCards(changed.Rules), func(s Subject) bool { return s == h.fault.Subject || !slices.Contains(before, s) })
}

// probe reports whether a step takes the worth as far as the Line, or further.
func (h *search) probe(ctx context.Context, lever, step int) (bool, error) {
	changed, ok := h.pull(lever, step)
	if enough, known := h.probed[[2]int{lever, step}]; known || !ok {
		return enough, nil
	}
	w, _, err := changed.measureUse(ctx, h.fault.Subject, func(t *trial) {
		t.within, t.wantsMore = 1.5*h.within(), nil
		t.settled = func(e stats.Estimate) bool { return math.Abs(e.Value+h.sign*Line) > reach(e) }
	})
	if err != nil {
		return false, err
	}
	enough := h.sign*w.Value > -Line && (h.sign < 0 || w.isPlayed())
	h.probed[[2]int{lever, step}] = enough
	return enough, nil
}

// confirm measures the Subject in full on fresh deals.
func (h *search) confirm(ctx context.Context, changed Inquiry, try int) (w *Worth, cleared bool, err error) {
	changed = changed.fresh("confirmation", try)
	changed.variant += ", on fresh deals"
	if w, _, err = changed.measureUse(ctx, h.fault.Subject, func(*trial) {}); err != nil {
		return nil, false, err
	}
	return w, !w.Verdict.IsFault() && !mayBeFaulty(w.Kind, w.Estimate()) && w.isPlayed(), nil
}

func (w *Worth) isPlayed() bool { return w.CardRecord == nil || w.Use.Value > deadUse }
