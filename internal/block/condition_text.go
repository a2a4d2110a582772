package block

import (
	"fmt"
	"strconv"
	"strings"
)

// Text says a bound condition as a clause: "it is a Fast Break and the Ball Handler is not Guarded".
func (c *Condition) Text() string { return c.clause(false, "", "card") }

// NeedsText is Text for a card that is still in the hand, and does not count itself.
func (c *Condition) NeedsText() string { return c.clause(false, "", "other card") }

// clause takes the word that joins the clauses around it, and adds brackets where its own differs. held names a card in the hand.
func (c *Condition) clause(denied bool, around, held string) string {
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
	switch several := whos[c.Who].one != ""; {
	case !several || !denied || len(c.Tests) == 0:
		parts = c.testClauses(denied, held)
	case len(c.Tests) == 1 && c.Tests[0].Measure.OfPlayer():
		parts = append(parts, c.Tests[0].clause(false, whos[c.Who].none, held))
	default:
		parts = append(parts, "it is not so that "+group(c.testClauses(false, held), "and", "not"))
	}
	if c.Not != nil {
		parts = append(parts, c.Not.clause(!denied, inner, held))
	}
	for i := range c.All {
		parts = append(parts, c.All[i].clause(denied, inner, held))
	}
	if len(c.Any) > 0 {
		var options []string
		for i := range c.Any {
			options = append(options, c.Any[i].clause(denied, or, held))
		}
		parts = append(parts, group(options, or, inner))
	}
	return group(parts, and, around)
}

// testClauses names a player once for a run of tests: "one of your players is Guarded", "is Hot".
func (c *Condition) testClauses(denied bool, held string) (parts []string) {
	for i, t := range c.Tests {
		who := t.Who.one()
		if i > 0 && c.Tests[i-1].Who == t.Who {
			who = ""
		}
		parts = append(parts, strings.TrimPrefix(t.clause(denied, who, held), " "))
	}
	return parts
}

func group(parts []string, word, around string) string {
	text := strings.Join(parts, " "+word+" ")
	if len(parts) > 1 && around != "" && around != word {
		return "(" + text + ")"
	}
	return text
}

func (t *Test) clause(denied bool, who, held string) string {
	text, n := measures[t.Measure].text, Join(t.Names, "or")
	switch {
	case t.Measure == Is:
		n = Who(t.Min).one()
	case t.Measure == Succeeded: // Without a roll, it has neither succeeded nor failed.
		if denied {
			return []string{"the roll did not fail", "the roll did not succeed"}[t.Min]
		}
		return []string{"the roll failed", text}[t.Min]
	case t.Measure.isNumber():
		text, n = t.amount(denied, held)
		denied = false
	case t.Names == nil:
		denied = denied == (t.Min == 1)
	}
	not := ""
	if denied {
		not = "not "
	}
	return strings.NewReplacer("{who}", who, "{not}on offense", map[bool]string{false: "on offense", true: "on defense"}[denied], "{not}", not, "{n}", n).Replace(text)
}

// plainLeads holds the words for the bounds on a lead that need no number.
var plainLeads = map[[2]int]string{
	{1, unbounded}: "you lead", {0, unbounded}: "you do not trail", {-unbounded, -1}: "you trail", {-unbounded, 0}: "you do not lead", {0, 0}: "the score is {n}tied",
}

func (t *Test) amount(denied bool, held string) (text, amount string) {
	entry, low, high := measures[t.Measure], t.Min, t.Max
	if denied && high == unbounded {
		low, high = -unbounded, low-1
	} else if denied && low == -unbounded {
		low, high = high+1, unbounded
	}
	switch plain := plainLeads[[2]int{low, high}]; {
	case t.Measure == Hand:
		entry.unit = held
	case t.Measure != Lead:
	case plain != "" && denied:
		return plain, "not "
	case plain != "":
		return plain, ""
	case high < 0 || low < 0 && low != -unbounded:
		entry.text, low, high = "you trail by {n}", -high, -low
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
	return entry.text, bound + Amount(n, entry.unit)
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
