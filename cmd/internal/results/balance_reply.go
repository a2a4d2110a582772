package results

import (
	"fmt"
	"slices"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/analysis"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/report"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/tweak"
)

// Replies is the answer to a designer's question, for one ruleset or for two to compare.
type Replies struct {
	Replies []*analysis.Reply
	// Suggested is the file that holds the suggestions, if one was written.
	Suggested string
}

func (r Replies) names() []string {
	if len(r.Replies) == 1 {
		return []string{""}
	}
	return namesOf(r.Replies[0].Rules, r.Replies[1].Rules)
}

// Page puts the verdict first, and then the evidence.
func (r Replies) Page(provenance report.Provenance) report.Page {
	first := r.Replies[0]
	title := "Balance of " + first.Rules.Name
	if first.Answer != nil {
		title = fmt.Sprintf("%s in %s", first.Name, first.Rules.Name)
	}
	if len(r.Replies) > 1 {
		title += " against " + r.Replies[1].Rules.Name
	}
	sections := []report.Section{{Blocks: slices.Concat(r.verdict(), whatChanged(r.Replies, nil), r.suggestions(), r.method())}}
	if first.Answer != nil {
		sections = append(sections, r.answerSections()...)
	}
	if first.Curve != nil {
		sections = append(sections, r.curveSections()...)
	}
	sections = append(sections, surveySections(r.names(), r.Replies)...)
	for i, reply := range r.Replies {
		if t := reply.Teams; t != nil {
			sections = append(sections, report.Section{Heading: columnName("Across the teams", r.names()[i]), Blocks: []report.Block{
				compareTable("What the coach chooses", "Scheme", compareColumn{"possessions", Percent, newComparison([]string{""}, schemeShares(t.Offenses, t.Defenses))}),
				houseTable([]string{"all teams"}, t.Figures),
			}})
		}
	}
	return report.Page{Title: title, Provenance: provenance, Sections: sections}
}

// JSON returns the object that --json prints.
func (r Replies) JSON(provenance report.Provenance) any {
	type reply struct {
		originJSON
		*analysis.Reply
		Suggested   string             `json:"suggested_file,omitempty"`
		Differences []tweak.Difference `json:"differences,omitzero"`
		Against     *reply             `json:"against,omitempty"`
	}
	first := reply{originJSON: originOf(provenance), Reply: r.Replies[0], Suggested: r.Suggested}
	if len(r.Replies) > 1 {
		other := r.Replies[1]
		provenance.Ruleset, provenance.Fingerprint = other.Rules.Name, other.Rules.Fingerprint()
		first.Differences, first.Against = tweak.Differences(other.Rules, first.Rules), &reply{originJSON: originOf(provenance), Reply: other}
	}
	return first
}

// CSV has a row for each value that was tried, or else for each worth and matchup.
func (r Replies) CSV() []byte {
	if r.Replies[0].Curve != nil {
		return r.curveCSV()
	}
	return worthCSV(r.names(), r.Replies)
}

func (r Replies) verdict() (blocks []report.Block) {
	switch first := r.Replies[0]; {
	case first.Answer != nil:
		if blocks = append(blocks, verdictBlock(first.Worth)); first.Ability != nil {
			blocks = append(blocks, verdictBlock(first.Ability))
		}
		return append(blocks, whereItEarns(first.Answer)...)
	case first.Curve != nil:
		return []report.Block{report.Paragraph(curveSentence(first.Curve))}
	case first.Worths == nil && first.Teams == nil:
		return []report.Block{report.Paragraph("There is nothing to compare: the teams are alike. For the worth of the cards, give --cards.")}
	case len(first.Flags) == 0:
		blocks = append(blocks, report.Paragraph("Nothing is flagged."))
	}
	return append(blocks, findingBlocks(r.Replies[0].Findings)...)
}

func findingBlocks(f analysis.Findings) (blocks []report.Block) {
	for _, flag := range f.Flags {
		blocks = append(blocks, report.Warning(flag.Message))
	}
	for _, note := range f.Notes {
		blocks = append(blocks, report.Paragraph(note.Message))
	}
	return blocks
}

func (r Replies) method() (blocks []report.Block) {
	first, games := r.Replies[0], 0
	for _, reply := range r.Replies {
		games += reply.GamesPlayed
	}
	text := fmt.Sprintf("The coach is %s, in %d games. Intervals are 95%%.", first.Coach, games)
	if first.Training == nil {
		text += " It was not trained for this question; --finetune does that first."
	} else {
		blocks = TrainingNotes("coach", *first.Training)
	}
	return append(blocks, report.Paragraph(text))
}

func (r Replies) suggestions() (blocks []report.Block) {
	first := r.Replies[0]
	if first.Suggestions != nil && len(first.Suggestions) == 0 {
		return []report.Block{report.Paragraph("No card, player or team is flagged, so there is nothing to suggest.")}
	}
	for _, s := range first.Suggestions {
		blocks = append(blocks, report.Paragraph(SuggestionSentence(s)))
	}
	if r.Suggested != "" {
		blocks = append(blocks, report.Paragraph(fmt.Sprintf("The changed ruleset is in %s, which extends yours. A change can shift other worths, so ask again with --rules set to it.", r.Suggested)))
	}
	if len(first.Suggestions) == analysis.MostSuggestions {
		blocks = append(blocks, report.Paragraph(fmt.Sprintf("One search takes on at most %d flags.", analysis.MostSuggestions)))
	}
	return blocks
}
