package rulegen_test

import (
	"bytes"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/block"
	"github.com/halfcourt-rl/halfcourt/internal/rulegen"
	"github.com/halfcourt-rl/halfcourt/internal/yamlfile"
)

func TestOneSeedGivesOneRuleset(t *testing.T) {
	if first := rulegen.YAML(1); !bytes.Equal(first, rulegen.YAML(1)) || bytes.Equal(first, rulegen.YAML(2)) {
		t.Error("a seed does not decide the ruleset")
	}
}

// words lists a type's words as a file writes them.
func words[T interface {
	~uint8
	MarshalFile() any
}](first, last T) (list []string) {
	for value := first; value <= last; value++ {
		list = append(list, value.MarshalFile().(string))
	}
	return list
}

func TestTheGeneratorUsesEveryBlock(t *testing.T) {
	used := map[string]bool{}
	for seed := range uint64(1000) {
		for _, word := range strings.FieldsFunc(string(rulegen.YAML(seed)), func(r rune) bool { return r != '_' && !unicode.IsLetter(r) }) {
			used[strings.TrimPrefix(strings.TrimPrefix(word, "min_"), "max_")] = true
		}
	}
	wanted := slices.Concat(block.ConditionKeys, block.GoalWords[1:], block.PileWords,
		words(block.BallHandler, block.Anyone), words(block.Shot, block.AnyRoll), words(block.Event(0), block.PeriodEnd), words(block.Actions, block.Game),
		strings.Fields("modes free either when until uses per lasts reroll points triggers modifiers custom_statuses teams for coach"))
	for kind := rules.Shoot; kind.Word() != ""; kind++ {
		wanted = append(wanted, kind.Word())
	}
	allOn := rules.Switches{}
	for field := range reflect.TypeFor[rules.Switches]().Fields() {
		reflect.ValueOf(&allOn).Elem().FieldByIndex(field.Index).SetBool(true)
	}
	for _, word := range append(wanted, yamlfile.Pairs(allOn).Names()...) {
		if !used[strings.TrimPrefix(strings.TrimPrefix(word, "min_"), "max_")] {
			t.Errorf("no ruleset uses %s", word)
		}
	}
}
