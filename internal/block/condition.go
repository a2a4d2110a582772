package block

import (
	"cmp"
	"slices"

	"github.com/halfcourt-rl/halfcourt/internal/yamlfile"
)

// maxParts is the most tests and groups in one condition.
const maxParts = 32

// Condition holds when all its Tests and All do, Not does not, and one of Any does, if it has any.
type Condition struct {
	// Who is the player whom the Tests ask about, here and in the groups below. If that is several, one of them must pass all Tests.
	Who      Who
	Tests    []Test
	Not      *Condition
	Any, All []Condition
}

// Test compares one Measure.
type Test struct {
	Measure Measure
	// Min and Max bound a number or a flag. For Is, both are the other selector.
	Min, Max int
	// Names are those of Statuses, Schemes or players, of which one must match.
	Names []string

	// Bind fills in the rest: whom it asks about, and the Names as bits, or for players as places in the file.
	Who    Who
	Set    uint32
	Places []int

	key int
}

const unbounded = 1 << 20

// conditionKey is a key of the written form. Its bound is -1 for a least value, 1 for a greatest, and else 0.
type conditionKey struct {
	measure Measure
	bound   int
}

var groupKeys = []string{"who", "not", "any", "all"}

// shorthands are other ways to write a test, which are written back as that test.
var shorthands = []string{"statuses", "trailing", "leading"}

// testKeys and ConditionKeys, which goes on with groupKeys, are in the order in which conditions are written back.
var testKeys, ConditionKeys = func() (keys []conditionKey, words []string) {
	for i, entry := range measures {
		keys, words = append(keys, conditionKey{Measure(i), 0}), append(words, entry.key)
		if Measure(i).isNumber() {
			keys, words = append(keys, conditionKey{Measure(i), -1}, conditionKey{Measure(i), 1}), append(words, "min_"+entry.key, "max_"+entry.key)
		}
	}
	return keys, append(words, groupKeys...)
}()

// UnmarshalFile implements yamlfile.Unmarshaler.
func (c *Condition) UnmarshalFile(value yamlfile.Value) error {
	err := c.Read(value)
	if err == nil && c.IsEmpty() {
		return value.Errorf("the condition asks for nothing; add a key such as on_break: true, or remove it")
	}
	return err
}

// Read decodes a condition that may be empty. Its messages also suggest some other keys, which the value must not have.
func (c *Condition) Read(value yamlfile.Value, others ...string) error {
	*c = Condition{}
	if err := value.Refuse(conditionSlips); err != nil {
		return err
	}
	err := value.Each(slices.Concat(ConditionKeys, shorthands, others), func(key int, value yamlfile.Value) (err error) {
		var test Test
		switch {
		case key >= len(ConditionKeys):
			test, err = readShorthand(shorthands[key-len(ConditionKeys)], value)
		case key >= len(testKeys):
			return value.Decode([]any{&c.Who, &c.Not, &c.Any, &c.All}[key-len(testKeys)])
		default:
			test, err = readTest(key, value)
		}
		c.Tests = append(c.Tests, test)
		return err
	})
	slices.SortFunc(c.Tests, func(a, b Test) int { return cmp.Compare(a.key, b.key) })
	parts := 0
	c.Walk(func(part *Condition) { parts += 1 + len(part.Tests) })
	switch {
	case err != nil:
		return err
	case parts > maxParts:
		return value.Errorf("the condition has %d parts; use at most %d", parts, maxParts)
	case c.Any != nil && len(c.Any) == 0:
		return value.Errorf("any lists nothing, so it never holds; add a condition to it")
	}
	for i := 1; i < len(c.Tests); i++ {
		if a, b := c.Tests[i-1], c.Tests[i]; a.key == b.key {
			return value.Errorf("two keys here stand for %s; keep one of them", ConditionKeys[a.key])
		} else if a.Measure == b.Measure && max(a.Min, b.Min) > min(a.Max, b.Max) {
			return value.Errorf("%s and %s cannot both hold; change one", ConditionKeys[a.key], ConditionKeys[b.key])
		}
	}
	return nil
}

func readShorthand(word string, value yamlfile.Value) (Test, error) {
	if word == "statuses" {
		return readTest(slices.Index(ConditionKeys, "status"), value)
	}
	var flag bool
	err := value.Decode(&flag)
	lead := 0 // A tie is neither.
	if flag {
		lead = 1
	}
	if flag == (word == "leading") {
		return Test{Measure: Lead, Min: lead, Max: unbounded, key: slices.Index(ConditionKeys, "min_lead")}, err
	}
	return Test{Measure: Lead, Min: -unbounded, Max: -lead, key: slices.Index(ConditionKeys, "max_lead")}, err
}

