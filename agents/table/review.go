package table

import (
	"cmp"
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
	// Seats is nil for a seat that was not judged.
	Seats [2]*Verdict `json:"seats"`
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
	// Points and PointsMargin are the same in points. They are left out in the game's closing seconds, when only the win counts.
	Points       float64 `json:"points,omitempty"`
	PointsMargin float64 `json:"points_margin,omitempty"`
	// Steps is the number of Frames that the decision spans: several for an upkeep.
	Steps int `json:"steps"`
	// Plan holds each step of the better play, of which Better is the first. It is what the coach's hints say.
	Plan       []Option `json:"plan"`
	PlayedText string   `json:"played_text"`
	BetterText string   `json:"better_text"`
	Reason     string   `json:"reason"`
}

// Review has a coach go over a game of up to 10,000 decisions. The coach must fit the replay's ruleset.
// It makes some hundred decisions for each of the game's, so it should be a quick one, without search.
func Review(ctx context.Context, replay *game.Replay, coach agents.Bot) (*Report, error) {
	return ReviewWithProgress(ctx, replay, coach, func(int) {})
}

// ReviewWithProgress is Review, and calls progress with the percentage done each time that it rises, up to 100.
func ReviewWithProgress(ctx context.Context, replay *game.Replay, coach agents.Bot, progress func(percent int)) (*Report, error) {
	return review(ctx, replay, coach, explain.Nobody, progress)
}

// ReviewSeat is ReviewWithProgress for the person in one seat. It speaks to that seat, and judges only its decisions, in half the time.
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
	r := t.Rules()
	v := &reviewer{table: t, coach: coach, viewer: viewer, tell: progress, report: &Report{
		Names: replay.Bots, Seed: replay.Seed, Coach: coach.Name, HasJudge: coach.NewJudge != nil, Ruleset: Describe(r), Forfeit: replay.Forfeit, Mistakes: []Mistake{},
	}}
	v.critic = critic{&trial{memory: newMemory(coach)}, func(share float64) { v.advance(share * (1 - replayShare) / float64(1+oneIf(viewer == explain.Nobody))) }}
	if err := v.follow(ctx, replay); err != nil {
		return nil, err
	}
	report, voice := v.report, game.VoiceFor(r, viewer)
	for seat, decisions := range v.decisions {
		if !v.judges(seat) {
			continue
		}
		mistakes, err := v.mistakes(ctx, decisions)
		if err != nil {
			return nil, err
		}
		for _, d := range mistakes {
			report.Mistakes = append(report.Mistakes, d.mistake(voice))
		}
		report.Seats[seat] = verdictOn(r, voice, seat, decisions, v.events)
	}
	slices.SortStableFunc(report.Mistakes, func(a, b Mistake) int { return cmp.Compare(b.Cost, a.Cost) })
	progress(100)
	return report, nil
}

// replayShare is roughly the share of a review's time that goes on its Frames.
const replayShare = 0.1

type reviewer struct {
	critic
	table  *Table
	coach  agents.Bot
	viewer int
	report *Report
	// events has a list for each Frame, and decisions one for each seat.
	events    [][]game.Event
	decisions [2][]*decision
	// told counts the events that are in Frames.
	told int
	done float64
	tell func(percent int)
}

func (v *reviewer) judges(seat int) bool { return v.viewer == explain.Nobody || v.viewer == seat }

func (v *reviewer) advance(share float64) {
	before := int(99 * v.done)
	if v.done += share; int(99*v.done) > before {
		v.tell(int(99 * v.done))
	}
}

// follow plays the game again, for its Frames and its departures from the coach's play.
func (v *reviewer) follow(ctx context.Context, replay *game.Replay) error {
	t, next := v.table, 0
	for step, action := range replay.Actions {
		frame := v.addFrame()
		frame.Played = new(option(&frame.View, action))
		if seat := t.Mover(); step >= next && v.judges(seat) {
			d, err := t.departure(v.coach, replay.Actions[step:])
			if err = cmp.Or(ctx.Err(), err); err != nil {
				return err
			}
			if d != nil && !d.onlyReordered() {
				v.decisions[seat] = append(v.decisions[seat], d)
			}
			if d != nil {
				next = step + len(d.played)
			}
		}
		_ = t.follow(replay, action)
		v.advance(replayShare / float64(len(replay.Actions)))
	}
	t.record.Forfeit = replay.Forfeit
	last := v.addFrame()
	if v.report.Winner, v.report.Box = t.winner(), t.tally.boxes(t.Rules(), t.game.Events()); v.report.Winner != nil {
		last.WinChance = float64(1 - *v.report.Winner)
	}
	return nil
}

func (v *reviewer) addFrame() *Frame {
	t, frames := v.table, &v.report.Frames
	events, view := t.game.Events()[v.told:], t.game.View(t.Mover())
	*frames = append(*frames, Frame{Events: t.tell(v.viewer, events), View: view, InForce: inForce(&view), WinChance: rounded(v.chanceOf(0, &view))})
	v.events, v.told = append(v.events, events), v.told+len(events)
	return &(*frames)[len(*frames)-1]
}
