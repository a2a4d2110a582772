package table

import (
	"context"
	"slices"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/explain"
)

// maxReviewSteps is some twenty standard games.
const maxReviewSteps = 10_000

// Report is a finished game, laid out for stepping through. It gives away both hands.
type Report struct {
	Names [2]string `json:"names"`
	Seed  uint64    `json:"seed,string"`
	// Coach names the bot that judged the game. Without HasJudge, win chances come from the score and the clock.
	Coach    string       `json:"coach"`
	HasJudge bool         `json:"has_judge"`
	Ruleset  *Description `json:"ruleset"`
	Winner   *int         `json:"winner"`
	Forfeit  string       `json:"forfeit,omitempty"`
	// Frames has one entry for each decision, and one for the end.
	Frames []Frame `json:"frames"`
	// Mistakes holds up to five decisions of each seat, the costliest first.
	Mistakes []Mistake `json:"mistakes"`
	Box      [2]Box    `json:"box"`
}

// Frame is the game before one decision.
type Frame struct {
	// Events are those since the previous Frame.
	Events []Event `json:"events"`
	// View is the mover's, and InForce is as in the mover's State.
	View    game.View   `json:"view"`
	InForce [2][]string `json:"in_force"`
	// WinChance is the home seat's, as the mover could judge it.
	WinChance float64 `json:"win_chance"`
	// Played is nil in the last Frame.
	Played *Option `json:"played"`
}

// Mistake is a decision for which the coach found a better one, from the mover's View alone.
type Mistake struct {
	// Frame is an index into Report.Frames.
	Frame  int    `json:"frame"`
	Seat   int    `json:"seat"`
	Better Option `json:"better"`
	// Cost is the win chance given up, by the coach's judgement, and Margin half the width of its
	// 95% interval over the deals and dice.
	Cost   float64 `json:"cost"`
	Margin float64 `json:"margin"`
}

// Review has a coach go over a game of up to 10,000 decisions. The coach must fit the replay's ruleset.
// It makes a few hundred decisions for each of the game's, so it should be a quick one, without search.
func Review(ctx context.Context, replay *game.Replay, coach agents.Bot) (*Report, error) {
	return ReviewWithProgress(ctx, replay, coach, func(int) {})
}

// ReviewWithProgress is Review, and calls progress with the percentage done each time that it rises, up to 100.
func ReviewWithProgress(ctx context.Context, replay *game.Replay, coach agents.Bot, progress func(percent int)) (*Report, error) {
	return review(ctx, replay, coach, explain.Nobody, progress)
}

// ReviewSeat is ReviewWithProgress for the person in one seat. It speaks to that seat, and lists only its decisions.
func ReviewSeat(ctx context.Context, replay *game.Replay, coach agents.Bot, seat int, progress func(percent int)) (*Report, error) {
	if err := checkSeat(seat); err != nil {
		return nil, err
	}
	return review(ctx, replay, coach, seat, progress)
}

func review(ctx context.Context, replay *game.Replay, coach agents.Bot, viewer int, progress func(percent int)) (*Report, error) {
	if len(replay.Actions) > maxReviewSteps {
		return nil, badinput.Errorf("the game has %d decisions, and a review takes at most %d", len(replay.Actions), maxReviewSteps)
	}
	if _, err := replay.Play(); err != nil {
		return nil, err
	}
	t, _ := Resume(replay, 0) // The replay has played through.
	r, critic := t.Rules(), newCritic(coach)
	report := &Report{
		Names: replay.Bots, Seed: replay.Seed, Coach: coach.Name, HasJudge: coach.NewJudge != nil, Ruleset: Describe(r), Forfeit: replay.Forfeit,
	}
	told := 0
	addFrame := func() *Frame {
		events, view := t.game.Events(), t.game.View(t.Mover())
		report.Frames = append(report.Frames, Frame{Events: t.tell(viewer, events[told:]), View: view, InForce: inForce(&view), WinChance: rounded(critic.chanceOf(0, &view))})
		told = len(events)
		return &report.Frames[len(report.Frames)-1]
	}
	for _, action := range replay.Actions {
		frame := addFrame()
		frame.Played = new(option(&frame.View, action))
		_ = t.follow(replay, action)
	}
	t.record.Forfeit = replay.Forfeit
	last := addFrame()
	if report.Winner, report.Box = t.winner(), t.tally.boxes(r, t.game.Events()); report.Winner != nil {
		last.WinChance = float64(1 - *report.Winner)
	}
	var err error
	if report.Mistakes, err = critic.mistakes(ctx, report.Frames, replay.Actions, progress); err != nil {
		return nil, err
	}
	report.Mistakes = slices.DeleteFunc(report.Mistakes, func(m Mistake) bool { return m.Seat == 1-viewer })
	progress(100)
	return report, nil
}
