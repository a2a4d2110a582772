package train

import (
	"slices"

	"github.com/halfcourt-rl/halfcourt/internal/rulelist"
	"github.com/halfcourt-rl/halfcourt/internal/yamlfile"
)

// listRules takes a list as the value of rules. The first name stays there and the rest become more_rules, while
// "generated" gets the share of one entry. A single ruleset leaves those two settings alone.
func (s *Settings) listRules(names []string, dirs ...string) {
	listed := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return rulelist.IsGenerated(name, dirs...) })
	generated := len(names) - len(listed)
	if len(listed) == 0 {
		listed = []string{"standard"} // For the checkpoints and their matches.
	}
	if s.Rules = listed[0]; len(names) > 1 || generated > 0 {
		s.MoreRules = append(Bots(nil), listed[1:]...)
	}
	if generated > 0 {
		s.Generated = float64(generated) / float64(len(names))
	}
}

// decode lays a file over the settings. Paths in it may be relative to dir.
func (s *Settings) decode(doc *yamlfile.Doc, dir string) error {
	var root yamlfile.Value
	if err := doc.Decode(&root); err != nil {
		return err
	}
	dirs := []string{dir, doc.Dir("rules")}
	written, others := root.Part([]string{"rules"})
	var names []string
	if list := new(struct {
		Rules []string `yaml:"rules"`
	}); written.Decode(list) == nil && list.Rules != nil {
		if names = list.Rules; len(names) == 0 {
			return doc.Errorf([]string{"rules"}, "the list is empty; name a ruleset, or leave the key out")
		}
		root = others
	}
	if err := root.Decode(s); err != nil {
		return err
	}
	if names == nil {
		names = rulelist.Split(s.Rules, dirs...)
	}
	if len(names) == 0 {
		return nil // Loading the ruleset names the mistake.
	}
	more, generated := s.MoreRules, s.Generated
	if s.listRules(names, dirs...); len(names) > 1 && doc.Owns("more_rules") {
		s.MoreRules = append(s.MoreRules, more...)
	}
	if doc.Owns("generated") {
		s.Generated = generated
	}
	return nil
}
