package train

import (
	"slices"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// carryOver fits a checkpoint's network to a ruleset, matching features and actions by name.
// A new feature starts with no influence. A new action starts as its model, or else with a logit of 0.
func carryOver(from *policy.Checkpoint, r *rules.Ruleset) (*policy.Network, error) {
	features := featureNames(r)
	network, err := policy.NewNetwork(policy.Shape{Inputs: len(features), Hidden: from.Network.Shape.Hidden, Actions: len(r.Actions)})
	if err != nil {
		return nil, err
	}
	models := modelNames(from.Rules, r)
	names := map[*float32][2][]string{
		&network.Hidden[0].Weight.Data[0]: {featureNames(from.Rules), features},
		&network.Policy.Weight.Data[0]:    {actionNames(from.Rules), models},
		&network.Policy.Bias.Data[0]:      {actionNames(from.Rules), models},
	}
	old := from.Network.Tensors()
	for i, tensor := range network.Tensors() {
		if rows, named := names[&tensor.Data[0]]; named {
			copyRows(tensor.Data, rows[1], old[i].Data, rows[0])
		} else {
			copy(tensor.Data, old[i].Data)
		}
	}
	return network, nil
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

func copyRows(to []float32, toNames []string, from []float32, fromNames []string) {
	width, rows := len(to)/len(toNames), map[string]int{}
	for row, name := range fromNames {
		rows[name] = row
	}
	for row, name := range toNames {
		if old, found := rows[name]; found {
			copy(to[row*width:][:width], from[old*width:])
		}
	}
}

func featureNames(r *rules.Ruleset) (names []string) {
	for _, feature := range env.NewEncoder(r).FlatSpec().Features {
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
