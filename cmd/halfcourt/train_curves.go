package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/report"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/results"
	"github.com/halfcourt-rl/halfcourt/internal/safefile"
	"github.com/halfcourt-rl/halfcourt/train"
)

const curvesName = "curves.html"

// writeCurves loses no page that someone may have edited, and returns the path that it wrote.
func writeCurves(cmd *cobra.Command, run *train.Run) (string, error) {
	html, err := results.Curves(run.Dir(), run.Metrics(), provenance(cmd, run.Rules(), run.Settings().Seed)).HTML()
	if err != nil {
		return "", err
	}
	path := filepath.Join(run.Dir(), curvesName)
	old, err := os.ReadFile(path)
	sealed, intact := report.CheckSeal(old)
	switch spare := spareCurvesPath(run.Dir()); {
	case errors.Is(err, fs.ErrNotExist), intact:
	case !sealed && bytes.Contains(old, []byte("<title>Learning curves of")) && bytes.HasSuffix(bytes.TrimSpace(old), []byte("</html>")):
		// The first release wrote no checksum, so its page may or may not have been edited.
		if err := os.Rename(path, spare); err != nil {
			return "", err
		}
		fmt.Fprintf(cmd.ErrOrStderr(), "The earlier %s is kept as %s.\n", oneLine(path), oneLine(spare))
	default:
		warn(cmd, fmt.Sprintf("%s was edited and stays, and the new curves are in %s; delete it to have it kept up to date", path, spare))
		path = spare
	}
	return path, safefile.Write(path, report.Seal(html))
}

func spareCurvesPath(dir string) string {
	for number := 2; ; number++ {
		path := filepath.Join(dir, fmt.Sprintf("curves-%d.html", number))
		if _, err := os.Lstat(path); err != nil {
			return path
		}
	}
}
