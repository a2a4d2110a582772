package table

import (
	"fmt"

	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// Status is one of the four built-in Statuses, or one of the ruleset's own.
type Status struct {
	Name string `json:"name"`
	// Key is how a View writes it.
	Key  string `json:"key"`
	Text string `json:"text"`
	// Note is the designer's own text.
	Note string `json:"note,omitempty"`
}

func describeStatuses(r *rules.Ruleset) (list []Status) {
	n := &r.Statuses
	cold, hot := fmt.Sprintf("Comes with a miss on a natural %d or less. ", n.ColdUpTo), fmt.Sprintf("Comes with a make on a natural %d or more. ", n.HotFrom)
	if n.ColdUpTo < 1 {
		cold = ""
	}
	if n.HotFrom > faces {
		hot = ""
	}
	for _, builtIn := range []struct {
		status rules.Status
		text   string
	}{
		{rules.Tired, fmt.Sprintf("%+d on defense and on all rolls but stamina, and runs are %d shorter. Comes with a failed stamina roll. Ends at a Timeout.", -n.TiredPenalty, n.TiredRunPenalty)},
		{rules.Cold, fmt.Sprintf("%+d on shots. %sEnds on a make, or at a Timeout.", -n.ColdPenalty, cold)},
		{rules.Hot, fmt.Sprintf("%+d on shots. %sEnds on a miss.", n.HotBonus, hot)},
		{rules.Beaten, "This defender does not guard, step, Help, steal or foul. Comes with a lost drive, screen or fake, or a failed steal. Ends with the offense's next Action."},
	} {
		list = append(list, Status{Name: builtIn.status.Names()[0], Key: builtIn.status.Words()[0], Text: builtIn.text})
	}
	for _, own := range r.Book.Statuses {
		list = append(list, Status{own.Name, own.Name, own.Text(), own.Note})
	}
	return list
}
