package eval

import (
	"math"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

const (
	// leastSplit is the chance below which a branch of a step is split no further.
	leastSplit = 0.1
	// maxRolls is the most rolls of one step that can be split.
	maxRolls = 24
	// otherDraws is the number of other draws that a real one is compared with.
	otherDraws = 4
)

// luckMeter adds up a pair's luck: over all steps, the worth of the position that came up less the
// expected worth of those that could have. Each term has mean zero, whatever worth is given to a position.
type luckMeter struct {
	// judge may be nil.
	judge  agents.Judge
	stream rng.Stream
	total  luckTerms

	real     *game.Game
	scratch  game.Game
	running  branch
	rolled   int
	pending  []branch
	outcomes []outcome
}

// branch is one way for a step to go: its first faces are fixed, and the rest are those of the real dice.
type branch struct {
	faces  [maxRolls]uint8
	fixed  int
	chance float64
}

// outcome is a position after a step, as its mover sees it. Its weight is 1 if it came up, less its chance.
type outcome struct {
	view   game.View
	weight float64
}

func newLuckMeter(r *rules.Ruleset, newJudge func() agents.Judge) *luckMeter {
	l := &luckMeter{}
	if newJudge != nil {
		l.judge = newJudge()
	}
	l.scratch = game.Game{Rules: r, Dice: l}
	return l
}

func (l *luckMeter) start(seed uint64) { l.stream, l.total = rng.Stream(seed), luckTerms{} }

// measure adds A's luck in a legal action that is about to be played. It works on copies of the game.
func (l *luckMeter) measure(g *game.Game, action, seatOfA int) {
	l.real, l.outcomes, l.pending = g, l.outcomes[:0], l.pending[:0]
	l.run(branch{chance: 1}, action)
	kind := g.Rules.Actions[action].Kind
	switch {
	case kind == rules.Draw || kind == rules.Redraw:
		l.note(&l.scratch, 1)
		l.redraw(action)
	case len(l.pending) > 0:
		l.note(&l.scratch, 1-l.running.chance)
		for next := 0; next < len(l.pending); next++ {
			l.run(l.pending[next], action)
			l.note(&l.scratch, -l.running.chance)
		}
	}
	for i := range l.outcomes {
		if o := &l.outcomes[i]; math.Abs(o.weight) > 1e-12 {
			l.total.add(o.weight, &o.view, l.judge, seatOfA)
		}
	}
}

func (l *luckMeter) run(b branch, action int) {
	l.scratch.State, l.scratch.Rules, l.running, l.rolled = l.real.State, l.real.Rules, b, 0
	_ = l.scratch.Step(action) // Dice do not change what is legal.
}

// redraw plays a draw again from freshly shuffled decks.
func (l *luckMeter) redraw(action int) {
	view := l.real.View(int(l.real.Mover))
	for range otherDraws {
		other := view.Deal(l.stream.Uint64())
		_ = other.Step(action) // The mover's hand is the same.
		l.note(other, -1.0/otherDraws)
	}
}

// note pools equal positions, so that the Judge sees each only once.
func (l *luckMeter) note(g *game.Game, weight float64) {
	view := g.View(int(g.Mover))
	for i := range l.outcomes {
		if l.outcomes[i].view == view {
			l.outcomes[i].weight += weight
			return
		}
	}
	l.outcomes = append(l.outcomes, outcome{view, weight})
}

// Roll implements game.Dice. The running branch takes the real face, and a face drawn from the
// other side of the roll's Need (or of its middle) starts a branch of its own.
func (l *luckMeter) Roll(roll game.Roll) int {
	b, index := &l.running, l.rolled
	l.rolled++
	if index < b.fixed {
		return int(b.faces[index])
	}
	face := l.real.Face(index, roll)
	if index >= maxRolls {
		return face
	}
	b.faces[index] = uint8(face)
	sides, need := int(roll.Sides), int(roll.Need)
	if need == 0 {
		need = sides/2 + 1
	}
	trifling := roll.Kind == game.RollStamina || roll.Kind == game.RollBounce || b.chance < leastSplit
	if trifling || need <= 1 || need > sides {
		return face
	}
	lowest, faces := 1, need-1
	if face < need {
		lowest, faces = need, sides+1-need
	}
	other := branch{faces: b.faces, fixed: index + 1, chance: b.chance * float64(faces) / float64(sides)}
	other.faces[index] = uint8(lowest + l.stream.IntN(faces))
	b.chance -= other.chance
	l.pending = append(l.pending, other)
	return face
}
