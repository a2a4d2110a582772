package userpath

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestOnlyALeadingTildeIsTheHomeFolder(t *testing.T) {
	t.Setenv("HOME", "/home/coach")
	t.Setenv("USERPROFILE", "/home/coach")
	for path, want := range map[string]string{
		"~": "/home/coach", "~/runs/a": "/home/coach/runs/a", "./~/a": "./~/a", "~draft.yaml": "~draft.yaml", "a/~": "a/~", "": "",
	} {
		if got := Expand(path); got != want {
			t.Errorf("Expand(%q) = %q, want %q", path, got, want)
		}
	}
}

func TestSpellingsOfOnePlace(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	if err := errors.Join(os.MkdirAll("real/deep", 0o777), os.Symlink("real/deep", "door"), os.Symlink("../new", "real/deep/dangling"),
		os.Symlink("loop", "loop")); err != nil {
		t.Skipf("no symbolic links here: %v", err)
	}
	for path, want := range map[string]bool{
		"./real//new": true, filepath.Join(dir, "real", "new"): true, "door/../new": true, "door/dangling": true, "real/new/": true,
		"new": false, "door/new": false, "loop": false,
	} {
		if Same(path, "real/new") != want {
			t.Errorf("Same(%q, real/new) is not %v", path, want)
		}
	}
	if !Within("door/a/b", "real") || !Within("real", "real") || Within("real2/a", "real") || Within("real", "door") {
		t.Error("Within is wrong")
	}
}
