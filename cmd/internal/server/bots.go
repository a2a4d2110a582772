package server

import (
	"context"
	"runtime"
	"sync"
	"time"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/protocol"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/ignored"
	"github.com/halfcourt-rl/halfcourt/internal/suggest"
)

const (
	// remoteLanes is how many decisions an http:// bot is asked for at once.
	remoteLanes = 64
	queueTime   = 10 * time.Second
)

// servedBot bounds how many decisions a bot makes at once, so that a slow one cannot hold up the others.
type servedBot struct {
	agents.Bot
	// lanes holds the free copies of the bot. Each keeps its agent, which can take longer to make than to ask.
	lanes chan agents.Bot
}

func serve(bot agents.Bot) *servedBot {
	count := runtime.GOMAXPROCS(0)
	if bot.ID == "" {
		count = remoteLanes
	}
	served := &servedBot{bot, make(chan agents.Bot, count)}
	for range count {
		lane := bot
		if lane.New = sync.OnceValue(bot.New); bot.NewJudge != nil {
			lane.NewJudge = sync.OnceValue(bot.NewJudge)
		}
		served.lanes <- lane
	}
	return served
}

// think runs one decision, once a lane is free.
func (b *servedBot) think(ctx context.Context, decide func(agents.Bot) error) (err error) {
	ctx, cancel := context.WithTimeout(ctx, queueTime)
	defer cancel()
	select {
	case lane := <-b.lanes:
		defer func() { b.lanes <- lane }()
		err = decide(lane)
	case <-ctx.Done():
		return busy.errorf("bot %s has too many decisions waiting; try again shortly", b.Name)
	}
	if err != nil && kindOf(err) == internalError {
		return botFailed.errorf("bot %s failed: %w", b.Name, err)
	}
	return err
}

// lineup holds the bots that were named at the start. A request can only pick among them.
type lineup struct {
	names   []string
	bots    []*servedBot
	adviser *servedBot
}

func newLineup(bots []agents.Bot, adviser agents.Bot) (*lineup, error) {
	l := &lineup{adviser: serve(agents.Scripted())}
	for _, bot := range bots {
		if suggest.Index(bot.Name, l.names) >= 0 {
			return nil, badinput.Errorf("two bots are named %.100q; name one yourself, as NAME=BOT", bot.Name)
		}
		served := serve(bot)
		l.names, l.bots = append(l.names, bot.Name), append(l.bots, served)
		if bot.NewJudge != nil {
			l.adviser = served
		}
	}
	if adviser.New != nil {
		l.adviser = serve(adviser)
	}
	return l, nil
}

func (l *lineup) find(name string) (*servedBot, error) {
	index := suggest.Index(name, l.names)
	if index < 0 {
		return nil, unknownBot.errorf("no bot named %.100q is served here; %s", name, suggest.Fix(name, l.names))
	}
	return l.bots[index], nil
}

func (a *api) listBots(*request) (any, error) {
	type entry struct {
		Name       string `json:"name"`
		HasNetwork bool   `json:"has_network"`
		Team       string `json:"team,omitempty"`
	}
	entries := []entry{}
	for _, bot := range a.bots.bots {
		entries = append(entries, entry{bot.Name, bot.NewJudge != nil, bot.Team})
	}
	return map[string]any{"bots": entries}, nil
}

func (a *api) decide(q *request) (any, error) {
	bot, err := a.bots.find(q.PathValue("name"))
	if err != nil {
		return nil, err
	}
	q.warn(ignored.Keys[protocol.Request](q.body))
	var decision protocol.Decision
	err = bot.think(q.Context(), func(lane agents.Bot) (err error) {
		decision, err = protocol.Decide(lane, a.rules, q.body)
		return err
	})
	return decision, err
}
