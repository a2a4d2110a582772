package analysis

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/tweak"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// Curve is what some values of one number do.
type Curve struct {
	Key string `json:"key"`
	// Present is the value in the designer's file.
	Present int `json:"present"`
	// Subject is nil for a rule that both sides play by, unless one was asked about.
	Subject *Subject `json:"subject,omitempty"`
	Points  []Tried  `json:"values"`
}

// Tried is one value of a Curve. It has a Worth if the Curve has a Subject.
type Tried struct {
	Value int `json:"value"`
	*Worth
	Figures []Figure `json:"figures"`
}

const (
	// Neighbouring values bear each other out, so each is measured less finely than a lone worth.
	curveWithin = 0.01
	// figureGames gives the basketball figures to about half a point.
	figureGames = 600
)

// changed returns the inquiry under a ruleset with some other numbers.
func (q Inquiry) changed(changes ...tweak.Number) (_ Inquiry, err error) {
	var parts []string
	for _, change := range changes {
		parts = append(parts, fmt.Sprintf("%s=%d", change.ShortKey(), change.Value))
	}
	if q.variant = " with " + strings.Join(parts, ", "); len(parts) > 2 {
		q.variant = fmt.Sprintf(" with %d changes", len(parts))
	}
	q.Rules, err = tweak.Apply(q.Rules, changes...)
	return q, err
}

// try plays all values on the same deals.
func (q Inquiry) try(ctx context.Context, s Subject, values []tweak.Number) (*Curve, error) {
	present, err := tweak.Find(q.Rules, values[0].Key())
	if err != nil {
		return nil, err
	}
	curve := &Curve{Key: present.ShortKey(), Present: present.Value}
	if s.Kind == "" {
		s, _ = SubjectAt(present.Path)
	}
	if s.Kind != "" {
		curve.Subject = &s
	}
	q.Within = cmp.Or(q.Within, curveWithin)
	for _, value := range values {
		variant, err := q.changed(value)
		if err != nil {
			return nil, err
		}
		point, result := Tried{Value: value.Value}, outcome{}
		switch isCount := present.Leaf() == "copies" || present.Leaf() == s.Name; {
		case curve.Subject == nil:
			result, err = variant.selfPlay(ctx)
		case s.Kind == Card && isCount && len(teams(variant.Rules.AllTeams).holders(variant.Rules, s)) == 0:
			point.Worth = &Worth{Subject: s, Verdict: Fair, Teams: []string{}} // No copies are worth nothing.
			result, err = variant.selfPlay(ctx)
		default:
			point.Worth, result, err = variant.measureUse(ctx, s, func(t *trial) { t.wantsMore, t.after = nil, (*sitting).countStyle })
		}
		if err != nil {
			return nil, err
		}
		point.Figures = result.counts.figures(0)
		curve.Points = append(curve.Points, point)
	}
	return curve, nil
}

// selfPlay counts the figures of the teams that the ruleset seats.
func (q Inquiry) selfPlay(ctx context.Context) (outcome, error) {
	home, err := q.arena(q.Rules)
	if err != nil {
		return outcome{}, err
	}
	return q.run(ctx, trial{task: "self-play", factors: 1, games: cmp.Or(q.Games, figureGames), after: (*sitting).countStyle,
		pair: func(_ int, stream *rng.Stream) pairing {
			return pairing{home, q.Rules.DrawTeams(stream.Uint64()).Teams, []float64{1}}
		}})
}
