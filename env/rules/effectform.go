package rules

import (
	"slices"
	"strings"

	"github.com/halfcourt-rl/halfcourt/internal/block"
	"github.com/halfcourt-rl/halfcourt/internal/suggest"
	"github.com/halfcourt-rl/halfcourt/internal/yamlfile"
)

// effectForm is an Effect in a file: its word alone, or a map of effectKeys.
type effectForm effectKeys

type effectKeys struct {
	Effect     kindForm              `yaml:",required"`
	Bonus      int                   `yaml:",omitempty" range:"-20,20"`
	Hexes      int                   `yaml:",omitempty" range:"0,14"`
	Statuses   yamlfile.List[string] `yaml:",omitempty" also:"status"`
	Safe       bool                  `yaml:",omitempty"`
	Guess      string                `yaml:",omitempty" oneof:"shot,pass,move"`
	Strength   *int                  `yaml:",omitempty" range:"0,20"`
	Intercepts bool                  `yaml:",omitempty"`
	Charges    bool                  `yaml:",omitempty"`
	Rebound    int                   `yaml:",omitempty" range:"-20,20"`
	stepKeys
}

// stepKeys are those that a plain effect does without.
type stepKeys struct {
	Reroll  bool             `yaml:",omitempty"`
	Points  int              `yaml:",omitempty" range:"-3,3"`
	Who     block.Who        `yaml:",omitempty"`
	For     block.Who        `yaml:",omitempty"`
	Count   int              `yaml:",omitempty" range:"1,128"`
	Coach   string           `yaml:",omitempty" oneof:"own,rival"`
	Card    string           `yaml:",omitempty"`
	From    string           `yaml:",omitempty" oneof:"deck,hand,discards"`
	To      string           `yaml:",omitempty" oneof:"basket,ball,arc,away,teammate,second,deck,hand,discards"`
	Seconds int              `yaml:",omitempty" range:"-60,60"`
	Clock   string           `yaml:",omitempty" oneof:"shot,game"`
	If      *block.Condition `yaml:",omitempty"`
}

type kindForm EffectKind

func (k kindForm) MarshalFile() any { return effects[k].word }

func (k *kindForm) UnmarshalFile(value yamlfile.Value) error {
	var words []string
	for _, rule := range effects {
		words = append(words, rule.word)
	}
	index, err := value.Choice("effect", words)
	*k = kindForm(index)
	return err
}

func (e effectForm) MarshalFile() any {
	if len(yamlfile.Pairs(effectKeys(e))) == 1 {
		return e.Effect
	}
	return effectKeys(e)
}

// effectSlips holds the fixes for keys that a designer is likely to try in an effect.
var effectSlips = func() map[string]string {
	const span = "a Status says itself what ends it, with until under custom_statuses; a bonus that lasts goes under modifiers"
	slips := map[string]string{"lasts": span, "until": span, "target": "write who", "when": "write if, or put the effect under triggers", "needs": "write if"}
	for _, rule := range effects {
		if slips[rule.word] = "write {effect: " + rule.word + "}"; len(rule.parameters) > 0 {
			slips[rule.word] = "write {effect: " + rule.word + ", " + rule.parameters[0] + ": ...}"
		}
	}
	delete(slips, "clock") // It is also a key.
	return slips
}()

func (e *effectForm) UnmarshalFile(value yamlfile.Value) error {
	*e = effectForm{}
	var written yamlfile.Map[yamlfile.Value]
	targets := []any{&e.Effect}
	if value.IsMap() {
		if err := value.Refuse(effectSlips); err != nil {
			return err
		}
		targets = []any{(*effectKeys)(e), &written}
	}
	for _, target := range targets {
		if err := value.Decode(target); err != nil {
			return err
		}
	}
	if err := checkParameters(EffectKind(e.Effect), value, written); err != nil {
		return err
	}
	const wrongGuess = "%s goes only with a read of a %s; remove it, or change the guess"
	switch {
	case e.Statuses != nil && len(e.Statuses) == 0:
		return value.Errorf("this %s removes nothing and gives nothing; list some of: %s", effects[e.Effect].word, strings.Join(AllStatuses().Words(), ", "))
	case EffectKind(e.Effect) == ChangeClock && e.Seconds == 0:
		return value.Errorf("0 seconds change nothing; write a number below 0 to take time off, or above 0 to add it")
	case e.Intercepts && e.Guess != "pass":
		return value.Errorf(wrongGuess, "intercepts", "pass")
	case e.Charges && e.Guess != "move":
		return value.Errorf(wrongGuess, "charges", "move")
	case e.Rebound != 0 && e.Guess != "shot":
		return value.Errorf(wrongGuess, "rebound", "shot")
	}
	return nil
}

func checkParameters(kind EffectKind, effect yamlfile.Value, written yamlfile.Map[yamlfile.Value]) error {
	rule := effects[kind]
	for i, entry := range written {
		if suggest.Fold(entry.Name) == "status" {
			written[i].Name = "statuses"
		}
		if key := suggest.Fold(written[i].Name); key != "effect" && key != "if" && !slices.Contains(rule.parameters, key) {
			if len(rule.parameters) == 0 {
				return entry.Value.Errorf("%s takes no parameters; remove it", rule.word)
			}
			return entry.Value.Errorf("%s does not take %s; remove it, or use: %s", rule.word, key, strings.Join(rule.parameters, ", "))
		}
	}
	required := rule.parameters[:rule.required]
	for _, key := range required {
		if suggest.Index(key, written.Names()) < 0 {
			return effect.Errorf("%s is missing; write {effect: %s, %s: ...}", key, rule.word, strings.Join(required, ": ..., "))
		}
	}
	return nil
}
