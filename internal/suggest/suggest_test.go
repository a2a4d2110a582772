package suggest

import (
	"strings"
	"testing"
)

func TestFold(t *testing.T) {
	for name, want := range map[string]string{"  Pick-and _ ROLL\t": "pick_and_roll", "ZOË Jr.": "zoë_jr.", "007": "007", " - ": ""} {
		if got := Fold(name); got != want {
			t.Errorf("Fold(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestIndex(t *testing.T) {
	for name, want := range map[string]int{"alley oop": 1, "BLOCK": 0, "alleyoop": -1, "": -1} {
		if got := Index(name, []string{"Block", "Alley-Oop"}); got != want {
			t.Errorf("Index(%q) = %d, want %d", name, got, want)
		}
	}
}

func TestFix(t *testing.T) {
	few := []string{"Shoot", "Pass"}
	for _, c := range []struct {
		name  string
		names []string
		want  string
	}{
		{"shot", few, `did you mean "Shoot"?`},
		{"teleport", few, "use one of: Shoot, Pass"},
		{strings.Repeat("x", 1<<20), few, "use one of: Shoot, Pass"},
		{"teleport", strings.Fields("a b c d f g h i j k m port"), "use one of: a, b, c, d, f, g, h, i, j, k, m, port"},
		{"teleport", strings.Fields("a b c d f g h i j k m n port"), `the nearest is "port"`},
		{"shot", nil, "there is nothing to choose from"},
	} {
		if got := Fix(c.name, c.names); got != c.want {
			t.Errorf("Fix(%.20q) = %q, want %q", c.name, got, c.want)
		}
	}
}
