package env_test

import (
	"errors"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/rng"
)

func TestRewardsBelongToSeats(t *testing.T) {
	wins, points := ok(env.New(mini(), env.Options{})), ok(env.New(mini(), env.Options{Reward: env.RewardPoints}))
	twiceInARow, paidOnTheRivalsMove := 0, 0
	for seed := range uint64(30) {
		ok(wins.Reset(seed))
		play(wins, seed, func(step *env.Step) {
			var want [2]float32
			if lead := wins.View(0).Lead(0); step.Terminated && lead != 0 {
				want[0] = float32(math.Copysign(1, float64(lead)))
				want[1] = -want[0]
			}
			if step.Rewards != want {
				t.Fatalf("seed %d: rewards %v, want %v", seed, step.Rewards, want)
			}
		})
		ok(points.Reset(seed))
		var total [2]float32
		mover := -1
		play(points, seed, func(step *env.Step) {
			for seat := range total {
				if total[seat] += step.Rewards[seat]; int(total[seat]) != points.View(seat).Lead(seat) {
					t.Fatalf("seed %d: seat %d has been paid %v at\n%s", seed, seat, total[seat], points.Render())
				}
			}
			if step.Seat == mover {
				twiceInARow++
			}
			if mover >= 0 && step.Rewards[1-mover] > 0 {
				paidOnTheRivalsMove++
			}
			mover = step.Seat
		})
	}
	if twiceInARow == 0 || paidOnTheRivalsMove == 0 {
		t.Errorf("the games had %d moves in a row and %d rewards on the rival's move", twiceInARow, paidOnTheRivalsMove)
	}
}

func TestLosingOnTheRivalsMove(t *testing.T) {
	const lastSecond = "{period: 2, game_clock: 1, away: {score: 9}}"
	lost := [2]float32{-1, 1}
	e := ok(env.New(mini(), env.Options{}))
	ok(e.ResetTo([]byte(lastSecond), 1))
	stepByName(t, e, "Cut:2")
	if step := stepByName(t, e, "Deny"); !step.Terminated || step.Rewards != lost {
		t.Errorf("two seats: terminated %v, rewards %v", step.Terminated, step.Rewards)
	}
	e = ok(env.New(mini(), env.Options{Opponent: randomOpponent}))
	ok(e.ResetTo([]byte(lastSecond), 1))
	if step := stepByName(t, e, "Cut:2"); !step.Terminated || step.Rewards != lost || step.Seat != 0 {
		t.Errorf("one seat: terminated %v, rewards %v, seat %d", step.Terminated, step.Rewards, step.Seat)
	}
}

func TestAMirrorMatchIsEven(t *testing.T) {
	const games = 1000
	e, sum := ok(env.New(mini(), env.Options{Opponent: randomOpponent})), 0.0
	for seed := range uint64(games) {
		ok(e.Reset(seed))
		play(e, seed, func(step *env.Step) { sum += float64(step.Rewards[0]) })
	}
	if math.Abs(sum) > 4*math.Sqrt(games) {
		t.Errorf("home's wins less losses are %v in %d games", sum, games)
	}
}

func TestTheMaskIsWhatStepAccepts(t *testing.T) {
	for name, options := range bothForms {
		e := ok(env.New(mini(), options))
		ok(e.Reset(1))
		play(e, 1, func(step *env.Step) {
			before, saved := snapshot(step), e.Save()
			for action := -1; action <= len(step.Mask); action++ {
				allowed := action >= 0 && action < len(step.Mask) && step.Mask[action]
				if allowed != slices.Contains(step.Legal, action) {
					t.Fatalf("%s: Mask and Legal differ on %d", name, action)
				}
				if allowed {
					ok(e.Clone().Step(action))
				} else if _, err := e.Step(action); !errors.Is(err, game.ErrIllegal) {
					t.Fatalf("%s: masked action %d gives %v", name, action, err)
				}
			}
			if !sameTurn(e.Last(), &before) || !slices.Equal(e.Save(), saved) || (len(step.Legal) == 0) != step.Terminated {
				t.Fatalf("%s: an illegal action changed the game, or the mask is empty", name)
			}
		})
	}
}

