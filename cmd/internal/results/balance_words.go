package results

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/analysis"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/report"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/tweak"
	"github.com/halfcourt-rl/halfcourt/eval/stats"
	"github.com/halfcourt-rl/halfcourt/internal/block"
)

// This file puts the findings of balance into sentences.

var verdictWords = map[analysis.Verdict]string{
	analysis.Fair: "fair", analysis.TooStrong: "too strong", analysis.TooWeak: "too weak", analysis.Unclear: "not settled",
	analysis.Pointless: "pointless", analysis.Dead: "dead", analysis.Unused: "unused by this coach",
}

func verdictBlock(w *analysis.Worth) report.Block {
	if w.Verdict.IsFault() {
		return report.Warning(verdictSentence(w))
	}
	return report.Paragraph(verdictSentence(w))
}

func verdictSentence(w *analysis.Worth) string {
	name, worth := w.String(), analysis.Points(w.Estimate())
	if w.Kind == analysis.Ability || w.Kind == analysis.TeamAbility {
		name = "The ability of " + w.Name
	}
	evidence := "it is worth " + worth
	switch w.Kind {
	case analysis.Card:
		evidence = fmt.Sprintf("a side with %s in place of average cards gains %s", copiesText(w), worth)
	case analysis.Player:
		evidence = "a side with this player in place of an average one gains " + worth
	case analysis.Team:
		evidence = fmt.Sprintf("it scores %s against the other teams", Percent.Estimate(scoreOf(w.Gain)))
	}
	switch w.Verdict {
	case analysis.Unjudged:
		return fmt.Sprintf("%s is worth %s over an average player, and is not flagged, since no rating stands out.", name, worth)
	case analysis.Unclear:
		if w.Interval[0] < 0 && w.Interval[1] > 0 {
			return fmt.Sprintf("%s is not settled by so few games: %s.", name, evidence)
		}
		return fmt.Sprintf("%s is not flagged, but may be too %s: %s; a smaller --within would tell more.", name, map[bool]string{true: "strong", false: "weak"}[w.Value > 0], evidence)
	case analysis.Pointless:
		return fmt.Sprintf("%s is pointless, since %s: %s.", name, w.Outdone.Reason("it"), evidence)
	case analysis.Dead, analysis.Unused:
		return fmt.Sprintf("%s is %s (%s): %s.", name, verdictWords[w.Verdict], w.DisuseReason(), evidence)
	}
	return fmt.Sprintf("%s is %s: %s.", name, verdictWords[w.Verdict], evidence)
}

func scoreOf(g analysis.Gain) stats.Estimate {
	return stats.Estimate{Value: 0.5 + g.Value, Low: 0.5 + g.Interval[0], High: 0.5 + g.Interval[1]}
}

func copiesText(w *analysis.Worth) string {
	switch {
	case len(w.Teams) == 0:
		return fmt.Sprintf("%g copies (no deck has it yet)", w.Copies)
	case w.Copies == 1:
		return "its one copy"
	case w.Copies == math.Round(w.Copies):
		return fmt.Sprintf("its %g copies", w.Copies)
	}
	return fmt.Sprintf("its copies (%.1f a deck)", w.Copies)
}

// whereItEarns names the situations that bring the most of a card's gain, and the part of the box score that moves most.
func whereItEarns(a *analysis.Answer) []report.Block {
	var parts []string
	if len(a.Situations) > 0 {
		all := a.Situations[0].Points
		parts = append(parts, fmt.Sprintf("A play of it gains %s points over the coach's next choice.", signedPoints.Estimate(all.Estimate)))
		best := slices.DeleteFunc(slices.Clone(a.Situations[1:]), func(s analysis.Situation) bool {
			return s.Points.Low <= max(0, all.Value)
		})
		slices.SortStableFunc(best, func(x, y analysis.Situation) int {
			return cmp.Compare(y.Share.Value*(y.Points.Value-all.Value), x.Share.Value*(x.Points.Value-all.Value))
		})
		var places []string
		for _, s := range best[:min(2, len(best))] {
			places = append(places, fmt.Sprintf("%s (%s, in %.0f%% of its plays)", s.Label, signedPoints.Number(s.Points.Value), 100*s.Share.Value))
		}
		if places != nil {
			parts = append(parts, "It earns most "+block.Join(places, "and")+".")
		} else {
			parts = append(parts, "No situation stands out.")
		}
	}
	edge := slices.MaxFunc(a.Edges, func(x, y analysis.Row) int { return cmp.Compare(math.Abs(x.Value), math.Abs(y.Value)) })
	if edge.Known() && (edge.Low > 0 || edge.High < 0) {
		parts = append(parts, fmt.Sprintf("In the box score it shows most as %s %s a game.", signedPoints.Number(edge.Value), edge.Label))
	}
	if parts == nil {
		return nil
	}
	return []report.Block{report.Paragraph(strings.Join(parts, " "))}
}

