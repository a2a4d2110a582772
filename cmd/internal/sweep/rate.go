package sweep

import (
	"context"
	"path/filepath"
	"slices"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/eval"
	"github.com/halfcourt-rl/halfcourt/eval/stats"
)

// GamesToRate returns the number of games that the ratings rest on.
func (s *Sweep) GamesToRate() int {
	finished, _ := s.Counts()
	return finished * len(s.rivals) * s.Games
}

// Rate plays each finished run against each rival, under the run's own ruleset. progress is told the
// games so far, one call at a time.
func (s *Sweep) Rate(ctx context.Context, progress func(games int)) error {
	var fingerprints []string
	fields := map[string][]*Run{}
	for _, r := range s.runs {
		if r.Err != nil {
			continue
		}
		fingerprint := r.setting.Rules.Fingerprint()
		if fields[fingerprint] == nil {
			fingerprints = append(fingerprints, fingerprint)
		}
		r.Against, fields[fingerprint] = nil, append(fields[fingerprint], r)
	}
	before := 0
	for _, fingerprint := range fingerprints {
		for field := range slices.Chunk(fields[fingerprint], eval.MaxBots-1) {
			for _, rival := range s.rivals {
				if err := s.gauntlet(ctx, rival, field, func(played, _ int) { progress(before + played) }); err != nil {
					return err
				}
				before += len(field) * s.Games
			}
		}
	}
	return nil
}

// gauntlet plays one rival against runs of one ruleset.
func (s *Sweep) gauntlet(ctx context.Context, rival string, field []*Run, progress func(played, total int)) (err error) {
	specifiers := []string{rival}
	for _, r := range field {
		dir, err := filepath.Abs(r.Dir)
		if err != nil {
			return err
		}
		specifiers = append(specifiers, dir)
	}
	t := eval.Tournament{
		Rules: field[0].setting.Rules, Bots: make([]agents.Bot, len(specifiers)), Gauntlet: true, Games: s.Games, Seed: s.Seed,
		Workers: s.Workers, Results: filepath.Join(s.Dir, resultsFolder), Progress: progress, Warn: s.Warn,
	}
	for i, specifier := range specifiers {
		if err := ctx.Err(); err != nil {
			return err
		}
		parsed, err := spec.Parse(specifier)
		if err != nil {
			return err
		}
		if t.Bots[i], _, err = parsed.BotContext(ctx, t.Rules); err != nil {
			return err
		}
		if i > 0 && parsed.Checkpoint != nil {
			field[i-1].Kernel = parsed.Checkpoint.Origin.Kernel
		}
	}
	if t.Farm, err = s.Remote.Farm(t.Rules, t.Bots, specifiers, -1); err != nil {
		return err
	}
	standings, err := t.Play(ctx)
	for _, meeting := range standings.Matches {
		r := field[meeting.B-1]
		r.Against = append(r.Against, meeting.Result.Pairs.Reversed())
	}
	return err
}

// Pairs returns the run's results against all the rivals together.
func (r *Run) Pairs() (all stats.Pairs) {
	for _, pairs := range r.Against {
		for quarters, count := range pairs {
			all[quarters] += count
		}
	}
	return all
}
