package main

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/analysis"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/tweak"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

// questionFlags are those that turn balance from the whole report to one question.
type questionFlags struct {
	card, player, team, try, suggestion string
	cards, teams, suggest, finetune     bool
	within                              float64
}

// The bounds of --within, in points, and the most values of --try.
const leastWithin, mostWithin, mostValues = 0.1, 20, 25

func (f *questionFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.card, "card", "", "ask what the card `NAME` is worth, and where")
	flags.StringVar(&f.player, "player", "", "ask what the player `NAME` is worth")
	flags.StringVar(&f.team, "team", "", "ask how the team `NAME` fares against the others")
	flags.BoolVar(&f.cards, "cards", false, "ask what every card, star and ability is worth")
	flags.BoolVar(&f.teams, "teams", false, "ask how the teams fare against each other")
	flags.StringVar(&f.try, "try", "", "measure some values of one number, as `KEY=V1,V2,...`")
	flags.BoolVar(&f.suggest, "suggest", false, "search for the smallest changes that clear the flags, and write them to a new file")
	flags.StringVar(&f.suggestion, "suggestion", "", "the new `FILE` that --suggest writes (default: NAME-suggested.yaml beside the ruleset)")
	flags.Float64Var(&f.within, "within", 0, "play until a worth is known to within these `POINTS` of win rate (default 0.75; 1 with --try)")
	flags.BoolVar(&f.finetune, "finetune", false, "train pro briefly on the ruleset first; any training flag does that too in a question")
}

func (f *questionFlags) asked() bool {
	return f.card+f.player+f.team+f.try != "" || f.cards || f.teams || f.suggest
}

// check refuses flags that do not go together, or that have no usable value.
func (f *questionFlags) check(cmd *cobra.Command) error {
	if !cmd.Flags().Changed("team") {
		f.team = "" // Its variable is for play.
	}
	var named []string
	for _, name := range []string{"card", "player", "team", "try", "suggestion"} {
		value := cmd.Flag(name).Value.String()
		next, dashed := strings.CutPrefix(value, "--")
		if next, _, _ = strings.Cut(next, "="); cmd.Flags().Changed(name) && (strings.TrimSpace(value) == "" || dashed && cmd.Flag(next) != nil) {
			return badinput.Errorf("--%s has no value; give it one, or leave it out", name)
		}
		if value != "" && name != "suggestion" {
			named = append(named, "--"+name)
		}
	}
	switch subjects := slices.DeleteFunc(slices.Clone(named), func(name string) bool { return name == "--try" }); {
	case len(subjects) > 1:
		return badinput.Errorf("%s and %s are two questions; ask one at a time, or all with --cards --teams", subjects[0], subjects[1])
	case len(named) > 0 && (f.cards || f.teams):
		return badinput.Errorf("%s asks about one thing, and --cards and --teams about all; give one or the other", named[0])
	case f.try != "" && f.suggest:
		return badinput.Errorf("--try measures your values, and --suggest searches for its own; give one")
	case !f.suggest && cmd.Flags().Changed("suggestion"):
		return badinput.Errorf("--suggestion names the file of --suggest; add that flag")
	case given(cmd, "within") && !(f.within >= leastWithin && f.within <= mostWithin):
		return badinput.Errorf("--within is in points of win rate, from %v to %v; for one point write --within 1", leastWithin, mostWithin)
	}
	args, _ := cmd.Context().Value(argsKey{}).([]string)
	for _, name := range named {
		if uses := slices.DeleteFunc(slices.Clone(args), func(arg string) bool { return arg != name && !strings.HasPrefix(arg, name+"=") }); len(uses) > 1 {
			return badinput.Errorf("%s is given %d times; ask one question at a time", name, len(uses))
		}
	}
	return nil
}

// questions returns the one for each ruleset. Under --against, that ruleset may lack what is asked about.
func (f *questionFlags) questions(subjects []subject) (list []analysis.Question, err error) {
	for i, s := range subjects {
		q := analysis.Question{Worths: f.cards, Teams: f.teams, Suggest: f.suggest && i == 0}
		q.Subject, err = f.subjectIn(s.rules)
		switch {
		case err != nil && i > 0 && f.try == "":
			err = nil
		case err == nil && f.try != "":
			q.Try, err = f.values(s.rules, q.Subject)
		case f.suggest && q.Subject.Kind == "" && !f.cards && !f.teams:
			q.Worths, q.Teams = true, true
		}
		if err != nil && i > 0 {
			return nil, badinput.Errorf("under --against: %w", err)
		} else if err != nil {
			return nil, err
		}
		list = append(list, q)
	}
	return list, nil
}

func (f *questionFlags) subjectIn(r *rules.Ruleset) (analysis.Subject, error) {
	switch {
	case f.card != "":
		return analysis.FindCard(r, f.card)
	case f.player != "":
		return analysis.FindPlayer(r, f.player)
	case f.team != "":
		return analysis.FindTeam(r, f.team)
	}
	return analysis.Subject{}, nil
}

// values reads --try, and puts each value through the ruleset reader.
func (f *questionFlags) values(r *rules.Ruleset, near analysis.Subject) (list []tweak.Number, err error) {
	at := strings.LastIndex(f.try, "=")
	texts := strings.FieldsFunc(f.try[at+1:], func(r rune) bool { return r == ',' || r == ';' || r == ' ' })
	if at <= 0 || len(texts) == 0 {
		return nil, badinput.Errorf("--try %.100q needs a key and its values, such as --try \"Post Up.bonus=0,2,4\"", f.try)
	}
	if len(texts) > mostValues {
		return nil, badinput.Errorf("--try has %d values; give at most %d", len(texts), mostValues)
	}
	var path []string
	if near.Kind != "" {
		path = near.Path()
	}
	number, err := tweak.Find(r, strings.TrimSpace(f.try[:at]), path...)
	if err != nil {
		return nil, badinput.Errorf("--try: %w", err)
	}
	for _, text := range texts {
		value, err := strconv.ParseInt(strings.Replace(text, "−", "-", 1), 10, 32)
		if err != nil {
			return nil, badinput.Errorf("--try: %.40q is not a whole number of at most %d; list the values with commas, such as 0,2,4", text, math.MaxInt32)
		}
		if _, err := tweak.Apply(r, number.Set(int(value))); err != nil {
			return nil, badinput.Errorf("--try cannot set %d: %w", value, err)
		}
		list = append(list, number.Set(int(value)))
	}
	slices.SortFunc(list, func(a, b tweak.Number) int { return cmp.Compare(a.Value, b.Value) })
	return slices.CompactFunc(list, func(a, b tweak.Number) bool { return a.Value == b.Value }), nil
}
