package server

import (
	"cmp"
	"crypto/rand"
	"strconv"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/protocol"
	"github.com/halfcourt-rl/halfcourt/agents/table"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

const (
	seatHeader = "Seat-Token"
	humanName  = "human"
)

func (a *api) createGame(q *request) (any, error) {
	const example = `{"seats": [null, "BOT"]}`
	var body struct {
		Seats []*string `json:"seats"`
		Teams []string  `json:"teams"`
	}
	if err := q.decode(&body, example); err != nil {
		return nil, err
	}
	if len(body.Seats) != 2 || body.Seats[0] != nil && body.Seats[1] != nil {
		return nil, badinput.Errorf("seats lists home and away, and at least one is null, for the caller; send %s", example)
	}
	g, names, tokens := new(liveGame), [2]string{humanName, humanName}, [2]*string{}
	for seat, name := range body.Seats {
		if name == nil {
			g.tokens[seat], tokens[seat] = rand.Text(), &g.tokens[seat]
			continue
		}
		bot, err := a.bots.find(*name)
		if err != nil {
			return nil, err
		}
		g.bots[seat], names[seat] = bot, bot.Name
	}
	r, err := a.matchup(body.Teams, g.bots)
	if err != nil {
		return nil, err
	}
	err = a.games.add(g, func(seed uint64) *table.Table {
		r = r.DrawTeams(seed)
		return table.New(r, seed, names)
	})
	return map[string]any{"id": g.id, "tokens": tokens, "teams": r.SeatedTeams()}, err
}

// seatRequest comes with a seat's token, and has the game to itself.
type seatRequest struct {
	*request
	game *liveGame
	seat int
}

func (a *api) seated(answer func(seatRequest) (any, error)) func(*request) (any, error) {
	return func(q *request) (any, error) {
		g, seat, err := a.games.find(q.PathValue("id"), q.Header.Get(seatHeader))
		if err != nil {
			return nil, err
		}
		g.mu.Lock()
		defer g.mu.Unlock()
		body, err := answer(seatRequest{q, g, seat})
		if g.table.Over() {
			a.games.finish(g)
		}
		return body, err
	}
}

// thenState makes a move, if there is one, and answers with the seat's state.
func thenState(move func(seatRequest) error) func(seatRequest) (any, error) {
	return func(q seatRequest) (any, error) {
		written := q.URL.Query().Get("since")
		since, err := strconv.Atoi(cmp.Or(written, "0"))
		if err != nil {
			return nil, badinput.Errorf("since is %.40q; use 0, or the number that an earlier answer gave as next", written)
		}
		if move == nil {
			return q.state(since)
		}
		if since < 0 || since > q.game.told[q.seat] {
			if _, err := q.state(since); err != nil { // A request with a wrong since must play nothing.
				return nil, err
			}
		}
		if err := move(q); err != nil {
			return nil, err
		}
		return q.state(since)
	}
}

func (q seatRequest) state(since int) (*table.State, error) {
	state, err := q.game.table.Seat(q.seat, since)
	if err == nil {
		q.game.told[q.seat] = state.Next
	}
	return state, err
}

func act(q seatRequest) error {
	const example = `{"action": "Pass:3"}`
	var body struct {
		Action string `json:"action"`
	}
	if err := q.decode(&body, example); err != nil {
		return err
	}
	if body.Action == "" {
		return badinput.Errorf("the body names no action; send %s", example)
	}
	return q.game.table.Act(q.seat, body.Action)
}

// botAct has the rival's bot make one decision, or a named bot make the caller's own.
func (a *api) botAct(q seatRequest) (err error) {
	var body struct {
		Bot string `json:"bot"`
	}
	if err := q.decode(&body, `no body, or {"bot": "BOT"}`); err != nil {
		return err
	}
	t := q.game.table
	bot := q.game.bots[t.Mover()]
	switch {
	case t.Over():
		return table.ErrOver
	case body.Bot == "" && bot == nil:
		return wrongTurn.errorf("seat %d is to move, and no bot sits there", t.Mover())
	case body.Bot != "" && t.Mover() != q.seat:
		return table.ErrTurn
	case body.Bot != "":
		if bot, err = a.bots.find(body.Bot); err != nil {
			return err
		}
	}
	return bot.think(q.Context(), t.BotAct)
}

func (a *api) hint(q seatRequest) (_ any, err error) {
	bot := a.bots.adviser
	if name := q.URL.Query().Get("bot"); name != "" {
		if bot, err = a.bots.find(name); err != nil {
			return nil, err
		}
	}
	var decision protocol.Decision
	err = bot.think(q.Context(), func(lane agents.Bot) (err error) {
		decision, err = q.game.table.Hint(q.seat, lane)
		return err
	})
	return decision, err
}

func replay(q seatRequest) (any, error) {
	record, err := q.game.table.Replay()
	if err != nil {
		return nil, err
	}
	return record.Encode()
}

func (a *api) deleteGame(q seatRequest) (any, error) {
	a.games.remove(q.game.id)
	return nil, nil
}
