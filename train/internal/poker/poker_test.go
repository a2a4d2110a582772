package poker

import (
	"math"
	"slices"
	"testing"
)

// The published figures are those in the tests of OpenSpiel (github.com/google-deepmind/open_spiel).
var published = []struct {
	variant               *Variant
	infos                 int
	uniformExploitability float64
	value                 float64
}{
	{Kuhn, 12, 0.458333, -1.0 / 18},
	{Leduc, 936, 2.373611, -0.085606},
}

func TestTheUniformPolicyIsAsExploitableAsPublished(t *testing.T) {
	for _, want := range published {
		infos := map[Info]bool{}
		got := want.variant.Exploitability(func(info Info, legal []int) []float64 {
			infos[info] = true
			return slices.Repeat([]float64{1 / float64(len(legal))}, len(legal))
		})
		if len(infos) != want.infos || math.Abs(got-want.uniformExploitability) > 1e-6 {
			t.Errorf("%s: %d information states, exploitability %.6f; want %d and %.6f",
				want.variant.Name, len(infos), got, want.infos, want.uniformExploitability)
		}
	}
}

func TestKuhnsOwnEquilibriumCannotBeExploited(t *testing.T) {
	// The chance of putting in a chip with the jack, the queen and the king, by the moves so far.
	chips := map[[maxMoves]uint8][ranks]float64{
		{}: {0.2, 0, 0.6}, {Call}: {1.0 / 3, 0, 1}, {Raise}: {0, 1.0 / 3, 1}, {Call, Raise}: {0, 0.2 + 1.0/3, 1},
	}
	policy := func(info Info, _ []int) []float64 {
		p := chips[info.moves[0]][info.private]
		return []float64{1 - p, p}
	}
	if gap, value := Kuhn.Exploitability(policy), Kuhn.Value(policy); math.Abs(gap) > 1e-12 || math.Abs(value+1.0/18) > 1e-12 {
		t.Errorf("exploitability %g and value %g; want 0 and -1/18", gap, value)
	}
}

// Regret matching (CFR+) shares no code with the best response, so each checks the other.
func TestSolvingGivesThePublishedValues(t *testing.T) {
	for _, want := range published {
		policy := solve(want.variant, 400)
		gap, value := want.variant.Exploitability(policy), want.variant.Value(policy)
		t.Logf("%s: exploitability %.6f, value %.6f", want.variant.Name, gap, value)
		if gap < 0 || gap > 0.003 || math.Abs(value-want.value) > 1e-4 {
			t.Errorf("%s: exploitability %.6f and value %.6f; want about 0 and %.6f", want.variant.Name, gap, value, want.value)
		}
	}
}

func TestSituationsNumberTheInformationStatesUpToSuits(t *testing.T) {
	for _, variant := range []*Variant{Kuhn, Leduc} {
		seen := make([]Info, variant.Situations)
		variant.Value(func(info Info, legal []int) []float64 {
			suitless, known := Info{1 + info.private%ranks, info.public % ranks, info.moves}, &seen[info.Situation()]
			if *known != (Info{}) && *known != suitless {
				t.Fatalf("%s: %v and %v share a number", variant.Name, *known, suitless)
			}
			*known = suitless
			return make([]float64, len(legal))
		})
		if slices.Contains(seen, Info{}) {
			t.Errorf("%s leaves a number unused", variant.Name)
		}
	}
}

// tally is what regret matching keeps for one information state.
type tally struct{ regrets, playing, played []float64 }

type node struct {
	*tally
	seat     int
	winnings float64
	children []node
}

func grow(h Hand, tallies map[Info]*tally) node {
	if h.Over() {
		return node{winnings: float64(h.Winnings())}
	}
	legal := h.Legal(nil)
	if tallies[h.Info()] == nil {
		tallies[h.Info()] = &tally{regrets: make([]float64, len(legal)), played: make([]float64, len(legal))}
	}
	n := node{tally: tallies[h.Info()], seat: h.Seat()}
	for _, action := range legal {
		n.children = append(n.children, grow(h.After(action), tallies))
	}
	return n
}

// learn adds to one seat's regrets, and returns that seat's value.
func (n *node) learn(seat int, own, rival float64) (value float64) {
	if n.children == nil {
		return float64(1-2*seat) * n.winnings
	}
	var values [Actions]float64
	for i, p := range n.playing {
		if n.seat == seat {
			values[i] = n.children[i].learn(seat, own*p, rival)
		} else {
			values[i] = n.children[i].learn(seat, own, rival*p)
		}
		value += p * values[i]
	}
	for i := 0; n.seat == seat && i < len(n.playing); i++ {
		n.regrets[i] += rival * (values[i] - value)
		n.played[i] += own * n.playing[i]
	}
	return value
}

func shares(weights []float64) (list []float64) {
	total := 0.0
	for _, weight := range weights {
		total += weight + 1e-30
	}
	for _, weight := range weights {
		list = append(list, (weight+1e-30)/total)
	}
	return list
}

func solve(v *Variant, iterations int) Policy {
	tallies, roots := map[Info]*tally{}, []node{}
	for _, deal := range v.Deals() {
		roots = append(roots, grow(deal, tallies))
	}
	for step := range 2 * iterations {
		for _, t := range tallies {
			for i := range t.regrets {
				t.regrets[i] = max(0, t.regrets[i])
			}
			t.playing = shares(t.regrets)
		}
		for i := range roots {
			roots[i].learn(step%2, float64(step+1), 1)
		}
	}
	return func(info Info, _ []int) []float64 { return shares(tallies[info].played) }
}
