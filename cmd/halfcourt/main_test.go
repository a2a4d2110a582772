package main

import (
	"strings"
	"testing"
)

// halfcourt runs the command in this process.
func halfcourt(t *testing.T, args ...string) (stdout, stderr string, status int) {
	t.Helper()
	var out, errs strings.Builder
	status = run(t.Context(), args, &out, &errs)
	return out.String(), errs.String(), status
}

// wantRefusal checks for exit status 2 and one line on stderr that holds every part.
func wantRefusal(t *testing.T, args []string, parts ...string) {
	t.Helper()
	stdout, stderr, status := halfcourt(t, args...)
	if status != exitBadInput || stdout != "" || strings.Count(stderr, "\n") != 1 {
		t.Errorf("%q: status %d, stdout %q, stderr %q; want status 2 and one line on stderr", args, status, stdout, stderr)
	}
	for _, part := range parts {
		if !strings.Contains(stderr, part) {
			t.Errorf("%q: stderr %q lacks %q", args, stderr, part)
		}
	}
}

func TestMistakesOnTheCommandLine(t *testing.T) {
	wantRefusal(t, []string{"inspekt"}, "inspekt", "inspect")
	wantRefusal(t, []string{"inspect"}, "halfcourt inspect BOT")
	wantRefusal(t, []string{"inspect", "random", "--jsno"}, "--jsno", `"--json"`)
	wantRefusal(t, []string{"inspect", "scripetd"}, `did you mean "scripted"`)
	wantRefusal(t, []string{"inspect", "no/such\x1b[2J\nfile"}, "cannot read")
	wantRefusal(t, []string{"rules", "chek"}, `"check"`)
	t.Setenv("HALFCOURT_JSON", "maybe")
	wantRefusal(t, []string{"inspect", "random"}, "HALFCOURT_JSON", "true or false")
}
