package main

import (
	"os"
	"path/filepath"
	"testing"
)

func TestInspectTellsHowABotWasMade(t *testing.T) {
	const seed = "9007199254740993" // A float64 cannot hold it.
	dir := t.TempDir()
	succeed(t, nil, tinyTraining(dir, "--steps", "128", "--seed", seed)...)
	wantInText(t, succeed(t, nil, "inspect", dir), "128 steps from seed "+seed, "mini", "-16-", "minibatch: 64")
	var found struct {
		Kind, Seed string
		Steps      int
	}
	if succeed(t, &found, "inspect", dir); found.Kind != "checkpoint" || found.Seed != seed || found.Steps != 128 {
		t.Errorf("got %+v", found)
	}
	wantInText(t, succeed(t, nil, "inspect", "scripted"), "built in")

	latest := filepath.Join(dir, "latest.safetensors")
	if err := os.Truncate(latest, 9000); err != nil {
		t.Fatal(err)
	}
	wantRefusal(t, []string{"inspect", dir}, latest, "cut off")
	wantRefusal(t, []string{"inspect", filepath.Join(dir, "resume.state")}, "not a Halfcourt checkpoint")
}
