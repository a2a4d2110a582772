package encoder

import (
	"fmt"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// designedFeatures lists what the flat observation adds for the parts of a ruleset that version 0 of its format lacks.
// The odds of the other features count modifiers in already.
func (e *Encoder) designedFeatures() (list []Feature) {
	r := e.rules
	if r.Switches.TimeoutBeforeFreeThrows {
		list = append(list, Feature{"free_throws", "Free Throws that wait for a Timeout / 2"})
	}
	if !r.Book.Used {
		return list
	}
	for _, side := range []string{"own", "rival"} {
		list = append(list, Feature{"reacting[" + side + "]", "1 if a reaction lies face down"},
			Feature{"running[" + side + "]", "4 x the guessed points of the modifiers and triggers that have been started"},
			Feature{"abilities[" + side + "]", "4 x the guessed points a Possession of the abilities in play"})
		for slot := range rules.OnCourt {
			list = append(list, Feature{fmt.Sprintf("statuses[%s][%d]", side, slot+1), "8 x the guessed points a Possession of the designer's Statuses on that slot"})
		}
	}
	return append(list, Feature{"reaction", "4 x the guessed points of the viewer's face-down reaction"})
}

// designed fills those features, which have been cleared.
func (e *Encoder) designed(v *game.View, into []float32) {
	r := e.scout.Rules(v)
	if r.Switches.TimeoutBeforeFreeThrows {
		into[0], into = halves[v.FreeThrows], into[1:]
	}
	if !r.Book.Used {
		return
	}
	for side := range 2 {
		seat := v.Seat ^ side
		into[0], into[1], into[2] = flag(v.Teams[seat].Reacting), bounded(4*v.RunningWorth(r, seat)), bounded(4*v.StandingWorth(r, seat))
		for slot := range rules.OnCourt {
			if own := v.Statuses(seat, slot) &^ uint32(statusSets-1); own != 0 {
				into[3+slot] = bounded(8 * r.Book.WorthOf(own))
			}
		}
		into = into[3+rules.OnCourt:]
	}
	into[0] = reactionWorth(v, r)
}

func reactionWorth(v *game.View, r *rules.Ruleset) float32 {
	if v.Reaction.Card == 0 {
		return 0
	}
	return bounded(4 * r.Cards[v.Reaction.Card].Mode(v.Reaction.Mode).Script.Worth)
}
