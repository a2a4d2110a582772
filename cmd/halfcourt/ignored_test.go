package main

import "testing"

func TestAnUnknownVariableDrawsAWarning(t *testing.T) {
	for name, want := range map[string]string{
		"HALFCOURT_LEARNINGRATE": `did you mean "HALFCOURT_LEARNING_RATE"`, "HALFCOURT_TOKN": `"HALFCOURT_TOKEN"`,
		"HALFCOURT_LEARNING_RATE": "", "HALFCOURT_RIVAL_TOKEN": "", "HALFCOURTS": "",
	} {
		t.Run(name, func(t *testing.T) {
			t.Setenv(name, "0.1")
			wantWarning(t, want, "inspect", "random")
		})
	}
}

func TestAFlagWithoutEffectDrawsAWarning(t *testing.T) {
	wantWarning(t, "--coach has no effect", "replay", "../../env/game/testdata/replay0.json", "--text", "--coach", "easy")
	inScratchFolder(t)
	wantWarning(t, "--rules has no effect", "rules", "show", "standard", "--rules", "mini")
	wantWarning(t, "--max-replays has no effect", quickMatch("--max-replays", "5")...)
	wantWarning(t, "b.csv replaces a.csv", quickMatch("--csv", "a.csv", "--csv", "b.csv")...)
	wantWarning(t, "--report is empty", quickMatch("--report", "")...)
	for _, number := range []string{"2.000", "2,000", "2e3"} {
		wantRefusal(t, quickMatch("--games", number), "whole number")
	}
}
