package agents

import "context"

// contextual is an Agent that can give up in the middle of a decision.
type contextual interface {
	WithContext(ctx context.Context) Agent
}

// WithContext returns the bot with agents that fail once the context has ended. It replaces an earlier context.
// An Agent whose single decisions take long can have a method WithContext(context.Context) Agent, which is then
// called instead, and must return an agent that watches the context by itself.
func (b Bot) WithContext(ctx context.Context) Bot {
	inner := b.New
	b.New = func() Agent { return withContext(ctx, inner()) }
	return b
}

func withContext(ctx context.Context, agent Agent) Agent {
	if slow, ok := agent.(contextual); ok {
		return slow.WithContext(ctx)
	}
	if ctx.Done() == nil {
		return agent
	}
	return &stoppable{ctx, agent}
}

// stoppable looks at its context between decisions.
type stoppable struct {
	ctx   context.Context
	agent Agent
}

func (s *stoppable) Act(turn *Turn) (int, error) {
	if err := s.ctx.Err(); err != nil {
		return 0, err
	}
	return s.agent.Act(turn)
}

func (s *stoppable) WithContext(ctx context.Context) Agent { return withContext(ctx, s.agent) }

func (s *stoppable) lastOdds() ([]int, []float32) { return lastOddsOf(s.agent) }

func (n *narrowed) WithContext(ctx context.Context) Agent {
	return &narrowed{agent: withContext(ctx, n.agent), keep: n.keep}
}
