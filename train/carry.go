package train

import (
	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// carryOver fits a checkpoint's network to a ruleset, matching features and actions by name.
// A new feature starts with no influence, and a new action with a logit of 0.
func carryOver(from *policy.Checkpoint, r *rules.Ruleset) (*policy.Network, error) {
	features := featureNames(r)
	network, err := policy.NewNetwork(policy.Shape{Inputs: len(features), Hidden: from.Network.Shape.Hidden, Actions: len(r.Actions)})
	if err != nil {
		return nil, err
	}
	names := map[*float32][2][]string{
		&network.Hidden[0].Weight.Data[0]: {featureNames(from.Rules), features},
		&network.Policy.Weight.Data[0]:    {actionNames(from.Rules), actionNames(r)},
		&network.Policy.Bias.Data[0]:      {actionNames(from.Rules), actionNames(r)},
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
