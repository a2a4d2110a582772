package block

import (
	"fmt"
	"strconv"
	"strings"
)

// Text says a bound condition as a clause: "it is a Fast Break and the Ball Handler is not Guarded".
func (c *Condition) Text() string { return c.clause(false, "") }

// clause takes the word that joins the clauses around it, and adds brackets where its own differs.
func (c *Condition) clause(denied bool, around string) string {
	and, or := "and", "or"
	if denied {
		and, or = or, and
	}
	count := len(c.Tests) + len(c.All) + min(1, len(c.Any))
	if c.Not != nil {
		count++
	}
	inner := around
	if count > 1 {
		inner = and
	}
	var parts []string
	if several := whos[c.Who].one != ""; several && denied && len(c.Tests) > 0 {
		parts = append(parts, "it is not so that "+(&Condition{Tests: c.Tests}).clause(false, "not"))
	} else {
		for i := range c.Tests {
			parts = append(parts, c.Tests[i].clause(denied))
		}
	}
	if c.Not != nil {
		parts = append(parts, c.Not.clause(!denied, inner))
	}
	for i := range c.All {
		parts = append(parts, c.All[i].clause(denied, inner))
	}
	if len(c.Any) > 0 {
		var options []string
		for i := range c.Any {
			options = append(options, c.Any[i].clause(denied, or))
		}
		parts = append(parts, group(options, or, inner))
	}
	return group(parts, and, around)
}

func group(parts []string, word, around string) string {
	text := strings.Join(parts, " "+word+" ")
	if len(parts) > 1 && around != "" && around != word {
		return "(" + text + ")"
	}
	return text
}

func (t *Test) clause(denied bool) string {
	text, n := measures[t.Measure].text, Join(t.Names, "or")
	switch {
	case t.Measure == Is:
		n = Who(t.Min).one()
	case t.Measure.isNumber():
		text, n = t.amount(denied)
	case t.Names == nil:
		denied = denied == (t.Min == 1)
	}
	not := ""
	if denied {
		not = "not "
	}
	return strings.NewReplacer("{who}", t.Who.one(), "{not}", not, "{n}", n).Replace(text)
}

func (t *Test) amount(denied bool) (text, amount string) {
	entry, low, high := &measures[t.Measure], t.Min, t.Max
	if denied && high == unbounded {
		low, high = -unbounded, low-1
	} else if denied && low == -unbounded {
		low, high = high+1, unbounded
	}
	if text = entry.text; t.Measure == Lead && (high < 0 || low < 0 && low != -unbounded) {
		text, low, high = "you trail by {n}", -high, -low
	}
	n, bound := low, ""
	switch {
	case low == -unbounded:
		n, bound = high, "at most "
	case high == unbounded:
		bound = "at least "
	case denied:
		bound = "other than "
	}
	return text, bound + Amount(n, entry.unit)
}

// Amount writes a number with its unit, which may be empty: "1 hex", "2 hexes".
func Amount(n int, unit string) string {
	switch {
	case unit == "":
		return strconv.Itoa(n)
	case n == 1:
		return "1 " + unit
	case unit == "hex":
		unit += "e"
	}
	return fmt.Sprintf("%d %ss", n, unit)
}
