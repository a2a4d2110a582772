package rules

import (
	"slices"
	"strings"
)

func (c compiler) checkNeeds(s scope, card *Card) error {
	needs := card.Needs
	if needs.MaxDistance != 0 && needs.MinDistance > needs.MaxDistance {
		return c.doc.Errorf(under(s.keyPath, "needs"), "min_distance %d is above max_distance %d; swap them, or remove one", needs.MinDistance, needs.MaxDistance)
	}
	for _, need := range []struct {
		key    string
		asked  bool
		target Target
	}{
		{"teammate_min_distance", needs.TeammateMinDistance != 0, TargetTeammate},
		{"teammate_reaches_rim", needs.TeammateReachesRim, TargetTeammate},
		{"defender_within", needs.DefenderWithin != 0, TargetDefender},
		{"defender_off_ball", needs.DefenderOffBall, TargetDefender},
		{"or_beaten_defender", needs.OrBeatenDefender, TargetDefender},
	} {
		if need.asked && card.Target != need.target && card.Second != need.target {
			return c.doc.Errorf(under(s.keyPath, "needs", need.key), "no effect of this Action is aimed at a %s; remove the need, or set it to null", targetWords[need.target])
		}
	}
	return c.checkIdleNeeds(s, card)
}

var opposites = map[string]string{
	"guarded": "not: {guarded: true}", "teammate_reaches_rim": "a distance, as in {who: teammate, min_distance: 5}", "defender_off_ball": "defender_within: 1",
}

// checkIdleNeeds looks for needs that are written as if they asked for something, and ask for nothing.
// A false that lifts an inherited need, and a distance of 0, have a use, so they only draw a warning.
func (c compiler) checkIdleNeeds(s scope, card *Card) error {
	needs := card.Needs
	for _, need := range []struct {
		key          string
		idle, isFlag bool
	}{
		{"guarded", !needs.Guarded, true},
		{"teammate_reaches_rim", !needs.TeammateReachesRim, true},
		{"defender_off_ball", !needs.DefenderOffBall, true},
		{"max_distance", needs.MaxDistance == 0, false},
		{"defender_within", needs.DefenderWithin == 0, false},
	} {
		switch keyPath := under(s.keyPath, "needs", need.key); {
		case !need.idle || c.doc.Mentions(keyPath...) == 0:
		case slices.Index(needKeys, need.key) < aboutTheBall && c.doc.Mentions(under(s.keyPath, "needs", "who")...) > 0:
		case need.isFlag && c.doc.Mentions(keyPath...) == 1:
			return c.doc.Errorf(keyPath, "false does not ask for the opposite here; remove it, or write %s", opposites[need.key])
		default:
			c.rules.remarks = append(c.rules.remarks, strings.Join(keyPath, ".")+" asks for nothing, so the need is lifted; write null to say so")
		}
	}
	return nil
}
