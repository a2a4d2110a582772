package webui

import (
	"cmp"
	"crypto/rand"
	"maps"
	mathrand "math/rand/v2"
	"slices"
	"sync"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/table"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

const (
	humanName = "human"
	// A lesson is a scene of the guided game. It is never kept.
	lesson = "lesson"
	// maxOpen is the most games in memory, which is far more than the page keeps.
	maxOpen = 200
)

// lobby starts and finds the games of one person. bindings/js/site/worker.js does the same on a static site.
type lobby struct {
	Options
	shelf shelf

	mu    sync.Mutex
	open  map[string]*sitting
	dealt int
}

// choice is what the person picked for a game.
type choice struct {
	Kind    string    `json:"kind"`
	Ruleset string    `json:"ruleset"`
	Bot     string    `json:"bot"`
	Level   int       `json:"level,omitempty"`
	Style   string    `json:"style,omitempty"`
	Seat    int       `json:"seat"`
	Teams   [2]string `json:"teams"`
}

// request has the arguments of all methods; each reads its own.
type request struct {
	ID               string
	Choice           choice
	Position, Replay string
	Action           string
	Step, Since      int
}

// methods are those of Backend in types.js.
var methods = map[string]func(*lobby, *request) (any, error){
	"games": (*lobby).games, "start": (*lobby).start, "open": (*lobby).reopen, "forget": (*lobby).forget,
	"act": (*lobby).act, "botAct": (*lobby).botAct, "hint": (*lobby).hint, "replay": (*lobby).replay,
}

func (l *lobby) games(*request) (any, error) {
	byID := map[string]kept{}
	for id, s := range l.open {
		if s.Choice.Kind != lesson {
			byID[id] = s.kept
		}
	}
	for _, k := range l.shelf.list() {
		if k.Glance.Time > byID[k.ID].Glance.Time {
			byID[k.ID] = *k
		}
	}
	list := slices.AppendSeq([]kept{}, maps.Values(byID))
	for i := range list {
		list[i].Game = ""
	}
	return list, nil
}

func (l *lobby) forget(q *request) (any, error) {
	delete(l.open, q.ID)
	l.shelf.drop(q.ID)
	return nil, nil
}

func (l *lobby) offer(name string) *Offer {
	if index := slices.IndexFunc(l.Offers, func(o Offer) bool { return o.Rules.Name == name }); index >= 0 {
		return &l.Offers[index]
	}
	return nil
}

func (l *lobby) start(q *request) (any, error) {
	c := q.Choice
	if uint(c.Seat) > 1 {
		return nil, badinput.Errorf("there is no seat %d", c.Seat)
	}
	r, replay, err := l.source(q)
	if err != nil {
		return nil, err
	}
	s := &sitting{kept: kept{Format: keptFormat, Version: keptVersion, ID: rand.Text(), Choice: c}}
	if err := l.seatBots(s, r); err != nil {
		return nil, err
	}
	seed := mathrand.Uint64()
	if l.Seed != nil {
		seed = rng.Derive(*l.Seed, "served game", l.dealt)
	}
	if s.table, err = deal(q, r, replay, s.rival, seed); err != nil {
		return nil, err
	}
	if c.Kind != lesson {
		l.dealt++
	}
	l.admit(s)
	return l.show(s)
}

// admit opens a game. If there are too many, the one that has rested longest is left to the shelf.
func (l *lobby) admit(s *sitting) {
	if len(l.open) >= maxOpen {
		oldest := slices.MinFunc(slices.Collect(maps.Values(l.open)), func(a, b *sitting) int { return cmp.Compare(a.Glance.Time, b.Glance.Time) })
		delete(l.open, oldest.ID)
	}
	l.open[s.ID] = s
}

// source returns the ruleset of a new game, and the replay that it goes on from, if any.
func (l *lobby) source(q *request) (*rules.Ruleset, *game.Replay, error) {
	switch offer := l.offer(q.Choice.Ruleset); {
	case q.Replay != "":
		replay, err := game.DecodeReplay([]byte(q.Replay))
		if err != nil {
			return nil, nil, err
		}
		return replay.Rules, replay, nil
	case q.Choice.Kind == lesson:
		return rules.Standard(), nil, nil
	case offer == nil:
		return nil, nil, badinput.Errorf("the rules %.60q are no longer on offer; reload the page", q.Choice.Ruleset)
	default:
		return offer.Rules, nil, nil
	}
}

func deal(q *request, r *rules.Ruleset, replay *game.Replay, rival agents.Bot, seed uint64) (*table.Table, error) {
	names, teams, other := [2]string{humanName, humanName}, q.Choice.Teams, 1-q.Choice.Seat
	names[other], teams[other] = rival.Name, cmp.Or(rival.Team, teams[other])
	if replay != nil {
		replay.Bots = names
		return table.Retry(replay, q.Step, seed)
	}
	r, err := r.Bring(teams[0], teams[1])
	switch {
	case err != nil:
		return nil, err
	case q.Position != "":
		return table.FromPosition(r, []byte(q.Position), seed, names)
	}
	return table.New(r, seed, names), nil
}

// seatBots finds a game's coach and its rival. If the rival is not on offer under these rules, the coach stands in.
func (l *lobby) seatBots(s *sitting, r *rules.Ruleset) (err error) {
	c := s.Choice
	if s.coach, err = l.CoachFor(r); err != nil {
		return err
	}
	rivals := []agents.Bot{agents.Scripted()}
	if offer := l.offer(r.Name); c.Kind != lesson && offer != nil && offer.Rules.SameGame(r) {
		rivals = offer.Rivals
	} else if c.Kind != lesson {
		rivals, _ = l.RivalsFor(r) // None fits, then.
	}
	s.rival = s.coach
	if index := slices.IndexFunc(rivals, func(bot agents.Bot) bool { return bot.Name == c.Bot }); index >= 0 {
		s.rival = rivals[index]
	}
	if !HasDials(s.rival) {
		return nil
	}
	if c.Level != 0 {
		s.rival, err = s.rival.WithLevel(c.Level)
	}
	if c.Style != "" && err == nil {
		s.rival, err = s.rival.WithStyle(c.Style)
	}
	return err
}

// find takes a game from the shelf if it is not open, or if another command has played on in it.
func (l *lobby) find(id string) (*sitting, error) {
	k, err := l.shelf.get(id)
	if s := l.open[id]; s != nil && (err != nil || k.Glance.Time <= s.Glance.Time) {
		return s, nil
	} else if err != nil {
		return nil, err
	}
	s := &sitting{kept: *k}
	if s.table, err = table.Restore([]byte(k.Game)); err != nil {
		return nil, err
	}
	if err := l.seatBots(s, s.table.Rules()); err != nil {
		return nil, err
	}
	l.admit(s)
	return s, nil
}

func (l *lobby) reopen(q *request) (any, error) {
	s, err := l.find(q.ID)
	if err != nil {
		return nil, err
	}
	return l.show(s)
}

// show returns a Sitting of types.js.
func (l *lobby) show(s *sitting) (any, error) {
	state, err := l.keep(s, 0)
	r := s.table.Rules()
	offer := l.offer(r.Name)
	return map[string]any{
		"id": s.ID, "choice": s.Choice, "ruleset": table.Describe(r), "state": state,
		"rival": s.rival.Name, "outdated": offer != nil && !offer.Rules.SameGame(r),
	}, err
}
