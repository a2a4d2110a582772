package analysis

import (
	"cmp"
	"math"
	"slices"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/tweak"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
	"github.com/halfcourt-rl/halfcourt/internal/suggest"
)

// Subject is something that a side can have and its rival lack.
type Subject struct {
	Kind SubjectKind `json:"kind"`
	Name string      `json:"name"`
}

// SubjectKind tells what the rival has in a Subject's place.
type SubjectKind string

// The kinds of Subject.
const (
	Card        SubjectKind = "card"         // as many cards, picked at random from the rest of the deck
	Player      SubjectKind = "player"       // one with average ratings and no ability
	Ability     SubjectKind = "ability"      // the same player without it
	TeamAbility SubjectKind = "team_ability" // nothing
	Offense     SubjectKind = "offense"      // its other Schemes
	Defense     SubjectKind = "defense"
	Team        SubjectKind = "team" // each of the other teams
)

func (s Subject) String() string {
	if s.Kind == Ability || s.Kind == TeamAbility {
		return "the ability of " + s.Name
	}
	return s.Name
}

// Path returns the keys of the file under which the Subject is written.
func (s Subject) Path() []string {
	return []string{map[SubjectKind]string{
		Card: "cards", Player: "players", Ability: "players", TeamAbility: "teams", Team: "teams", Offense: "offenses", Defense: "defenses",
	}[s.Kind], s.Name}
}

// SubjectAt returns what a path of the file belongs to, unless that is a rule for both sides.
func SubjectAt(path []string) (Subject, bool) {
	for _, kind := range []SubjectKind{Card, Player, Team, Offense, Defense} {
		if len(path) > 1 && (Subject{Kind: kind}).Path()[0] == path[0] {
			return Subject{kind, path[1]}, true
		}
	}
	return Subject{}, false
}

// FindCard returns the card that a user means.
func FindCard(r *rules.Ruleset, name string) (Subject, error) {
	index, err := r.CardIndex(name)
	if err != nil {
		return Subject{}, err
	}
	if r.Cards[index].Fundamental {
		return Subject{}, badinput.Errorf("%s is a Fundamental, which both sides always have; name a card, or see what its numbers do with --try", r.Cards[index].Name)
	}
	return Subject{Card, r.Cards[index].Name}, nil
}

// FindPlayer returns the player whom a user means.
func FindPlayer(r *rules.Ruleset, name string) (Subject, error) {
	var names []string
	for _, player := range r.Book.Players {
		names = append(names, player.Name)
	}
	index := suggest.Index(name, names)
	if index < 0 {
		return Subject{}, badinput.Errorf("unknown player %.60q; %s", name, suggest.Fix(name, names))
	}
	return Subject{Player, names[index]}, nil
}

// FindTeam returns the team that a user means.
func FindTeam(r *rules.Ruleset, name string) (Subject, error) {
	team, err := r.Team(name)
	if err != nil {
		return Subject{}, err
	}
	return Subject{Team, team.Name}, nil
}

func placeOf(team *rules.Team, player string) int {
	return slices.IndexFunc(team.Roster, func(p rules.Player) bool { return p.Name == player })
}

// heldBy reports whether a team has the Subject, and could do without.
func (s Subject) heldBy(r *rules.Ruleset, team *rules.Team) bool {
	hasOthers := func(set uint16, scheme int) bool { return scheme >= 0 && set>>scheme&1 != 0 && set != 1<<scheme }
	switch place := placeOf(team, s.Name); s.Kind {
	case Card:
		index, err := r.CardIndex(s.Name)
		return err == nil && team.Deck[index] > 0
	case Player:
		return place >= 0
	case Ability:
		return place >= 0 && len(r.Book.Players[r.Book.Teams[team.Index].Players[place]].Abilities) > 0
	case TeamAbility:
		return team.Name == s.Name && len(r.Book.Teams[team.Index].Abilities) > 0
	case Offense:
		return hasOthers(team.Offenses, slices.IndexFunc(r.Offenses, func(o rules.Offense) bool { return o.Name == s.Name }))
	case Defense:
		return hasOthers(team.Defenses, slices.IndexFunc(r.Defenses, func(d rules.Defense) bool { return d.Name == s.Name }))
	}
	return team.Name == s.Name
}

func (t teams) holders(r *rules.Ruleset, s Subject) teams {
	return slices.DeleteFunc(slices.Clone(t), func(team rules.Team) bool { return !s.heldBy(r, &team) })
}

