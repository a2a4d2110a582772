package tweak

import (
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// Difference is a key whose value is not the same in two rulesets. Before or After is empty where the key is missing.
type Difference struct {
	Key    string   `json:"key"`
	Before string   `json:"before"`
	After  string   `json:"after"`
	Path   []string `json:"-"`
}

func (d Difference) String() string {
	switch {
	case d.Before == "" && len(d.Path) > 2:
		return fmt.Sprintf("%s is now %s", d.Key, d.After)
	case d.Before == "":
		return d.Key + " is new"
	case d.After == "":
		return d.Key + " is gone"
	}
	return fmt.Sprintf("%s goes from %s to %s", d.Key, d.Before, d.After)
}

// Differences lists what has to change to make one ruleset play as another.
func Differences(before, after *rules.Ruleset) []Difference {
	return appendDifferences([]Difference{}, nil, without(treeOf(before), "name", "version"), without(treeOf(after), "name", "version"))
}

func appendDifferences(list []Difference, path []string, before, after *yaml.Node) []Difference {
	isMap := func(node *yaml.Node) bool {
		return node != nil && node.Kind == yaml.MappingNode || node == nil && len(path) != 2
	}
	if len(path) > 2 && (path[len(path)-1] == "text" || path[len(path)-1] == "picture") {
		return list
	}
	if !isMap(before) || !isMap(after) {
		if old, changed := inline(before), inline(after); old != changed {
			list = append(list, Difference{strings.Join(path, "."), old, changed, path})
		}
		return list
	}
	for key, child := range entries(after) {
		list = appendDifferences(list, slices.Concat(path, []string{key}), at(before, key), child)
	}
	for key, child := range entries(before) {
		if at(after, key) == nil {
			list = appendDifferences(list, slices.Concat(path, []string{key}), child, nil)
		}
	}
	return list
}

func inline(node *yaml.Node) string {
	if node == nil {
		return ""
	}
	flow := *node
	flow.Style |= yaml.FlowStyle
	return strings.Join(strings.Fields(string(encode(&flow))), " ")
}