func curveSentence(c *analysis.Curve) string {
	groups, order := map[string][]string{}, []string{}
	for _, point := range c.Points {
		said := "no basketball figure is surely outside its house range"
		if point.Worth != nil {
			said = fmt.Sprintf("it is %s", cmp.Or(verdictWords[point.Verdict], "worth "+winPoints.Number(point.Worth.Value).String()))
		} else if outside := outsideNames(point.Figures); outside != nil {
			said = block.Join(outside, "and")
		}
		if groups[said] == nil {
			order = append(order, said)
		}
		groups[said] = append(groups[said], strconv.Itoa(point.Value))
	}
	for i, said := range order {
		order[i] = fmt.Sprintf("at %s %s", block.Join(groups[said], "and"), said)
	}
	if c.Subject == nil {
		return fmt.Sprintf("Both sides play by %s (now %d), so it wins neither any games, but changes the game: %s. To see what it does to a worth, add --card, --player or --team.",
			c.Key, c.Present, strings.Join(order, "; "))
	}
	return fmt.Sprintf("%s, by %s (now %d): %s.", c.Subject, c.Key, c.Present, strings.Join(order, "; "))
}

func outsideNames(figures []analysis.Figure) (names []string) {
	for _, figure := range figures {
		if side := figure.Outside(); side != "" {
			names = append(names, fmt.Sprintf("%q is too %s", figure.Name, side))
		}
	}
	return names
}

// SuggestionSentence says what to change, and what came of that.
func SuggestionSentence(s analysis.Suggestion) string {
	if s.After == nil {
		return fmt.Sprintf("No change to the numbers of %s was found to clear its flag. Change what it does, or take it out.", s.Subject)
	}
	after := "it is worth " + analysis.Points(s.After.Estimate())
	if s.Kind == analysis.Team {
		after = "it scores " + Percent.Estimate(scoreOf(s.After.Gain)).String()
	}
	if len(s.Changes) == 0 {
		return fmt.Sprintf("That clears the flag of %s too: on fresh deals %s.", s.Subject, after)
	}
	var changes []string
	for _, c := range s.Changes {
		changes = append(changes, fmt.Sprintf("%s from %d to %d", c.Key, c.From, c.To))
	}
	return fmt.Sprintf("Suggestion for %s: change %s. On fresh deals %s, which clears the flag.", s.Subject, block.Join(changes, "and"), after)
}

// A list in a sentence names this many, and counts the rest.
const mostListed = 5

func listed(items []string) string {
	if len(items) > mostListed {
		items = append(items[:mostListed-1:mostListed-1], fmt.Sprintf("%d more", len(items)-mostListed+1))
	}
	return strings.Join(items, "; ")
}

// whatChanged says in a few lines how the first ruleset differs from the second, and what that does. figures is theirs, or nil.
func whatChanged(replies []*analysis.Reply, figures [][]analysis.Figure) (blocks []report.Block) {
	if len(replies) < 2 {
		return nil
	}
	now, was := replies[0], replies[1]
	say := func(format string, args ...any) {
		blocks = append(blocks, report.Paragraph(fmt.Sprintf(format, args...)))
	}
	var edits []string
	for _, d := range tweak.Differences(was.Rules, now.Rules) {
		edits = append(edits, d.String())
	}
	say("What changed from %s: %s.", was.Rules.Name, cmp.Or(listed(edits), "nothing that bears on play"))
	if now.Curve != nil {
		say("Before the change: %s", curveSentence(was.Curve))
		return blocks
	}
	moves := worthMoves(now, was)
	if figures == nil && now.Teams != nil && was.Teams != nil {
		figures = [][]analysis.Figure{now.Teams.Figures, was.Teams.Figures}
	}
	if figures != nil {
		for i, figure := range figures[0] {
			if old := figures[1][i]; figure.NBA != 0 && figure.Known() && old.Known() && analysis.Differ(figure.Estimate, old.Estimate, len(figures[0])) {
				moves = append(moves, fmt.Sprintf("%s went from %s to %s", figure.Name, figureFormat(figure).Number(old.Value), figureFormat(figure).Number(figure.Value)))
			}
		}
	}
	say("What it did: %s.", cmp.Or(listed(moves), "nothing moved by more than luck would"))
	if raised, cleared := flagsOnlyIn(now, was), flagsOnlyIn(was, now); raised != nil || cleared != nil {
		say("Flags raised: %s. Flags cleared: %s.", cmp.Or(listed(raised), "none"), cmp.Or(listed(cleared), "none"))
	}
	return blocks
}

// worthMoves lists what is new, and what has surely moved. The one Subject of an Answer is always listed.
func worthMoves(now, was *analysis.Reply) (moves []string) {
	all, before := now.AllWorths(), was.AllWorths()
	for _, w := range all {
		at := slices.IndexFunc(before, func(old *analysis.Worth) bool { return old.Subject == w.Subject })
		if at < 0 {
			moves = slices.Insert(moves, 0, fmt.Sprintf("%s is new, and worth %s", w.Subject, analysis.Points(w.Estimate())))
		} else if old := before[at]; now.Answer != nil || analysis.Differ(w.Estimate(), old.Estimate(), len(all)) {
			moves = append(moves, fmt.Sprintf("the worth of %s went from %+.1f to %+.1f, by %s", w.Subject, 100*old.Value, 100*w.Value, analysis.Points(analysis.Gap(w.Estimate(), old.Estimate()))))
		}
	}
	return moves
}

func flagsOnlyIn(one, other *analysis.Reply) (names []string) {
	for _, flag := range one.Flags {
		if !slices.ContainsFunc(other.Flags, func(f analysis.Flag) bool { return f.Kind == flag.Kind && f.Subject == flag.Subject }) {
			names = append(names, fmt.Sprintf("%s (%s)", flag.Subject, strings.ReplaceAll(string(flag.Kind), "_", " ")))
		}
	}
	return names
}
