package poker

import "math"

// Policy returns the probability of each of the legal actions, in their order.
type Policy func(info Info, legal []int) []float64

// Exploitability returns the chips a hand that a perfect rival wins from a policy, averaged over
// both seats. It is exact, and 0 only at a Nash equilibrium.
func (v *Variant) Exploitability(policy Policy) float64 {
	return (v.bestResponse(policy, 0) + v.bestResponse(policy, 1)) / 2
}

// Value returns the chips a hand that seat 0 wins when both seats play a policy.
func (v *Variant) Value(policy Policy) float64 { return newWalk(policy, -1).mean(v.Deals()) }

// bestResponse returns the most that a seat can win from a policy.
func (v *Variant) bestResponse(policy Policy, seat int) float64 {
	w, deals := newWalk(policy, seat), v.Deals()
	for i := range deals {
		w.collect(deals[i], 1)
	}
	return float64(1-2*seat) * w.mean(deals)
}

// walk values hands in which one seat, if any, responds perfectly and the other plays the policy.
type walk struct {
	policy    Policy
	responder int
	// possible lists the hands that the responder cannot tell apart.
	possible map[Info][]weighted
	choices  map[Info]int
}

// weighted is a hand with the probability that the policy plays its way there.
type weighted struct {
	hand  Hand
	reach float64
}

func newWalk(policy Policy, responder int) *walk {
	return &walk{policy, responder, map[Info][]weighted{}, map[Info]int{}}
}

func (w *walk) collect(h Hand, reach float64) {
	if h.Over() {
		return
	}
	info, legal := h.Info(), h.Legal(nil)
	if h.Seat() == w.responder {
		w.possible[info] = append(w.possible[info], weighted{h, reach})
		for _, action := range legal {
			w.collect(h.After(action), reach)
		}
		return
	}
	for i, p := range w.policy(info, legal) {
		w.collect(h.After(legal[i]), reach*p)
	}
}

func (w *walk) mean(deals []Hand) (sum float64) {
	for i := range deals {
		sum += w.value(deals[i])
	}
	return sum / float64(len(deals))
}

// value is seat 0's.
func (w *walk) value(h Hand) (sum float64) {
	if h.Over() {
		return float64(h.Winnings())
	}
	info, legal := h.Info(), h.Legal(nil)
	if h.Seat() == w.responder {
		return w.value(h.After(w.choose(info, legal)))
	}
	for i, p := range w.policy(info, legal) {
		sum += p * w.value(h.After(legal[i]))
	}
	return sum
}

// choose takes one action for all the hands of an information state, so that the responder cannot peek.
func (w *walk) choose(info Info, legal []int) int {
	if action, chosen := w.choices[info]; chosen {
		return action
	}
	best := math.Inf(-1)
	for _, action := range legal {
		sum := 0.0
		for _, p := range w.possible[info] {
			sum += float64(1-2*w.responder) * p.reach * w.value(p.hand.After(action))
		}
		if sum > best {
			best, w.choices[info] = sum, action
		}
	}
	return w.choices[info]
}
