package rulegen

import (
	"fmt"

	"github.com/halfcourt-rl/halfcourt/env/rules"
)

var switches = []string{
	"basket_is_dead_ball", "violation_is_dead_ball", "period_start_is_dead_ball", "offensive_foul_is_dead_ball", "common_foul_is_dead_ball",
	"fouls_reset_each_period", "timeout_rearranges", "offense_first_after_break", "timeout_before_free_throws", "repeated_timeouts",
	"timeout_renews_upkeep", "free_throw_rebounds_as_usual", "only_clock_ends_break", "bonus_counts_defense_only", "timeout_keeps_read",
}

// numbers writes the clocks, the switches and the numbers of the rolls.
func (g *generator) numbers() []string {
	s := rules.Standard()
	var flags keys
	for _, name := range switches {
		flags.setIf(g.chance(g.spread+10), name, g.chance(60))
	}
	shots, easier := s.Shots, g.near(0, 2, -2)
	for band := range rules.ShotDistances {
		own := g.near(0, 1, -1)
		shots.Open[band] += easier + own
		shots.Contested[band] = max(shots.Open[band], g.near(shots.Contested[band], 2, 0)+easier+own)
		shots.FoulUpTo[band] = g.near(shots.FoulUpTo[band], 1, 0)
	}
	if g.chance(g.spread / 4) {
		shots.Points = pick(g, [...]int{2, 2, 2, 3, 3, 3, 3}, [...]int{2, 2, 2, 2, 2, 3, 3}, [...]int{2, 2, 2, 2, 3, 4, 4}, [...]int{1, 1, 1, 1, 2, 2, 2})
	}
	r, t := &s.Rolls, &s.Statuses
	return []string{
		fmt.Sprintf("core: {shot_clock: %d, timeouts: %d, hand_size: %d, bonus_fouls: %d}", g.near(9, 5, 4)-g.near(1, 1, 1), g.near(3, 3, 0), g.near(8, 4, 3), g.near(5, 3, 1)),
		fmt.Sprintf("periods: {count: %d, seconds: %d}", g.near(4, 2, 2), g.near(48, 24, 24)),
		flags.section("switches"),
		fmt.Sprintf("shots: {points: %s, open: %s, contested: %s, foul_up_to: %s, finishing_up_to: %d, read_range: %d}",
			list(shots.Points[:]...), list(shots.Open[:]...), list(shots.Contested[:]...), list(shots.FoulUpTo[:]...), g.near(1, 1, 1), g.near(2, 1, 1)),
		"rolls:",
		fmt.Sprintf("  pass: {number: %d, free_distance: %d, guarded: %d, guarded_at_rim: %d, steal_up_to: %d}",
			g.near(r.Pass.Number, 2, 0), g.near(r.Pass.FreeDistance, 1, 0), g.near(r.Pass.Guarded, 2, 0), g.near(r.Pass.GuardedAtRim, 3, 0), g.near(r.Pass.StealUpTo, 6, 0)),
		fmt.Sprintf("  drive: {number: %d, foul_up_to: %d, steal_margin: %d}", g.near(r.Drive.Number, 4, 0), g.near(r.Drive.FoulUpTo, 2, 0), g.near(r.Drive.StealMargin, 3, 0)),
		fmt.Sprintf("  screen: {number: %d}\n  fake: {number: %d}", g.near(r.Screen.Number-2, 5, 0)+2, g.near(r.Fake.Number, 5, 0)),
		fmt.Sprintf("  steal: {number: %d, foul_up_to: %d}", g.near(r.Steal.Number, 3, 0), g.near(r.Steal.FoulUpTo, 3, 0)),
		fmt.Sprintf("  rebound: {out_up_to: %d, per_hex: %d, defense_bonus: %d}", g.near(r.Rebound.OutUpTo, 3, 0), g.near(r.Rebound.PerHex, 1, 0), g.near(r.Rebound.DefenseBonus, 4, 0)),
		fmt.Sprintf("  stamina: {effort: %d, fast_break: %d}", g.near(r.Stamina.Effort, 5, 0), g.near(r.Stamina.FastBreak, 7, 0)),
		fmt.Sprintf("  run: {break_factor: %d, help: %d}", g.near(r.Run.BreakFactor, 1, 1), g.near(r.Run.Help, 1, 1)),
		fmt.Sprintf("statuses: {tired_penalty: %d, cold_penalty: %d, cold_up_to: %d, hot_bonus: %d, hot_from: %d, rhythm_bonus: %d, set_strength: %d}",
			g.near(t.TiredPenalty, 2, 0), g.near(t.ColdPenalty, 2, 0), g.near(t.ColdUpTo, 2, 0), g.near(t.HotBonus, 2, 0), g.near(t.HotFrom, 2, 0), g.near(t.RhythmBonus, 2, 0), g.near(t.SetStrength, 2, 0)),
	}
}
