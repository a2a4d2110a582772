package eval

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/halfcourt-rl/halfcourt/internal/safefile"
	"github.com/halfcourt-rl/halfcourt/internal/sealed"
)

const (
	// sheetPairs is the most pairs on one sheet, which bounds memory and the cost of a damaged file.
	sheetPairs   = 2500
	maxSheetSize = 1 << 20
	lockPatience = 10 * time.Second
	// lastPatience is what is left of that once the tournament is interrupted, since it saves then too.
	lastPatience = time.Second
)

var sheetFormat = sealed.Format{Kind: "results", Version: 0}

// sameGamesSince is the release whose results still hold. A bot that comes to play otherwise gets a new ID
// and a changed engine a new version, so it stays as it is from one release to the next.
const sameGamesSince = "0.1.0"

// sheetKey is all that the games on a sheet depend on.
type sheetKey struct {
	Halfcourt string    `json:"halfcourt"`
	Engine    int       `json:"engine"`
	Ruleset   string    `json:"ruleset"`
	Seed      uint64    `json:"seed,string"`
	Bots      [2]string `json:"bots"`
	FirstPair int       `json:"first_pair"`
	Unpaired  bool      `json:"unpaired,omitempty"`
}

// sheet holds the results of consecutive pairs of one match, and is stored as one file. Games follow
// from the key, so two sheets with one key differ only in how far they go.
type sheet struct {
	Key sheetKey `json:"key"`
	// Games has one of gameLetters for each game.
	Games string `json:"games"`
	// Faults holds the first of each side on this sheet.
	Faults [2]string `json:"faults"`
}

// gameLetters stand for A's forfeit, loss, draw and win, and for B's forfeit.
const gameLetters = "LldwW"

func (s *sheet) pairs() int { return len(s.Games) / 2 }

func (s *sheet) add(records *[2]Record) {
	for i := range records {
		record := &records[i]
		letter := 2 + record.Result
		if record.Fault != nil {
			letter += record.Result
			if s.Faults[record.loser()] == "" {
				s.Faults[record.loser()] = record.reason()
			}
		}
		s.Games += gameLetters[letter : letter+1]
	}
}

// records returns as much of the sheet's nth pair as Result.count reads.
func (s *sheet) records(n int) (records [2]Record) {
	for i := range records {
		record := &records[i]
		offset := strings.IndexByte(gameLetters, s.Games[2*n+i]) - 2
		if record.Result = max(-1, min(1, offset)); record.Result != offset {
			record.Fault = errors.New(s.Faults[record.loser()])
		}
	}
	return records
}

// path holds the format's version, so that no release ever replaces the files of another.
func (k sheetKey) path(dir string) string {
	text, _ := json.Marshal(k) // Strings and numbers always marshal.
	sum := sha256.Sum256(text)
	return filepath.Join(dir, fmt.Sprintf("%x.results%d", sum[:16], sheetFormat.Version))
}

// loadSheet returns the saved sheet. Without one, or with an error, it returns an empty sheet.
func loadSheet(dir string, key sheetKey) (sheet, error) {
	path := key.path(dir)
	data, err := safefile.Read(path, maxSheetSize)
	if errors.Is(err, fs.ErrNotExist) {
		return sheet{Key: key}, nil
	}
	if err != nil {
		return sheet{Key: key}, err
	}
	var s sheet
	text, err := sheetFormat.Open(data, &struct{}{})
	if err != nil || json.Unmarshal(text, &s) != nil || s.Key != key || len(s.Games)%2 != 0 || strings.Trim(s.Games, gameLetters) != "" {
		return sheet{Key: key}, fmt.Errorf("%s is damaged", path)
	}
	return s, nil
}

// save writes the sheet, unless another process has come at least as far.
func (s *sheet) save(ctx context.Context, dir string) error {
	text, err := json.Marshal(s)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	wait, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	defer context.AfterFunc(ctx, func() { time.AfterFunc(lastPatience, cancel) })()
	lock := flock.New(filepath.Join(dir, ".results.lock"))
	if _, err := lock.TryLockContext(wait, 5*time.Millisecond); err != nil {
		return fmt.Errorf("cannot lock %s: %w", lock.Path(), err)
	}
	defer lock.Close()
	if there, _ := loadSheet(dir, s.Key); there.pairs() >= s.pairs() { // A damaged one is empty.
		return nil
	}
	return safefile.Write(s.Key.path(dir), sheetFormat.Seal(&struct{}{}, text))
}
