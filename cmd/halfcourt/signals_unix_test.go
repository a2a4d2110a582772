//go:build unix

package main

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/spf13/cobra"
)

const processArguments = "TEST_PROCESS_ARGUMENTS"

// TestAsAProcess is the command's main for the tests below.
func TestAsAProcess(t *testing.T) {
	args := os.Getenv(processArguments)
	if args == "" {
		t.Skip("other tests run this one")
	}
	os.Args = append(os.Args[:1], strings.Split(args, "\n")...)
	main()
}

// process returns a command that is killed if it hangs.
func process(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	program, err := os.Executable()
	prepare(t, err)
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	child := exec.CommandContext(ctx, program, "-test.run=^TestAsAProcess$")
	child.Env = append(os.Environ(), processArguments+"="+strings.Join(args, "\n"))
	return child
}

func wantStatus(t *testing.T, child *exec.Cmd, want int) {
	t.Helper()
	if err := child.Wait(); child.ProcessState.ExitCode() != want {
		t.Errorf("%q: %v, want status %d", child.Env[len(child.Env)-1], err, want)
	}
}

func TestARequestUnderWayEndsWithTheCommand(t *testing.T) {
	for _, line := range []string{
		"eval BOT random", "eval BOT random scripted --results off", "eval BOT,breaks=random random", "analyze BOT --games 2", "balance --bot BOT",
	} {
		ctx, cancel := context.WithCancel(t.Context())
		server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
			_, _ = io.Copy(io.Discard, r.Body)
			cancel()
			<-r.Context().Done() // It never answers.
		}))
		var stdout strings.Builder
		args := strings.Fields(strings.Replace(line, "BOT", server.URL+",timeout=10m", 1))
		if status := run(ctx, args, &stdout, io.Discard); status != exitInterrupted || stdout.Len() > 0 {
			t.Errorf("%s: status %d, stdout %q", line, status, &stdout)
		}
		server.Close()
		cancel()
	}
}

func TestDealingAgainstASlowOpponentStopsAndMakesNoRun(t *testing.T) {
	inScratchFolder(t)
	for _, line := range []string{"train --opponent BOT --out run", "exploit BOT --out run"} {
		ctx, cancel := context.WithCancel(t.Context())
		release := make(chan struct{})
		server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {
			cancel()
			<-release
		}))
		status := run(ctx, strings.Fields(strings.Replace(line, "BOT", server.URL+",timeout=10m", 1)), io.Discard, io.Discard)
		if _, err := os.Stat("run"); status != exitInterrupted || err == nil {
			t.Errorf("%s: status %d, and the folder gives %v", line, status, err)
		}
		close(release)
		server.Close()
		cancel()
	}
}

func TestASignalEndsAWaitForInput(t *testing.T) {
	inScratchFolder(t)
	for signal, command := range map[syscall.Signal]string{syscall.SIGTERM: "replay", syscall.SIGINT: "inspect"} {
		prepare(t, syscall.Mkfifo(command, 0o600))
		child := process(t, command, "./"+command)
		prepare(t, child.Start())
		pipe, err := os.OpenFile(command, os.O_WRONLY, 0) // This returns once the command reads.
		prepare(t, err, child.Process.Signal(signal))
		wantStatus(t, child, exitInterrupted)
		prepare(t, pipe.Close())
	}
}

func TestAClosedPipeCostsNoFile(t *testing.T) {
	inScratchFolder(t)
	for _, args := range [][]string{quickMatch(), {"analyze", "random", "--rules", "mini", "--games", "2"}} {
		reader, writer, err := os.Pipe()
		prepare(t, err, reader.Close())
		child := process(t, append(args, "--report", args[0]+".html")...)
		child.Stdout, child.Stderr = writer, writer
		prepare(t, child.Start(), writer.Close())
		wantStatus(t, child, exitBrokenPipe)
		_, err = os.Stat(args[0] + ".html")
		prepare(t, err)
	}
}

// stuckReader takes nothing, and calls onWrite when it is offered something.
type stuckReader struct {
	onWrite func()
	release <-chan struct{}
}

func (s stuckReader) Write([]byte) (int, error) {
	s.onWrite()
	<-s.release
	return 0, io.ErrClosedPipe
}

func TestAFullPipeHoldsUpNoSignalAndCostsNoFile(t *testing.T) {
	inScratchFolder(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	stuck := stuckReader{cancel, t.Context().Done()}
	status := run(ctx, quickMatch("--csv", "o.csv"), stuck, stuck)
	if _, err := os.Stat("o.csv"); err != nil || status != exitInterrupted {
		t.Errorf("status %d, %v", status, err)
	}
}

func TestWorkThatCountsNothingStillShowsThatItIsAlive(t *testing.T) {
	reader, writer := io.Pipe()
	cmd := new(cobra.Command)
	cmd.SetErr(writer)
	bar := showWaiting(cmd, "building")
	defer bar.finish()
	bar.pulse.Reset(0)
	line := make([]byte, 100)
	if n, _ := reader.Read(line); !strings.HasSuffix(string(line[:n]), "so far, building\n") {
		t.Errorf("got %q", line[:n])
	}
}