func TestOneSeedFixesTheGameAndTheOpponent(t *testing.T) {
	for name, options := range bothForms {
		used, seats := ok(env.New(mini(), options)), map[int]bool{}
		var previous []env.Step
		for seed := range uint64(10) {
			fresh := ok(env.New(mini(), options))
			seats[ok(used.Reset(seed)).Seat] = true
			ok(fresh.Reset(seed))
			steps := trajectory(used, 1)
			if !sameTrajectory(steps, trajectory(fresh, 1)) || previous != nil && sameTrajectory(steps, previous) {
				t.Errorf("%s: seed %d gives two games, or the game of another seed", name, seed)
			}
			if options.Opponent != nil && slices.ContainsFunc(steps, func(s env.Step) bool { return s.Seat != steps[0].Seat }) {
				t.Errorf("seed %d: the caller changed seats", seed)
			}
			previous = steps
		}
		if len(seats) != 2 {
			t.Errorf("%s: only seats %v ever start", name, seats)
		}
	}
}

func TestCopiesGoOnIdenticallyAndIndependently(t *testing.T) {
	for name, options := range bothForms {
		options.MaxSteps = 60
		for steps := 0; steps < 40; steps += 3 {
			e, stream := ok(env.New(mini(), options)), rng.Stream(steps)
			ok(e.Reset(uint64(steps)))
			for range steps {
				ok(e.Step(pick(&stream, e.Last().Legal)))
			}
			clone, restored := e.Clone(), ok(env.New(mini(), options))
			ok(restored.Restore(e.Save()))
			want := trajectory(e, 5)
			if !sameTrajectory(trajectory(clone, 5), want) || !sameTrajectory(trajectory(restored, 5), want) {
				t.Errorf("%s: a copy made after %d steps went another way", name, steps)
			}
		}
	}
}

// The fixture is never rewritten: it stands for the files that users have.
func TestVersion0SaveOpens(t *testing.T) {
	e := ok(env.New(ok(rules.Load("game/testdata/pinned.yaml")), env.Options{Opponent: randomOpponent, MaxSteps: 2}))
	step := ok(e.Restore(ok(os.ReadFile("testdata/environment0.bin"))))
	if view := e.View(1); step.Seat != 1 || view.Teams[0].Score != 30 || view.GameClock != 19 {
		t.Errorf("seat %d is to move in\n%s", step.Seat, view)
	}
	if !ok(e.Step(step.Legal[0])).Truncated {
		t.Error("the count of steps was lost")
	}
}

func TestBadSavesAndPositionsChangeNothing(t *testing.T) {
	e, other := ok(env.New(mini(), env.Options{})), ok(env.New(rules.Standard(), env.Options{}))
	before, good := snapshot(ok(e.Reset(1))), e.Save()
	bad := [][]byte{nil, good[:len(good)-1], other.Save(), game.New(mini(), 1).Save(), []byte("ball: 9")}
	for i := range good {
		bad = append(bad, slices.Clone(good))
		bad[len(bad)-1][i] ^= 4
	}
	for i, data := range bad {
		if _, err := e.Restore(data); !badinput.Is(err) {
			t.Errorf("bad save %d gives %v", i, err)
		}
	}
	if _, err := e.ResetTo([]byte("ball: 9"), 2); !badinput.Is(err) {
		t.Errorf("a bad position gives %v", err)
	}
	if !sameTurn(e.Last(), &before) || !slices.Equal(e.Save(), good) {
		t.Error("the game changed")
	}
}

