package analysis

import (
	"context"
	"slices"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/tweak"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/eval/stats"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

// Gain is a share of the games that a side wins beyond half, with its 95% interval.
type Gain struct {
	Value    float64    `json:"worth"`
	Interval [2]float64 `json:"worth_ci95"`
}

func gainOf(e stats.Estimate) Gain { return Gain{e.Value, [2]float64{e.Low, e.High}} }

// Estimate returns the gain in the form that tables and charts take.
func (g Gain) Estimate() stats.Estimate {
	return stats.Estimate{Value: g.Value, Low: g.Interval[0], High: g.Interval[1]}
}

// Worth is what a team gains from a Subject, against a twin that lacks it.
type Worth struct {
	Subject
	Gain
	Verdict Verdict `json:"verdict"`
	// Games counts those that the Gain rests on.
	Games int `json:"games"`
	// Teams names those that have the Subject. Copies is a card's mean number in their decks.
	Teams  []string `json:"held_by"`
	Copies float64  `json:"copies,omitzero"`
	*CardRecord
	// Outdone tells which Action makes a card pointless, if one does.
	Outdone *Outdone `json:"outdone,omitempty"`
	// Disuse is nil unless the coach hardly plays the card.
	Disuse *Disuse `json:"disuse,omitempty"`
}

// subjectOf starts a Worth with what needs no games.
func subjectOf(r *rules.Ruleset, holders teams, s Subject) *Worth {
	w := &Worth{Subject: s, Teams: []string{}}
	for _, team := range holders {
		w.Teams = append(w.Teams, team.Name)
	}
	if index, err := r.CardIndex(s.Name); s.Kind == Card && err == nil {
		if w.Copies = trialCopies; len(holders) > 0 {
			w.Copies = holders.copies(index)
		}
		w.Outdone = outdone(r, holders, index)
	}
	return w
}

// mirror sets up the trial of one Subject: each team that has it meets its twin in turn.
func (q Inquiry) mirror(s Subject) (*Worth, trial, error) {
	home, err := q.arena(q.Rules)
	if err != nil {
		return nil, trial{}, err
	}
	field := teamsOf(q.Rules, home.bots[0])
	if s.Kind == Team {
		field = q.Rules.AllTeams
	}
	holders := field.holders(q.Rules, s)
	w, t := subjectOf(q.Rules, holders, s), trial{task: s.String(), factors: 1, within: q.within()}
	var pairings []pairing
	switch card, _ := q.Rules.CardIndex(s.Name); {
	case s.Kind == Card:
		t.pair = func(number int, stream *rng.Stream) pairing {
			if len(holders) == 0 {
				p := mirrored(home, field[number%len(field)])
				addCard(&p.teams[0], card, stream)
				return p
			}
			p := mirrored(home, holders[number%len(holders)])
			replaceCard(&p.teams[1], &p.teams[0], card, stream)
			return p
		}
		return w, t, nil
	case len(holders) == 0:
		return nil, t, s.unheld()
	case s.Kind == Team:
		for _, rival := range field {
			if rival.Name != s.Name || len(field) == 1 {
				pairings = append(pairings, pairing{home, [2]rules.Team{holders[0], rival}, []float64{1}})
			}
		}
	default:
		for _, team := range holders {
			twins, err := q.twins(&team, s)
			if err != nil {
				return nil, t, err
			}
			pairings = append(pairings, pairing{twins, [2]rules.Team(twins.rules.AllTeams), []float64{1}})
		}
	}
	t.pair = func(number int, _ *rng.Stream) pairing { return pairings[number%len(pairings)] }
	return w, t, nil
}

func (s Subject) unheld() error {
	if s.Kind == Offense || s.Kind == Defense {
		return badinput.Errorf("no team that plays has %s beside another Scheme, so it has no worth to measure; ask with --card or --player", s)
	}
	return badinput.Errorf("%s is in no roster that plays; add the player to a team's roster", s.Name)
}

func mirrored(a *arena, team rules.Team) pairing {
	return pairing{a, [2]rules.Team{team, team}, []float64{1}}
}

// twins returns an arena whose teams are one of the ruleset's, and then that one without each Subject.
func (q Inquiry) twins(team *rules.Team, subjects ...Subject) (*arena, error) {
	var losses []tweak.Loss
	for _, s := range subjects {
		losses = append(losses, s.loss(q.Rules, team))
	}
	r, err := tweak.Twins(q.Rules, team, losses...)
	if err != nil {
		return nil, err
	}
	return q.arena(r)
}

// measure plays a Subject's own trial, after prepare has had its say.
func (q Inquiry) measure(ctx context.Context, s Subject, prepare func(*trial)) (*Worth, outcome, error) {
	w, t, err := q.mirror(s)
	if err != nil {
		return nil, outcome{}, err
	}
	t.wantsMore = func(effects []stats.Estimate, _ *fit) bool { return q.isInDoubt(w, effects[0]) }
	prepare(&t)
	result, err := q.run(ctx, t)
	if err != nil {
		return nil, result, err
	}
	w.Gain, w.Games = gainOf(result.effects[0]), result.games
	w.judge(q.Rules, 1)
	return w, result, nil
}

// measureUse is measure that also fills in a card's CardRecord.
func (q Inquiry) measureUse(ctx context.Context, s Subject, prepare func(*trial)) (*Worth, outcome, error) {
	w, result, err := q.measure(ctx, s, func(t *trial) {
		prepare(t)
		besides := t.after
		t.after = func(at *sitting) {
			if at.countDraws(0); besides != nil {
				besides(at)
			}
		}
	})
	if card, _ := q.Rules.CardIndex(s.Name); err == nil && s.Kind == Card {
		w.CardRecord = result.counts.cardRecord(card)
	}
	return w, result, err
}

// Answer is all that is told about one Subject.
type Answer struct {
	*Worth
	// Text is what the card does, or the player's abilities, and Ratings and Average are the player's and the stand-in's.
	Text    string         `json:"text,omitempty"`
	Ratings map[string]int `json:"ratings,omitempty"`
	Average map[string]int `json:"average_ratings,omitempty"`
	// Ability is the worth of a player's abilities alone.
	Ability *Worth `json:"ability,omitempty"`
	// Situations is for a card. Edges holds how the box score of the side with the Subject differs from its twin's.
	Situations []Situation `json:"situations,omitempty"`
	Edges      []Row       `json:"edges"`
}

// answer measures one Subject.
func (q Inquiry) answer(ctx context.Context, s Subject) (*Answer, error) {
	card, _ := q.Rules.CardIndex(s.Name)
	w, result, err := q.measureUse(ctx, s, func(t *trial) {
		t.after = (*sitting).countEdges
		if s.Kind == Card {
			t.before = func(at *sitting, action int) { at.weighPlay(card, action) }
		}
	})
	if err != nil {
		return nil, err
	}
	a := &Answer{Worth: w, Edges: result.counts.edges()}
	switch s.Kind {
	case Card:
		a.Text, a.Situations = q.Rules.Cards[card].Text(), result.counts.situations()
		err = q.explainDisuse(ctx, w, 1)
	case Player:
		err = q.describePlayer(ctx, a)
	}
	return a, err
}

func (q Inquiry) describePlayer(ctx context.Context, a *Answer) (err error) {
	team, _ := q.Rules.Team(a.Teams[0]) // The name is its own.
	place := placeOf(team, a.Name)
	player, average := team.Roster[place], averagePlayer(q.Rules, team, a.Name)
	a.Ratings, a.Average = map[string]int{}, map[string]int{}
	for i, name := range ratingKeys {
		a.Ratings[name], a.Average[name] = *ratingsOf(&player)[i], *ratingsOf(&average)[i]
	}
	if ability := (Subject{Ability, a.Name}); slices.Contains(stars(q.Rules, team), ability) {
		a.Text = q.Rules.Book.Players[q.Rules.Book.Teams[team.Index].Players[place]].Text()
		a.Ability, _, err = q.measure(ctx, ability, func(*trial) {})
	}
	return err
}
