// Package job describes a piece of work so that any machine can do it: a training run, or a batch of games.
//
// A job names its ruleset and its bots by their content and never by a path. Equal jobs have equal results.
package job

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/halfcourt-rl/halfcourt/env/rules"
)

const formatVersion = 0

// MaxSize is the most bytes of an encoded job.
const MaxSize = 256 << 10

// Job holds one of Training and Games.
type Job struct {
	Version  int       `json:"version"`
	Ruleset  Input     `json:"ruleset"`
	Training *Training `json:"training,omitempty"`
	Games    *Games    `json:"games,omitempty"`
}

// Input is a file that a job needs. Only its digest is encoded, so Data is empty after Decode.
type Input struct {
	Digest string
	Data   []byte
}

// NewInput names data by its Digest.
func NewInput(data []byte) Input { return Input{Digest(data), data} }

// Digest returns the SHA-256 of data, in hexadecimal.
func Digest(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

var digestForm = regexp.MustCompile(`^[0-9a-f]{64}$`)

// MarshalText returns the digest.
func (i Input) MarshalText() ([]byte, error) { return []byte(i.Digest), nil }

// UnmarshalText refuses anything but a digest.
func (i *Input) UnmarshalText(text []byte) error {
	if !digestForm.Match(text) {
		return fmt.Errorf("%.80q is not the digest of a file; a job cannot name a path", text)
	}
	i.Digest = string(text)
	return nil
}

// Encode returns the job as JSON. Equal jobs give equal bytes.
func (j *Job) Encode() []byte {
	data, _ := json.Marshal(j) // Strings and integers always marshal.
	return data
}

// Decode reads a job, and refuses one that names anything on the machine that would run it.
func Decode(data []byte) (*Job, error) {
	if len(data) > MaxSize {
		return nil, fmt.Errorf("the job is larger than the limit of %d KiB", MaxSize>>10)
	}
	j, decoder := &Job{}, json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(j)
	switch {
	case j.Version != formatVersion:
		err = fmt.Errorf("the job has format version %d; upgrade Halfcourt", j.Version)
	case err != nil:
	case j.Ruleset.Digest == "" || (j.Training == nil) == (j.Games == nil):
		err = errors.New("a job has a ruleset, and either training or games")
	case slices.ContainsFunc(j.Inputs(), func(input *Input) bool { return input.Digest == "" }):
		err = errors.New("a job names each of its files by a digest")
	case j.Training != nil:
		_, err = j.Training.settings()
	default:
		err = j.Games.check()
	}
	for _, bot := range j.bots() {
		if err == nil {
			err = bot.check()
		}
	}
	if err != nil {
		return nil, err
	}
	return j, nil
}

func (j *Job) bots() (bots []*Bot) {
	var optional *Bot
	if t := j.Training; t != nil {
		for i := range t.Opponents {
			bots = append(bots, &t.Opponents[i])
		}
		optional = t.Init
	} else if g := j.Games; g != nil {
		bots, optional = []*Bot{&g.Bots[0], &g.Bots[1]}, g.Judge
	}
	if optional != nil {
		bots = append(bots, optional)
	}
	return bots
}

// Inputs lists the files that the job needs.
func (j *Job) Inputs() []*Input {
	inputs := []*Input{&j.Ruleset}
	if t := j.Training; t != nil {
		for i := range t.MoreRules {
			inputs = append(inputs, &t.MoreRules[i])
		}
	}
	for _, bot := range j.bots() {
		if bot.Checkpoint != nil {
			inputs = append(inputs, bot.Checkpoint)
		}
	}
	return inputs
}

func (j *Job) rules() (*rules.Ruleset, error) {
	return rules.Parse("the job's ruleset", j.Ruleset.Data)
}

// String describes the job in a few words.
func (j *Job) String() string {
	if t := j.Training; t != nil {
		return fmt.Sprintf("training seed %.20s for %.20s steps", t.Settings["seed"], t.Settings["steps"])
	}
	return fmt.Sprintf("games %d to %d of a match", 2*j.Games.First+1, 2*(j.Games.First+j.Games.Pairs))
}

// Host is what a machine lends to a job.
type Host struct {
	// Dir is a folder for this job alone.
	Dir   string
	Cores int
	// Progress, if set, is told the steps trained so far.
	Progress func(steps int64)
	// Keep, if set, is given a snapshot for Unpack whenever training has saved, and when it is interrupted.
	Keep func(snapshot []byte)
}

// Run does the job. The result of training is for Unpack, and that of games is for an eval.Farm.
func (j *Job) Run(ctx context.Context, host Host) (result []byte, err error) {
	if j.Games != nil {
		return j.play(ctx, host)
	}
	if err := j.Train(ctx, host); err != nil {
		return nil, err
	}
	return pack(host.Dir, true)
}
