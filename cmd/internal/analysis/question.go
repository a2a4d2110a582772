package analysis

import (
	"context"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/tweak"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// Question is what a designer wants to know of a ruleset.
type Question struct {
	// Subject, if it has a Kind, is the one thing that is asked about.
	Subject Subject
	// Try holds one number at several values.
	Try []tweak.Number
	// Worths and Teams ask for the two parts of a Survey.
	Worths, Teams bool
	// Suggest asks for changes that clear the flags.
	Suggest bool
}

// Reply holds what was asked for.
type Reply struct {
	Rules *rules.Ruleset `json:"-"`
	Coach string         `json:"coach"`
	// Training is nil unless the coach was fine-tuned.
	*Training
	*Answer
	Survey
	Curve *Curve `json:"try,omitempty"`
	Findings
	// Suggestions is nil unless they were asked for. Each builds on those before it.
	Suggestions []Suggestion `json:"suggestions,omitzero"`
	GamesPlayed int          `json:"games_played"`
}

// Ask plays until it can answer.
func (q Inquiry) Ask(ctx context.Context, question Question) (*Reply, error) {
	coach, err := q.Coach(q.Rules)
	reply := &Reply{Rules: q.Rules, Coach: coach.Name, Findings: noFindings()}
	q.played = &reply.GamesPlayed
	switch {
	case err != nil:
	case question.Try != nil:
		reply.Curve, err = q.try(ctx, question.Subject, question.Try)
	case question.Subject.Kind != "":
		if reply.Answer, err = q.answer(ctx, question.Subject); err == nil {
			reply.report(reply.Worth, reply.Ability)
		}
	}
	if err == nil && question.Worths {
		err = q.surveyWorths(ctx, reply)
	}
	if err == nil && question.Teams {
		err = q.surveyTeams(ctx, reply)
	}
	if err == nil && question.Suggest {
		reply.Suggestions, err = q.suggest(ctx, reply.faults())
	}
	return reply, err
}

// AllWorths lists all that was measured in wins, with the teams last. A team's worth is its score less a half.
func (r *Reply) AllWorths() (list []*Worth) {
	if r.Answer != nil {
		if list = append(list, r.Worth); r.Ability != nil {
			list = append(list, r.Ability)
		}
	}
	list = append(list, r.Worths...)
	if r.Teams != nil {
		for _, team := range r.Teams.Standings {
			list = append(list, &Worth{Subject: Subject{Team, team.Name}, Gain: gainOf(shift(team.Score, -0.5)), Verdict: team.Verdict, Games: team.Games})
		}
	}
	return list
}

func (r *Reply) faults() (list []*Worth) {
	for _, w := range r.AllWorths() {
		if w.Verdict.IsFault() {
			list = append(list, w)
		}
	}
	return list
}
