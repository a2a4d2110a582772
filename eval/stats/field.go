package stats

import (
	"cmp"
	"fmt"
	"slices"
)

const mostCircles = 10

// Matchup holds the results of bot A against bot B, from A's side. Bots are numbered from 0.
// A list may name the same two bots more than once, in either order: the results add up.
type Matchup struct {
	A, B  int
	Pairs Pairs
}

// Circles finds bots that beat each other in a circle, which no single rating can describe. In each
// circle every bot beats the next, and the last beats the first. Every such win is significant at
// 95% after Holm's correction for the number of matchups, so luck in a large field makes no circles.
//
// The result holds the shortest circle through each bot that is in one, without repeats, starting
// from its lowest number. The shortest come first, and there are at most 10.
func Circles(results []Matchup) [][]int {
	beats := significantWins(merge(results))
	var circles [][]int
	for bot := range beats {
		if circle := shortestCircle(bot, beats); circle != nil {
			first := slices.Index(circle, slices.Min(circle))
			circles = append(circles, slices.Concat(circle[first:], circle[:first]))
		}
	}
	slices.SortFunc(circles, func(a, b []int) int { return cmp.Or(len(a)-len(b), slices.Compare(a, b)) })
	circles = slices.CompactFunc(circles, slices.Equal)
	return circles[:min(len(circles), mostCircles)]
}

// significantWins lists, for each bot, those that it beats beyond doubt.
func significantWins(matchups []Matchup) map[int][]int {
	type win struct {
		winner, loser int
		doubt         float64
	}
	wins := make([]win, len(matchups))
	for i, m := range matchups {
		if superiority := m.Pairs.Superiority(); superiority >= 0.5 {
			wins[i] = win{m.A, m.B, 1 - superiority}
		} else {
			wins[i] = win{m.B, m.A, superiority}
		}
	}
	slices.SortStableFunc(wins, func(a, b win) int { return cmp.Compare(a.doubt, b.doubt) })
	beats := map[int][]int{}
	for i, w := range wins {
		if w.doubt > tail/float64(len(wins)-i) {
			break
		}
		beats[w.winner] = append(beats[w.winner], w.loser)
	}
	return beats
}

func shortestCircle(start int, beats map[int][]int) []int {
	order, from := reach(start, beats)
	for _, last := range order {
		if slices.Contains(beats[last], start) {
			circle := []int{last}
			for bot := last; bot != start; bot = from[bot] {
				circle = append(circle, from[bot])
			}
			slices.Reverse(circle)
			return circle
		}
	}
	return nil
}

// reach searches breadth first. It returns the bots found, nearest first, and the bot before each.
func reach(start int, links map[int][]int) (order []int, from map[int]int) {
	order, from = []int{start}, map[int]int{start: start}
	for i := 0; i < len(order); i++ {
		for _, next := range links[order[i]] {
			if _, seen := from[next]; !seen {
				from[next] = order[i]
				order = append(order, next)
			}
		}
	}
	return order, from
}

// merge returns one matchup, with A < B, for each two different bots that have played, in order.
func merge(results []Matchup) []Matchup {
	var merged []Matchup
	places := map[[2]int]int{}
	for _, m := range results {
		if m.A == m.B || m.Pairs.Count() == 0 {
			continue
		}
		if m.A > m.B {
			m = Matchup{m.B, m.A, m.Pairs.Reversed()}
		}
		place, seen := places[[2]int{m.A, m.B}]
		if !seen {
			places[[2]int{m.A, m.B}] = len(merged)
			merged = append(merged, m)
			continue
		}
		for i, count := range m.Pairs {
			merged[place].Pairs[i] += count
		}
	}
	slices.SortFunc(merged, func(a, b Matchup) int { return cmp.Or(a.A-b.A, a.B-b.B) })
	return merged
}

// DisconnectedError is the error of [Ratings] when no chain of games links a bot to the anchor.
type DisconnectedError struct {
	// Bot is the lowest number of such a bot.
	Bot int
}

func (e DisconnectedError) Error() string {
	return fmt.Sprintf("bot %d cannot be rated, as no chain of games links it to the anchor: play it against a rated bot", e.Bot)
}

func checkField(bots int, results []Matchup, anchor int) error {
	if bots > mostBots {
		return fmt.Errorf("cannot rate %d bots: the limit is %d", bots, mostBots)
	}
	if anchor < 0 || anchor >= bots {
		return fmt.Errorf("the anchor %d is not one of the %d bots", anchor, bots)
	}
	rivals := map[int][]int{}
	for _, m := range results {
		if min(m.A, m.B) < 0 || max(m.A, m.B) >= bots {
			return fmt.Errorf("the matchup of %d and %d names a bot that is not one of the %d", m.A, m.B, bots)
		}
		if slices.Min(m.Pairs[:]) < 0 {
			return fmt.Errorf("the matchup of %d and %d has a negative count of pairs", m.A, m.B)
		}
		if m.Pairs.Count() > 0 {
			rivals[m.A], rivals[m.B] = append(rivals[m.A], m.B), append(rivals[m.B], m.A)
		}
	}
	_, linked := reach(anchor, rivals)
	for bot := range bots {
		if _, ok := linked[bot]; !ok {
			return DisconnectedError{bot}
		}
	}
	return nil
}
