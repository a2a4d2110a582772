//go:build unix

package safefile

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

func wantFile(t *testing.T, path, content string, mode fs.FileMode) {
	t.Helper()
	data, _ := os.ReadFile(path)
	if info, err := os.Lstat(path); err != nil {
		t.Error(err)
	} else if string(data) != content || info.Mode() != mode {
		t.Errorf("%s holds %q as %v; want %q as %v", path, data, info.Mode(), content, mode)
	}
}

func succeed(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func TestModeLinkAndUmaskAreRespected(t *testing.T) {
	t.Chdir(t.TempDir())
	defer syscall.Umask(syscall.Umask(0o077))
	succeed(t, Write("new", []byte("a")), Write("shared", nil), os.Chmod("shared", 0o664), os.Mkdir("links", 0o700),
		os.Symlink("../shared", "links/old"), os.Symlink("../made", "links/dangling"),
		Write("links/old", []byte("b")), Write("links/dangling", []byte("c")))
	wantFile(t, "new", "a", 0o600)
	wantFile(t, "shared", "b", 0o664)
	wantFile(t, "made", "c", 0o600)

	succeed(t, os.Chmod("shared", 0o444))
	for _, err := range []error{Check("shared"), Write("shared", nil), Write("links/old", nil)} {
		if !badinput.Is(err) || !strings.Contains(err.Error(), "read-only") {
			t.Errorf("writing a read-only file: %v", err)
		}
	}
	wantFile(t, "shared", "b", 0o444)
}

func TestFilesThatBelongTogetherChangeTogether(t *testing.T) {
	t.Chdir(t.TempDir())
	defer syscall.Umask(syscall.Umask(0o022))
	succeed(t, Write("first", []byte("old")))
	if err := WriteAll(File{"first", []byte("new")}, File{"missing/second", nil}); err == nil {
		t.Error("no error")
	}
	wantFile(t, "first", "old", 0o644)
	if entries, _ := os.ReadDir("."); len(entries) != 1 {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestAReaderThatBlocksRenamesStopsNoWrite(t *testing.T) {
	t.Chdir(t.TempDir())
	defer syscall.Umask(syscall.Umask(0o022))
	realIsHeld, realPause := isHeld, longestPause
	defer func() { rename, isHeld, longestPause = os.Rename, realIsHeld, realPause }()
	isHeld, longestPause = func(err error) bool { return errors.Is(err, syscall.EBUSY) }, 8*time.Millisecond
	for refusals, wantInPlace := range map[int]bool{2: false, 1000: true} {
		succeed(t, os.WriteFile("held", []byte("the longer, older content"), 0o644))
		before, _ := os.Stat("held")
		rename = func(from, to string) error {
			if refusals--; refusals >= 0 {
				return &os.LinkError{Err: syscall.EBUSY}
			}
			return os.Rename(from, to)
		}
		succeed(t, Write("held", []byte("new")))
		wantFile(t, "held", "new", 0o644)
		after, _ := os.Stat("held")
		if entries, _ := os.ReadDir("."); len(entries) != 1 || os.SameFile(before, after) != wantInPlace {
			t.Errorf("the folder holds %v; want one file, written in place: %v", entries, wantInPlace)
		}
	}
}

func TestAWaitOnAPipeCanBeEnded(t *testing.T) {
	t.Chdir(t.TempDir())
	succeed(t, syscall.Mkfifo("pipe", 0o600), Write("file", []byte("a")))
	go os.WriteFile("pipe", []byte("piped"), 0o600) //nolint:errcheck // Read would miss the text.
	if data, err := Read("pipe", 10); string(data) != "piped" {
		t.Errorf("got %q, %v", data, err)
	}
	defer func() { waiting, stopWaiting = context.WithCancel(context.Background()) }()
	time.AfterFunc(time.Millisecond, StopWaiting)
	if _, err := Read("pipe", 10); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	if _, err := Read("file", 10); err != nil {
		t.Errorf("closing writes could not read a file: %v", err)
	}
}
