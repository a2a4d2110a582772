package main

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/safefile"
	"github.com/halfcourt-rl/halfcourt/internal/userpath"
)

// ownFiles match what Halfcourt keeps in the folder of a run, a sweep, a bundle or a tournament's results.
var ownFiles = []string{
	curvesName, "settings.yaml", "rules.yaml", "rules-[0-9]*.yaml", "manifest.json", "golden.json", "metrics.jsonl",
	"*.safetensors", "*.onnx", "*.state", "*.results[0-9]*", "events.out.tfevents.*", ".*lock",
}

// refuseCollisions refuses an output file that is also another output, an input, or one of a folder's own files.
// It runs before every command, on all that the command line names. A command that comes by more paths, such as
// a default folder or one from a settings file, calls it again with those.
func refuseCollisions(cmd *cobra.Command, more ...namedPath) error {
	paths := append(namedPaths(cmd), more...)
	for i, file := range paths {
		if file.flag == "out" {
			if err := checkRewritten(file.path); err != nil {
				return err
			}
		}
		if file.kind != outputFile {
			continue
		}
		if writesTo(cmd.OutOrStdout(), file.path) || writesTo(cmd.ErrOrStderr(), file.path) {
			return badinput.Errorf("%s is also where the command's own output goes; name another file", file)
		}
		for j, other := range paths {
			if i == j || other.path == "" || other.kind.builtIn(other.path) {
				continue
			}
			if err := collide(file, other); err != nil {
				return err
			}
		}
	}
	return nil
}

// checkRewritten refuses a folder in which a file that a run writes again and again is read-only.
func checkRewritten(dir string) error {
	for _, name := range []string{curvesName, policy.LatestName, "resume.state", "metrics.jsonl"} {
		if info, err := os.Stat(filepath.Join(dir, name)); err == nil && info.Mode().IsRegular() {
			if err := safefile.Check(filepath.Join(dir, name)); err != nil {
				return err
			}
		}
	}
	return nil
}

func collide(file, other namedPath) error {
	written := other.kind == outputFile || other.kind == outputFolder
	switch {
	case written && userpath.Within(other.path, file.path):
		return badinput.Errorf("%s and %s would be written to one place; give each a name of its own", file, other)
	case userpath.Same(file.path, other.path):
		return badinput.Errorf("%s would replace the input %s; name another file", file, other)
	case (other.kind == outputFolder || other.kind == botPath) && other.flag != "replays" && isOwnFile(file.path) && userpath.Within(file.path, other.path):
		return badinput.Errorf("%s would replace a file that belongs to %s; name another file", file, other)
	}
	return nil
}

func isOwnFile(path string) bool {
	name := strings.ToLower(filepath.Base(userpath.Resolve(path)))
	return slices.ContainsFunc(ownFiles, func(pattern string) bool {
		matched, _ := filepath.Match(pattern, name) // The patterns are well formed.
		return matched
	})
}

// writesTo reports whether a stream was redirected to the file.
func writesTo(out io.Writer, path string) bool {
	file := fileBehind(out)
	if file == nil {
		return false
	}
	opened, err := file.Stat()
	named, _ := os.Stat(path)
	return err == nil && opened.Mode().IsRegular() && os.SameFile(opened, named)
}