func readTest(key int, value yamlfile.Value) (t Test, err error) {
	t = Test{Measure: testKeys[key].measure, key: key}
	switch entry := &measures[t.Measure]; {
	case entry.names:
		if err = value.Decode((*yamlfile.List[string])(&t.Names)); err == nil && len(t.Names) == 0 {
			err = value.Errorf("the list is empty; name at least one")
		}
	case t.Measure == Is:
		var other Who
		err = value.Decode(&other)
		t.Min = int(other)
	case t.Measure.isNumber():
		err = value.Within(entry.low, entry.high).Decode(&t.Min)
	default:
		var flag bool
		if err = value.Decode(&flag); flag {
			t.Min = 1
		}
	}
	if t.Max = t.Min; testKeys[key].bound < 0 {
		t.Max = unbounded
	} else if testKeys[key].bound > 0 {
		t.Min = -unbounded
	}
	return t, err
}

// MarshalFile implements yamlfile.Marshaler.
func (c Condition) MarshalFile() any {
	var pairs yamlfile.Map[any]
	add := func(written bool, key string, value any) {
		if written {
			pairs = append(pairs, yamlfile.Entry[any]{Name: key, Value: value})
		}
	}
	add(c.Who != Unsaid, "who", c.Who)
	for _, t := range c.Tests {
		var value any = t.Min == 1
		switch {
		case t.Names != nil:
			value = t.Names
		case t.Measure == Is:
			value = Who(t.Min)
		case t.Min == -unbounded:
			value = t.Max
		case t.Measure.isNumber():
			value = t.Min
		}
		add(true, ConditionKeys[t.key], value)
	}
	add(c.Not != nil, "not", c.Not)
	add(len(c.Any) > 0, "any", c.Any)
	add(len(c.All) > 0, "all", c.All)
	return pairs
}

// IsEmpty reports whether the condition asks for nothing.
func (c *Condition) IsEmpty() bool { return c.Not == nil && len(c.Tests)+len(c.Any)+len(c.All) == 0 }

// Walk visits a condition, which may be nil, and the groups in it.
func (c *Condition) Walk(visit func(*Condition)) {
	if c == nil {
		return
	}
	visit(c)
	c.Not.Walk(visit)
	for _, group := range [][]Condition{c.Any, c.All} {
		for i := range group {
			group[i].Walk(visit)
		}
	}
}

// AsksAboutRoll reports whether the condition looks at the last roll.
func (c *Condition) AsksAboutRoll() (asks bool) {
	c.Walk(func(part *Condition) {
		asks = asks || slices.ContainsFunc(part.Tests, func(t Test) bool { return t.Measure == Succeeded || t.Measure == Natural })
	})
	return asks
}

// AwaitsFailure reports whether a condition, which may be nil, plainly asks for a failed roll.
func (c *Condition) AwaitsFailure() bool {
	return c != nil && (c.Not.AsksAboutRoll() || slices.ContainsFunc(c.Tests, func(t Test) bool { return t.Measure == Succeeded && t.Max == 0 }))
}

// Selectors lists whom a bound condition asks about.
func (c *Condition) Selectors() (list []Who) {
	c.Walk(func(part *Condition) {
		for _, t := range part.Tests {
			if list = append(list, t.Who); t.Measure == Is {
				list = append(list, Who(t.Min))
			}
		}
	})
	return list
}

// Binder looks up a name of a Measure's kind. It returns the name as the ruleset spells it, and its bits or its place.
type Binder func(of Measure, name string) (spelled string, found int, err error)

// Bind returns a copy of a written condition, which may be nil, that is ready to be judged. The subject is whom it asks about
// where it does not say, but for places, which are the Ball Handler's. The written names are respelled.
func (c *Condition) Bind(subject Who, find Binder) (*Condition, error) {
	return c.bind(Unsaid, subject, find)
}

func (c *Condition) bind(said, subject Who, find Binder) (_ *Condition, err error) {
	if c == nil {
		return nil, nil
	}
	bound := &Condition{Who: c.Who.Or(said), Tests: slices.Clone(c.Tests), Any: slices.Clone(c.Any), All: slices.Clone(c.All)}
	for i := range bound.Tests {
		t := &bound.Tests[i]
		if t.Measure.ofPlace() {
			t.Who = bound.Who.Or(BallHandler)
		} else if t.Measure.OfPlayer() {
			t.Who = bound.Who.Or(subject)
		}
		for n, name := range t.Names {
			var found int
			if t.Names[n], found, err = find(t.Measure, name); err != nil {
				return nil, err
			}
			t.Set, t.Places = t.Set|uint32(found), append(t.Places, found)
		}
	}
	for _, group := range [][]Condition{bound.Any, bound.All} {
		for i := range group {
			part, err := group[i].bind(bound.Who, subject, find)
			if err != nil {
				return nil, err
			}
			group[i] = *part
		}
	}
	bound.Not, err = c.Not.bind(bound.Who, subject, find)
	return bound, err
}
