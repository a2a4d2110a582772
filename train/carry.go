package train

import (
	"slices"

	"github.com/halfcourt-rl/halfcourt/internal/net"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// blankModel returns a network of a shape's kind and hidden layers, sized for a ruleset. Its weights are zero.
func blankModel(shape policy.Shape, r *rules.Ruleset) (m *policy.Model, err error) {
	m = &policy.Model{Rules: r}
	if m.Observer, err = env.NewObserver(r, shape.Encoder); err == nil {
		m.Network, err = policy.NewNetwork(net.Resized(shape, m.Observer.Obs.Size(), m.Observer.Row.Size(), len(r.Actions)))
	}
	return m, err
}

// carryOver fits a checkpoint's network to a ruleset, matching features and actions by name.
// A new feature starts with no influence. A new action starts as its model, or else with a logit of 0.
func carryOver(from *policy.Checkpoint, r *rules.Ruleset) (*policy.Model, error) {
	old, err := policy.NewModel(from.Network, from.Rules)
	if err != nil {
		return nil, err
	}
	m, err := blankModel(old.Network.Shape, r)
	if err == nil {
		net.Carry(m.Network, old.Network, indexesOf(featureNames(m), featureNames(old)), indexesOf(modelNames(old.Rules, r), actionNames(old.Rules)))
	}
	return m, err
}

func indexesOf(names, among []string) (list []int) {
	for _, name := range names {
		list = append(list, slices.Index(among, name))
	}
	return list
}

// modelNames gives for each action the name of the old one whose weights it takes. A new card takes those
// of the old card that is most like it: at a logit of 0, a confident coach would hardly ever try it.
func modelNames(old, r *rules.Ruleset) []string {
	names, oldNames := actionNames(r), actionNames(old)
	for i, action := range r.Actions {
		if action.Kind != rules.Play || slices.Contains(oldNames, action.Name) {
			continue
		}
		if model := mostAlike(&r.Cards[action.Card], old.Cards); model != nil {
			names[i] = oldNames[model.FirstAction+int(action.Target)]
		}
	}
	return names
}

// mostAlike returns the first of the cards of the same side and target that share the most opening effects, or nil.
func mostAlike(card *rules.Card, cards []rules.Card) (best *rules.Card) {
	most := -1
	for i, other := range cards {
		shared := 0
		for shared < min(len(card.Effects), len(other.Effects)) && card.Effects[shared].Kind == other.Effects[shared].Kind &&
			card.Effects[shared].Guess == other.Effects[shared].Guess {
			shared++
		}
		if other.Defensive == card.Defensive && other.Target == card.Target && shared > most {
			best, most = &cards[i], shared
		}
	}
	return best
}

func featureNames(m *policy.Model) (names []string) {
	for _, feature := range m.Observer.Obs.Features {
		names = append(names, feature.Name)
	}
	return names
}

func actionNames(r *rules.Ruleset) (names []string) {
	for _, action := range r.Actions {
		names = append(names, action.Name)
	}
	return names
}