// loss describes the twin that lacks a Subject other than a card.
func (s Subject) loss(r *rules.Ruleset, team *rules.Team) tweak.Loss {
	switch s.Kind {
	case Player:
		return tweak.Loss{Player: s.Name, Ratings: new(averagePlayer(r, team, s.Name))}
	case Ability:
		return tweak.Loss{Player: s.Name}
	case Offense:
		return tweak.Loss{Offense: s.Name}
	case Defense:
		return tweak.Loss{Defense: s.Name}
	}
	return tweak.Loss{}
}

var ratingKeys = [...]string{"speed", "finishing", "shooting", "passing", "defense", "rebounding", "stamina"}

func ratingsOf(p *rules.Player) [len(ratingKeys)]*int {
	return [...]*int{&p.Speed, &p.Finishing, &p.Shooting, &p.Passing, &p.Defense, &p.Rebounding, &p.Stamina}
}

// peers lists the other starters of all teams, or for a player of the bench, all other players.
func peers(r *rules.Ruleset, team *rules.Team, name string) (list []rules.Player) {
	starts := placeOf(team, name) < rules.OnCourt
	for _, other := range r.AllTeams {
		for place, player := range other.Roster {
			if player.Name != name && (place < rules.OnCourt || !starts) {
				list = append(list, player)
			}
		}
	}
	return list
}

// averagePlayer has the mean ratings of a player's peers. What one loses by rounding goes to the next, so their sum stays.
func averagePlayer(r *rules.Ruleset, team *rules.Team, name string) (average rules.Player) {
	others, carried := peers(r, team, name), 0.0
	for i, rating := range ratingsOf(&average) {
		sum := 0
		for _, player := range others {
			sum += *ratingsOf(&player)[i]
		}
		mean := carried + float64(sum)/float64(len(others))
		*rating = max(0, min(10, int(math.Round(mean))))
		carried = mean - float64(*rating)
	}
	return average
}

// standsOut reports whether one of a player's ratings is at least 2 above that of every peer.
func standsOut(r *rules.Ruleset, team *rules.Team, player rules.Player) bool {
	others := peers(r, team, player.Name)
	for i, rating := range ratingsOf(&player) {
		if !slices.ContainsFunc(others, func(other rules.Player) bool { return *ratingsOf(&other)[i] > *rating-2 }) {
			return true
		}
	}
	return false
}

// stars lists what a team's table of worth holds besides cards: its ability, and the players who have one or stand out.
func stars(r *rules.Ruleset, team *rules.Team) (list []Subject) {
	for _, player := range team.Roster {
		if ability := (Subject{Ability, player.Name}); ability.heldBy(r, team) {
			list = append(list, Subject{Player, player.Name}, ability)
		} else if standsOut(r, team, player) {
			list = append(list, Subject{Player, player.Name})
		}
	}
	if own := (Subject{TeamAbility, team.Name}); own.heldBy(r, team) {
		list = append(list, own)
	}
	return list
}

// pickCard draws from a deck, leaving out one kind of card. It fails if there is no other.
func pickCard(team *rules.Team, except int, stream *rng.Stream) (card int, found bool) {
	others := team.DeckSize - int(team.Deck[except])
	if others == 0 {
		return 0, false
	}
	for position := stream.IntN(others); ; card++ {
		if position -= int(team.Deck[card]) * one(card != except); position < 0 {
			return card, true
		}
	}
}

// replaceCard takes out of a deck the copies of a card that the original has, and puts in as many of the original's other cards.
func replaceCard(team, original *rules.Team, card int, stream *rng.Stream) {
	for range original.Deck[card] {
		other, found := pickCard(original, card, stream)
		team.Deck[card]--
		team.Deck[other] += uint8(one(found))
		team.DeckSize -= one(!found)
	}
}

// trialCopies is how many a card is given that is in no deck.
const trialCopies = 2

// addCard puts trialCopies of a card in the place of random others.
func addCard(team *rules.Team, card int, stream *rng.Stream) {
	for range trialCopies {
		other, found := pickCard(team, card, stream)
		team.Deck[card]++
		team.Deck[other] -= uint8(one(found))
		team.DeckSize += one(!found)
	}
}

func byWorth(a, b *Worth) int { return cmp.Compare(b.Value, a.Value) }
