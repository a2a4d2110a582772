package table

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/block"
	"github.com/halfcourt-rl/halfcourt/internal/explain"
)

// Verdict sums up one seat's game.
type Verdict struct {
	// Summary sets the choices against the luck.
	Summary string `json:"summary"`
	// Choices is the points given up by all departures from the coach's play, and ChoicesMargin half the width of their 95% interval.
	Choices       float64 `json:"choices"`
	ChoicesMargin float64 `json:"choices_margin"`
	Luck          Luck    `json:"luck"`
	// Habits holds up to two kinds of decision to work on, the costlier first.
	Habits []Habit `json:"habits"`
}

// Luck is what the shots and Free Throws of both teams gave a seat beyond their odds.
type Luck struct {
	Points float64 `json:"points"`
	Text   string  `json:"text"`
	// Moments holds up to three shots that went most against their odds.
	Moments []Swing `json:"moments"`
}

// Swing is one shot's luck. Frame is the decision that led to it.
type Swing struct {
	Frame  int     `json:"frame"`
	Points float64 `json:"points"`
	Text   string  `json:"text"`
}

// Habit is a kind of decision that cost points again and again.
type Habit struct {
	Name   string  `json:"name"`
	Text   string  `json:"text"`
	Points float64 `json:"points"`
	// Frames holds the costliest examples.
	Frames []int `json:"frames"`
}

const (
	mostSwings, mostHabits, habitExamples = 3, 2, 3
	// A habit shows in habitTimes decisions or more, which cost habitPoints together.
	habitTimes, habitPoints = 2, 0.5
)

// loss sums the first measurements of some decisions. However often a Timeout was due, only so many could be called.
func loss(decisions []*decision) (points, noise float64) {
	variance, timeoutsDue := 0.0, 0
	for _, d := range decisions {
		timeoutsDue += oneIf(d.lesson() == useTimeouts)
	}
	for _, d := range decisions {
		weight := 1.0
		if d.lesson() == useTimeouts {
			weight = min(1, float64(d.view.Rules.Core.Timeouts)/float64(timeoutsDue))
		}
		points, variance = points+weight*d.first.points.mean(), variance+weight*weight*d.first.points.variance()
	}
	return points, margin(variance)
}

// verdictOn takes the game's events, a list for each Frame.
func verdictOn(r *rules.Ruleset, voice explain.Voice, seat int, decisions []*decision, events [][]game.Event) *Verdict {
	decisions = slices.DeleteFunc(slices.Clone(decisions), (*decision).closing)
	points, noise := loss(decisions)
	v := &Verdict{Choices: rounded(points), ChoicesMargin: rounded(noise), Luck: luckOf(r, voice, seat, events), Habits: habitsOf(decisions)}
	choices := fmt.Sprintf("%s choices cost about %s against the coach's", voice.Whose(seat), wholePoints(points))
	if points <= max(noise, 0.5) {
		choices = voice.Whose(seat) + " choices were as good as the coach's, as far as it can measure"
	}
	dice := fmt.Sprintf("luck in shooting %s %s about %s", [2]string{"cost", "gave"}[oneIf(v.Luck.Points > 0)], voice.Who(seat), wholePoints(v.Luck.Points))
	if math.Abs(v.Luck.Points) < 1 {
		dice = "luck in shooting was even"
	}
	v.Summary = sentences(block.Sentence(choices), block.Sentence(dice))
	return v
}

func wholePoints(points float64) string {
	return block.Amount(int(math.Round(math.Abs(points))), "point")
}

func luckOf(r *rules.Ruleset, voice explain.Voice, seat int, events [][]game.Event) Luck {
	var scored, due [2]float64
	swings := []Swing{}
	for frame := range events {
		for _, e := range events[frame] {
			if e.Kind != game.EventShot && e.Kind != game.EventFreeThrow {
				continue
			}
			made, worth := float64(e.Value)*float64(oneIf(e.Succeeded())), float64(e.Value)*chanceOf(&e)
			if scored[e.Seat], due[e.Seat] = scored[e.Seat]+made, due[e.Seat]+worth; e.Kind == game.EventShot && math.Abs(made-worth) > 1 {
				text := fmt.Sprintf("%s %s a shot for %d that goes in %s of the time", nameOf(r, voice, int(e.Seat), e.Player), [2]string{"missed", "made"}[oneIf(made > 0)], e.Value, percent(chanceOf(&e)))
				swings = append(swings, Swing{frame - 1, rounded((made - worth) * signOf(int(e.Seat) == seat)), block.Sentence(text)})
			}
		}
	}
	slices.SortStableFunc(swings, func(a, b Swing) int { return cmp.Compare(math.Abs(b.Points), math.Abs(a.Points)) })
	side := func(seat int) string {
		return block.Sentence(fmt.Sprintf("%s scored %.0f on shots worth %.1f by their odds", voice.Who(seat), scored[seat], due[seat]))
	}
	return Luck{rounded(scored[seat] - due[seat] - scored[1-seat] + due[1-seat]), sentences(side(seat), side(1-seat)), swings[:min(len(swings), mostSwings)]}
}

func habitsOf(decisions []*decision) []Habit {
	groups, habits := map[lesson][]*decision{}, []Habit{}
	for _, d := range decisions {
		groups[d.lesson()] = append(groups[d.lesson()], d)
	}
	for kind, group := range groups {
		points, noise := loss(group)
		if len(group) < habitTimes || points < max(noise, habitPoints) {
			continue
		}
		habit := Habit{Name: kind.name, Points: rounded(points), Text: fmt.Sprintf("%s It came up %d times, and cost about %s.", kind.advice, len(group), wholePoints(points))}
		slices.SortStableFunc(group, func(a, b *decision) int { return cmp.Compare(b.rough.points.mean(), a.rough.points.mean()) })
		for _, d := range group[:min(len(group), habitExamples)] {
			habit.Frames = append(habit.Frames, d.frame)
		}
		habits = append(habits, habit)
	}
	slices.SortFunc(habits, func(a, b Habit) int { return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(a.Text, b.Text)) })
	return habits[:min(len(habits), mostHabits)]
}