func TestTruncatedIsNotTerminated(t *testing.T) {
	whole := ok(env.New(mini(), env.Options{}))
	ok(whole.Reset(1))
	length := len(trajectory(whole, 1)) - 1

	exact := ok(env.New(mini(), env.Options{MaxSteps: length}))
	ok(exact.Reset(1))
	if last := trajectory(exact, 1)[length]; !last.Terminated || last.Truncated {
		t.Error("a game that ends on its last allowed step is not just terminated")
	}
	cut := ok(env.New(mini(), env.Options{MaxSteps: length - 1}))
	ok(cut.Reset(1))
	last := trajectory(cut, 1)[length-1]
	if last.Terminated || !last.Truncated || last.Rewards != [2]float32{} || len(last.Legal) == 0 {
		t.Fatalf("a cut-off game has terminated %v, truncated %v, rewards %v", last.Terminated, last.Truncated, last.Rewards)
	}
	if _, err := cut.Step(last.Legal[0]); err == nil || ok(cut.Reset(2)).Truncated {
		t.Error("a truncated game must wait for Reset, and Reset must clear it")
	}
}

func TestMisuse(t *testing.T) {
	for _, options := range []env.Options{{Reward: 2}, {Seat: 2}, {Seat: -2}} {
		if _, err := env.New(mini(), options); !badinput.Is(err) {
			t.Errorf("%+v gives %v", options, err)
		}
	}
	e := ok(env.New(mini(), env.Options{}))
	if _, err := e.Step(0); err == nil || !strings.Contains(err.Error(), "call Reset") {
		t.Errorf("Step before Reset gives %v", err)
	}
	tensors := e.Encoder().NewObservation()
	if e.Observe(tensors); !slices.Contains(tensors.Court, 1) {
		t.Error("Observe before Reset shows no court")
	}
}

func TestAFailingOpponentIsNotTheCallersFault(t *testing.T) {
	for _, act := range []agentFunc{
		func(*env.Turn) (int, error) { return 0, errors.New("out of ideas") },
		func(*env.Turn) (int, error) { return -1, nil },
	} {
		e := ok(env.New(mini(), env.Options{Opponent: opponent(act)}))
		ok(e.ResetTo([]byte("ball: 1"), 1))
		_, err := e.Step(ok(mini().ActionIndex("Cut:2")))
		if err == nil || errors.Is(err, game.ErrIllegal) || !strings.Contains(err.Error(), "opponent") {
			t.Errorf("got %v", err)
		}
		if _, err := e.Step(0); err == nil || !strings.Contains(err.Error(), "call Reset") {
			t.Errorf("the next Step gives %v", err)
		}
	}
}

func TestTheOpponentGetsItsOwnViewAndHistory(t *testing.T) {
	seeds, turns, hidden := map[uint64]bool{}, 0, 0
	e := ok(env.New(mini(), env.Options{Record: true, Opponent: opponent(func(turn *env.Turn) (int, error) {
		seeds[turn.Seed] = true
		turns++
		if turn.View.Seat != 1 || !slices.Equal(turn.Legal, turn.View.Legal(nil)) {
			t.Errorf("the opponent was shown\n%s", turn.View)
		}
		for _, event := range turn.History() {
			if event.Seat == 0 && (event.Kind == game.EventDraw || event.Kind == game.EventRead) {
				if hidden++; event.Card != game.NoCard {
					t.Fatalf("the opponent saw: %s", event.Text(turn.View.Rules))
				}
			}
		}
		return turn.Legal[0], nil
	})}))
	ok(e.Reset(1))
	trajectory(e, 1)
	if hidden == 0 || len(seeds) != turns {
		t.Errorf("%d hidden events, and %d seeds for %d turns", hidden, len(seeds), turns)
	}
}

func TestStepAllocatesNothing(t *testing.T) {
	for name, options := range bothForms {
		e, stream := ok(env.New(rules.Standard(), options)), rng.Stream(1)
		tensors := e.Encoder().NewObservation()
		// One run is a whole game, since the count is rounded down.
		if allocations := testing.AllocsPerRun(5, func() {
			for step := ok(e.Reset(stream.Uint64())); !step.Terminated; e.Observe(tensors) {
				step = ok(e.Step(pick(&stream, step.Legal)))
			}
		}); allocations > 0 {
			t.Errorf("%s: a game allocates %v times", name, allocations)
		}
	}
}
