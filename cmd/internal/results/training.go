package results

import (
	"fmt"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/analysis"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/report"
)

// TrainingNotes tells what a time limit has made of a bot's training.
func TrainingNotes(bot string, t analysis.Training) []report.Block {
	switch {
	case !t.Finished:
		return []report.Block{report.Warning(fmt.Sprintf("The %s is unfinished: time ran out at step %d, before the end of its schedules, "+
			"so it may be far weaker than one that was planned for as many steps.", bot, t.Steps))}
	case t.Fitted:
		return []report.Block{report.Paragraph(fmt.Sprintf("The schedules were fitted to the time. To get the same %s again, give --steps %d in place of the time.", bot, t.Steps))}
	}
	return nil
}
