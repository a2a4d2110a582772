package league

import (
	"sync"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
	"github.com/halfcourt-rl/halfcourt/internal/rulegen"
)

// Table is one ruleset, with all that is made for it.
type Table struct {
	Rules    *rules.Ruleset
	Observer *env.Observer
	// Opponents is empty in self-play.
	Opponents []agents.Bot
	// Held lists the actions that switch to the Schemes that a learner keeps to, where they are not dealt.
	Held []int
}

// Pool holds the rulesets of a run. It is safe for concurrent use.
type Pool struct {
	// listed counts the first tables, which were given. The rest are generated, each when it is first drawn.
	tables    []func() (*Table, error)
	listed    int
	generated float32
}

// generatedCount is the number of different rulesets that a run generates. In all they take about 1 GB.
const generatedCount = 2048

// NewPool takes the share of games that are played under generated rulesets, the run's seed, and what lays a table.
// Their seeds come from a hash, so that the small ones, which people type, stay unseen.
func NewPool(listed []*rules.Ruleset, generated float64, seed uint64, lay func(*rules.Ruleset) (*Table, error)) *Pool {
	p := &Pool{listed: len(listed), generated: float32(generated)}
	for _, r := range listed {
		p.tables = append(p.tables, sync.OnceValues(func() (*Table, error) { return lay(r) }))
	}
	for i := 0; i < generatedCount && generated > 0; i++ {
		p.tables = append(p.tables, sync.OnceValues(func() (*Table, error) {
			r, err := rulegen.New(rng.Derive(seed, "generated ruleset", i))
			if err != nil {
				return nil, err
			}
			return lay(r)
		}))
	}
	return p
}

func (p *Pool) draw(seed uint64) uint16 {
	stream := rng.Stream(rng.Derive(seed, "table"))
	if stream.Float32() < p.generated {
		return uint16(p.listed + stream.IntN(generatedCount))
	}
	return uint16(stream.IntN(p.listed))
}

// Table returns one of the tables, of which the listed come first.
func (p *Pool) Table(index int) (*Table, error) {
	if index >= len(p.tables) {
		return nil, badinput.Errorf("one of its games is under a ruleset that the run does not have")
	}
	return p.tables[index]()
}
