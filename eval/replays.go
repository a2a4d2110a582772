package eval

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/internal/safefile"
)

// Replays saves games as files for game.DecodeReplay: the first pairs of a match, and after those
// the first game that each side forfeits. A tournament's matches share the Limit. A file's name
// ends in a hash of its content, and no file is ever replaced.
type Replays struct {
	// Dir is a folder that exists.
	Dir string
	// Limit is the most games to save, not counting those two forfeits a match.
	Limit int
	// Saved counts the games saved so far, or found saved.
	Saved int

	taken int
}

// replayShare is one match's part of a Replays. A nil share saves nothing.
type replayShare struct {
	replays *Replays
	// games is the number of first games to save.
	games     int
	forfeited [2]bool
}

// share sets aside whole pairs, where it can, for the next of the matches that are left.
func (r *Replays) share(matchesLeft int) *replayShare {
	if r == nil {
		return nil
	}
	left := max(0, r.Limit-r.taken)
	games := min(left, 2*max(1, left/matchesLeft/2))
	if matchesLeft == 1 {
		games = left
	}
	r.taken += games
	return &replayShare{replays: r, games: games}
}

// pairs returns the number of first pairs that the share needs to see played.
func (s *replayShare) pairs() int {
	if s == nil {
		return 0
	}
	return pairsOf(s.games)
}

func (s *replayShare) offer(m *Match, records *[2]Record) error {
	for i := 0; s != nil && i < len(records); i++ {
		record := &records[i]
		wanted := 2*record.Pair+record.SeatOfA < s.games
		if record.Fault != nil && !s.forfeited[record.loser()] {
			wanted, s.forfeited[record.loser()] = true, true
		}
		if !wanted {
			continue
		}
		if err := s.replays.save(m, record); err != nil {
			return err
		}
	}
	return nil
}

func (r *Replays) save(m *Match, record *Record) error {
	replay := game.Replay{Rules: record.rules, Seed: record.Seed, Actions: record.Actions}
	replay.Bots[record.SeatOfA], replay.Bots[1-record.SeatOfA] = m.A.Name, m.B.Name
	name := fmt.Sprintf("%04d-%s-vs-%s", 2*record.Pair+record.SeatOfA+1, fileWord(replay.Bots[0]), fileWord(replay.Bots[1]))
	if record.Fault != nil {
		replay.Forfeit, name = record.reason(), name+"-forfeit"
	}
	data, err := replay.Encode()
	if err != nil {
		return err
	}
	sum := sha256.Sum256(data)
	path := filepath.Join(r.Dir, fmt.Sprintf("%s-%x.json", name, sum[:6]))
	if _, err := os.Lstat(path); err != nil {
		if err := safefile.Write(path, data); err != nil {
			return err
		}
	}
	r.Saved++
	return nil
}

var unsafeInFileName = regexp.MustCompile(`[^A-Za-z0-9]+`)

// fileWord keeps the end of a bot's name, which is the telling part of a path.
func fileWord(name string) string {
	word := unsafeInFileName.ReplaceAllString(strings.Replace(name, ".safetensors", "", 1), "_")
	return strings.Trim(word[max(0, len(word)-32):], "_")
}
