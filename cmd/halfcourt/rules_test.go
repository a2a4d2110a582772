package main

import "testing"

func TestAShownRulesetChecksAsTheSameRuleset(t *testing.T) {
	var builtIn, copied, standard rulesetSummary
	succeed(t, &builtIn, "rules", "check", "mini")
	succeed(t, &copied, "rules", "check", "--rules", tempYAML(t, succeed(t, nil, "rules", "show", "mini")))
	succeed(t, &standard, "rules", "check")
	if copied != builtIn || standard.Fingerprint == builtIn.Fingerprint || standard.Interface != builtIn.Interface {
		t.Errorf("mini %+v, its copy %+v, standard %+v", builtIn, copied, standard)
	}
}

func TestRulesCheckNamesWhatIsWrongOrNew(t *testing.T) {
	added := tempYAML(t, "extends: standard\ncards: {Heave: {copies: 1, effects: [shoot]}}")
	wantInText(t, succeed(t, nil, "rules", "check", added), "is valid", "carried over", "Heave")
	wantRefusal(t, []string{"rules", "check", tempYAML(t, "extends: standard\nperiods: {secnds: 3}")}, "mine.yaml:2", `"seconds"`)
	wantRefusal(t, []string{"rules", "show", "minj"}, `"mini"`)
}
