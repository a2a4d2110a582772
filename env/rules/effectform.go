package rules

import (
	"slices"
	"strings"

	"github.com/halfcourt-rl/halfcourt/internal/suggest"
	"github.com/halfcourt-rl/halfcourt/internal/yamlfile"
)

// effectForm is an Effect in a file: its word alone, or a map of effectKeys.
type effectForm Effect

type effectKeys struct {
	Effect     kindForm     `yaml:",required"`
	Bonus      int          `yaml:",omitempty" range:"-20,20"`
	Hexes      int          `yaml:",omitempty" range:"0,14"`
	Statuses   statusesForm `yaml:",omitempty"`
	Safe       bool         `yaml:",omitempty"`
	Guess      string       `yaml:",omitempty" oneof:"shot,pass,move"`
	Strength   *int         `yaml:",omitempty" range:"0,20"`
	Intercepts bool         `yaml:",omitempty"`
	Charges    bool         `yaml:",omitempty"`
	Rebound    int          `yaml:",omitempty" range:"-20,20"`
}

type statusesForm Status

func (s statusesForm) MarshalFile() any { return Status(s).Words() }

func (s *statusesForm) UnmarshalFile(value yamlfile.Value) error {
	set, err := value.Flags("Status", AllStatuses().Words())
	*s = statusesForm(set)
	return err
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
	if e.Kind != Read && e == (effectForm{Kind: e.Kind}) {
		return kindForm(e.Kind)
	}
	keys := effectKeys{
		Effect: kindForm(e.Kind), Bonus: e.Bonus, Hexes: e.Hexes, Statuses: statusesForm(e.Statuses), Safe: e.Safe,
		Intercepts: e.Intercepts, Charges: e.Charges, Rebound: e.Rebound,
	}
	if e.Kind == Read {
		keys.Guess, keys.Strength = guessWords[e.Guess], &e.Strength
	}
	return keys
}

func (e *effectForm) UnmarshalFile(value yamlfile.Value) error {
	var keys effectKeys
	var written yamlfile.Map[yamlfile.Value]
	targets := []any{&keys.Effect}
	if value.IsMap() {
		targets = []any{&keys, &written}
	}
	for _, target := range targets {
		if err := value.Decode(target); err != nil {
			return err
		}
	}
	*e = effectForm{
		Kind: EffectKind(keys.Effect), Bonus: keys.Bonus, Hexes: keys.Hexes, Statuses: Status(keys.Statuses), Safe: keys.Safe,
		Intercepts: keys.Intercepts, Charges: keys.Charges, Rebound: keys.Rebound,
	}
	if err := checkParameters(e.Kind, value, written); err != nil {
		return err
	}
	if e.Kind == Read {
		e.Guess, e.Strength = Guess(slices.Index(guessWords, keys.Guess)), *keys.Strength
	}
	const wrongGuess = "%s goes only with a read of a %s; remove it, or change the guess"
	switch {
	case e.Kind == Clear && e.Statuses == 0:
		return value.Errorf("this clear removes nothing; list some of: %s", strings.Join(AllStatuses().Words(), ", "))
	case e.Intercepts && e.Guess != GuessPass:
		return value.Errorf(wrongGuess, "intercepts", "pass")
	case e.Charges && e.Guess != GuessMove:
		return value.Errorf(wrongGuess, "charges", "move")
	case e.Rebound != 0 && e.Guess != GuessShot:
		return value.Errorf(wrongGuess, "rebound", "shot")
	}
	return nil
}

func checkParameters(kind EffectKind, effect yamlfile.Value, written yamlfile.Map[yamlfile.Value]) error {
	rule := effects[kind]
	for _, entry := range written {
		if key := suggest.Fold(entry.Name); key != "effect" && !slices.Contains(rule.parameters, key) {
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
