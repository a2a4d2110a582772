// Package carry fits a trained network to another ruleset, matching features and actions by name.
package carry

import (
	"slices"

	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/net"
)

// shunned is the logit of an action that a bot knows nothing of, so far below the trained ones that it is never picked over them.
const shunned = -1000

// layout names the inputs and the outputs that a network has under a ruleset.
type layout struct {
	rules             *rules.Ruleset
	features, actions []string
	rowSize           int
}

func layoutOf(r *rules.Ruleset, encoder int) (layout, error) {
	observer, err := env.NewObserver(r, encoder)
	if err != nil {
		return layout{}, err
	}
	l := layout{rules: r, rowSize: observer.Row.Size()}
	for _, feature := range observer.Obs.Features {
		l.features = append(l.features, feature.Name)
	}
	for _, action := range r.Actions {
		l.actions = append(l.actions, action.Name)
	}
	return l, nil
}

// Move is a network on its way from the ruleset that it fits to another.
type Move struct {
	network  *net.Network
	from, to layout
}

// New prepares the move of a network, which must fit the first ruleset.
func New(network *net.Network, from, to *rules.Ruleset) (m Move, err error) {
	m.network = network
	if m.from, err = layoutOf(from, network.Shape.Encoder); err == nil {
		m.to, err = layoutOf(to, network.Shape.Encoder)
	}
	return m, err
}

// Needed reports whether the rulesets differ in the names or the order of their features or actions.
func (m Move) Needed() bool {
	return !slices.Equal(m.from.features, m.to.features) || !slices.Equal(m.from.actions, m.to.actions)
}

// ToTrain returns the network that training starts from. A new feature has no influence.
// A new action starts as the old one most like it, or else with a logit of 0.
func (m Move) ToTrain() (*net.Network, error) {
	return m.build(indexesOf(m.to.features, m.from.features), m.withModels(indexesOf(m.to.actions, m.from.actions)))
}

// ToPlay returns a network that plays with no more training, and words what it misses. Unlike that of ToTrain,
// it knows a renamed card or Scheme, and leaves alone an action that is like none that it knows.
func (m Move) ToPlay() (network *net.Network, misses string, err error) {
	renamed := findRenamed(m.from.rules, m.to.rules)
	features := indexesOf(renamed.oldFeatures(m.to.features), m.from.features)
	known := indexesOf(renamed.oldActions(m.to.rules), m.from.actions)
	actions := m.withModels(known)
	if network, err = m.build(features, actions); err != nil {
		return nil, "", err
	}
	for action, old := range actions {
		if old < 0 {
			network.Policy.Bias.Data[action] = shunned
		}
	}
	return network, m.describe(renamed, features, known, actions), nil
}

// build takes for each feature and action its place in the old network, or -1.
func (m Move) build(features, actions []int) (*net.Network, error) {
	network, err := net.NewNetwork(net.Resized(m.network.Shape, len(features), m.to.rowSize, len(actions)))
	if err == nil {
		net.Carry(network, m.network, features, actions)
	}
	return network, err
}

func indexesOf(names, among []string) []int {
	places := make(map[string]int, len(among))
	for i, name := range slices.Backward(among) {
		places[name] = i + 1
	}
	list := make([]int, len(names))
	for i, name := range names {
		list[i] = places[name] - 1
	}
	return list
}

// withModels gives each action of a new card the old one that is most like it: at a logit of 0, a confident coach would hardly ever try it.
func (m Move) withModels(known []int) []int {
	actions := slices.Clone(known)
	for i := range actions {
		if action := &m.to.rules.Actions[i]; actions[i] < 0 && action.Kind == rules.Play {
			actions[i] = mostAlike(m.to.rules.Played(action), action.Target, m.from.rules)
		}
	}
	return actions
}

// mostAlike returns the first of the actions of the same side and target that share the most opening effects with a card, or -1.
func mostAlike(card *rules.Card, target uint8, old *rules.Ruleset) int {
	best, most := -1, -1
	for i := range old.Actions {
		action := &old.Actions[i]
		if action.Kind != rules.Play || action.Target != target {
			continue
		}
		other, shared := old.Played(action), 0
		for shared < min(len(card.Effects), len(other.Effects)) && card.Effects[shared].Kind == other.Effects[shared].Kind &&
			card.Effects[shared].Guess == other.Effects[shared].Guess {
			shared++
		}
		if other.Defensive == card.Defensive && other.Target == card.Target && shared > most {
			best, most = i, shared
		}
	}
	return best
}
