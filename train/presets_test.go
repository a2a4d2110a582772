package train

import (
	"os"
	"testing"
)

func TestANewPresetGivesWayToAFileOfItsName(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.Mkdir("coach", 0o777); err != nil {
		t.Fatal(err)
	}
	if s := must(LoadSettings("coach")); s.Network != "lookahead" {
		t.Errorf("beside a folder named coach, the preset's network is %q", s.Network)
	}
	t.Chdir(t.TempDir())
	writeFile(t, "coach", "steps: 7")
	writeFile(t, "quick", "steps: 8")
	writeFile(t, "mine.yaml", "extends: coach")
	for name, isFile := range map[string]bool{"coach": true, "mine.yaml": true, "quick": false, "coach-long": false} {
		if s := must(LoadSettings(name)); (s.Steps < 10) != isFile {
			t.Errorf("%s has %d steps", name, s.Steps)
		}
	}
}
