// Package tweak changes a ruleset as its designer would, in the file: it finds and sets numbers, adds altered twins
// of a team, and tells how two rulesets differ. Every result has been through the ruleset reader.
package tweak

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"

	"go.yaml.in/yaml/v3"

	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/suggest"
)

// treeOf returns the ruleset's complete file, with every team spelled out.
func treeOf(r *rules.Ruleset) *yaml.Node {
	var doc yaml.Node
	if err := yaml.Unmarshal(r.YAML(), &doc); err != nil {
		panic(err) // A ruleset writes valid YAML.
	}
	root := doc.Content[0]
	for _, team := range r.AllTeams {
		reach(root, "teams", team.Name)
	}
	return root
}

// placeInFile starts the reader's messages. Its line is of no use to someone who never sees the file.
var placeInFile = regexp.MustCompile(`^changed(:\d+)?: `)

func compile(root *yaml.Node) (*rules.Ruleset, error) {
	r, err := rules.Parse("changed", encode(root))
	if err != nil {
		return nil, badinput.Errorf("%s", placeInFile.ReplaceAllString(err.Error(), ""))
	}
	return r, nil
}

func encode(root *yaml.Node) []byte {
	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	_ = encoder.Encode(root) // The nodes are well formed, and a buffer cannot fail.
	return out.Bytes()
}

func nodeOf(value any) *yaml.Node {
	node := new(yaml.Node)
	_ = node.Encode(value) // Only plain values come here.
	return node
}

// entries yields the keys and values of a map, or the places and items of a list.
func entries(node *yaml.Node) func(yield func(string, *yaml.Node) bool) {
	return func(yield func(string, *yaml.Node) bool) {
		for i := 0; node != nil && i < len(node.Content); i++ {
			key := strconv.Itoa(i)
			if node.Kind == yaml.MappingNode {
				key, i = node.Content[i].Value, i+1
			}
			if !yield(key, node.Content[i]) {
				return
			}
		}
	}
}

// at follows a path, and returns nil if it leads nowhere.
func at(node *yaml.Node, path ...string) *yaml.Node {
	if len(path) == 0 {
		return node
	}
	folded := suggest.Fold(path[0])
	for key, child := range entries(node) {
		if suggest.Fold(key) == folded {
			return at(child, path[1:]...)
		}
	}
	return nil
}

// reach is at for a path that may have to be made. An effect that is only its word becomes a map.
func reach(node *yaml.Node, path ...string) *yaml.Node {
	for _, key := range path {
		if node.Kind == yaml.ScalarNode {
			*node = yaml.Node{Kind: yaml.MappingNode, Content: []*yaml.Node{nodeOf("effect"), nodeOf(node.Value)}}
		}
		if at(node, key) == nil {
			node.Content = append(node.Content, nodeOf(key), &yaml.Node{Kind: yaml.MappingNode})
			node = node.Content[len(node.Content)-1]
		} else {
			node = at(node, key)
		}
	}
	return node
}

// without returns a copy of a map that lacks some keys. It shares the values.
func without(node *yaml.Node, keys ...string) *yaml.Node {
	rest := &yaml.Node{Kind: yaml.MappingNode}
	for key, child := range entries(node) {
		if !slices.Contains(keys, key) {
			rest.Content = append(rest.Content, nodeOf(key), child)
		}
	}
	return rest
}

// with returns a copy of a map in which a key has a value.
func with(node *yaml.Node, key string, value *yaml.Node) *yaml.Node {
	changed := without(node, key)
	changed.Content = append(changed.Content, nodeOf(key), value)
	return changed
}
