package terminal

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

func transcript(t *testing.T, options Options, typed string) string {
	t.Helper()
	var out strings.Builder
	options.In, options.Out = strings.NewReader(typed), &out
	if err := Play(t.Context(), options); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func standardGame() Options { return Options{Rules: rules.Standard(), Bot: agents.Scripted(), Seed: 1} }

func wantParts(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from:\n%s", part, text[max(0, len(text)-3000):])
		}
	}
}

func TestAWholeGameFitsTheScreenInEitherSeat(t *testing.T) {
	for seat := range 2 {
		options := standardGame()
		options.Seat = seat
		text := transcript(t, options, "help\ncards\nteams\n"+strings.Repeat("hint\n17\n7\n1\n", 2000))
		wantParts(t, text, "Final: Home ", "Your offense.", "Your defense.", "% for 3", "scripted would play:", "Fast Breaks ")
		for line := range strings.Lines(strings.ReplaceAll(text, "> ", ">\n")) {
			if len(line) > screenWidth+1 && !strings.Contains(line, "Tired") && !strings.Contains(line, "Beaten") {
				t.Fatalf("too wide: %s", line)
			}
		}
	}
}

func TestOnlyThePersonsCardsAreShown(t *testing.T) {
	options := standardGame()
	options.Bot = agents.Bot{Name: "idle", New: func() agents.Agent { return lastAction{} }}
	text, hands := transcript(t, options, "cards\n"), game.New(options.Rules, options.Seed).Hands
	for index, card := range options.Rules.Cards {
		if shown := strings.Contains(text, card.Name); shown != (card.Fundamental || hands[0][index] > 0) {
			t.Errorf("%s: shown is %v, with %d in hand and %d in the rival's", card.Name, shown, hands[0][index], hands[1][index])
		}
	}
}

type lastAction struct{}

func (lastAction) Act(turn *agents.Turn) (int, error) { return turn.Legal[len(turn.Legal)-1], nil }

func TestActionsGoByNameAndMistakesCostNothing(t *testing.T) {
	typed := "\uFEFF Offense  five-out \r\n0\n99\n\n\x1b[2J\n" + strings.Repeat("x", 100_000) + "\nDEFENSE:press\ndone\nquit\n1\n"
	text := transcript(t, standardGame(), typed)
	wantParts(t, text, "You will attack in Five Out.", "You will defend in Press.", `"99" is no action here`, "You leave the game at Home ")
	if strings.Count(text, "is no action") != 4 || strings.Contains(text, "\x1b") {
		t.Errorf("got:\n%s", text)
	}
}

type broken struct{}

func (broken) Act(*agents.Turn) (int, error) { return 0, errors.New("it is\x1b[2J away") }

func TestABotThatFailsForfeits(t *testing.T) {
	options := standardGame()
	options.Bot = agents.Bot{Name: "broken", New: func() agents.Agent { return broken{} }}
	wantParts(t, transcript(t, options, "done\n"), "You win: broken forfeits, because it is [2J away")
}

// cancelAtPrompt interrupts once the person is asked for something.
type cancelAtPrompt context.CancelFunc

func (cancel cancelAtPrompt) Write(text []byte) (int, error) {
	if strings.HasSuffix(string(text), "> ") {
		cancel()
	}
	return len(text), nil
}

func TestAnInterruptEndsTheWaitForInput(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	in, keyboard := io.Pipe()
	defer keyboard.Close()
	options := standardGame()
	options.In, options.Out = in, cancelAtPrompt(cancel)
	if err := Play(ctx, options); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestADrillExplainsAChoiceAndItsResult(t *testing.T) {
	options := standardGame()
	options.Position = []byte("read: Deny")
	wantParts(t, transcript(t, options, "why shoot\nwhy shot clock\nwhy 99\nshoot\n"),
		"Shot: needs 17 (", "Shot Clock: The offense has 8 Actions", "After why comes", "Wrong guess: Deny", "Shot: rolled ")
}
