package compat

import (
	"bufio"
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
)

const checkout = "../.."

var buildFolder string

func TestMain(m *testing.M) {
	buildFolder = must(os.MkdirTemp("", "halfcourt-compat-"))
	defer os.RemoveAll(buildFolder)
	m.Run()
}

// sources lists the Go files of the product. Looking at them also tells go test that its cached result rests on them.
var sources = sync.OnceValue(func() (paths []string) {
	for _, folder := range []string{"agents", "bindings/c", "bindings/js/internal", "cmd", "env", "eval", "train"} {
		must(0, filepath.WalkDir(filepath.Join(checkout, folder), func(path string, _ fs.DirEntry, err error) error {
			if strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go") {
				paths = append(paths, path)
			}
			return err
		}))
	}
	return paths
})

var command = sync.OnceValues(func() (string, error) {
	sources()
	path := filepath.Join(buildFolder, "halfcourt.exe")
	if output, err := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-w", "-o", path, checkout+"/cmd/halfcourt").CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w\n%s", err, output)
	}
	return path, nil
})

// run returns what a program prints on each stream, and ends the test if it fails.
func run(t *testing.T, dir, program string, args ...string) (stdout []byte, stderr string) {
	t.Helper()
	var messages bytes.Buffer
	process := exec.CommandContext(t.Context(), program, args...)
	process.Dir, process.Stderr = dir, &messages
	stdout, err := process.Output()
	if err != nil {
		t.Fatalf("%s %s: %v\n%s", filepath.Base(program), strings.Join(args, " "), err, &messages)
	}
	return stdout, messages.String()
}

// halfcourt runs the command in a folder. Spaces part its arguments.
func halfcourt(t *testing.T, dir, line string) []byte {
	t.Helper()
	stdout, _ := run(t, dir, must(command()), strings.Fields(line)...)
	return stdout
}

// serve runs a command that listens until the test ends, and returns its address.
func serve(t *testing.T, line string) string {
	t.Helper()
	process := exec.CommandContext(t.Context(), must(command()), strings.Fields(line)...)
	process.Stderr = t.Output()
	printed := bufio.NewReader(must(process.StdoutPipe()))
	check(t, process.Start())
	t.Cleanup(func() { _ = process.Wait() }) // It is killed.
	announcement, _ := printed.ReadString('\n')
	address := regexp.MustCompile(`http://127\.0\.0\.1:\d+`).FindString(announcement)
	if address == "" {
		t.Fatalf("halfcourt %s printed no address: %q", line, announcement)
	}
	return address
}
