package main

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/results"
	"github.com/halfcourt-rl/halfcourt/internal/safefile"
	"github.com/halfcourt-rl/halfcourt/train"
)

const curvesName = "curves.html"

// sealStart opens the comment that ends a page of curves. Its checksum tells a later sitting that no one has edited the page.
const sealStart = "<!-- sha256 "

func sealPage(html []byte) []byte {
	return fmt.Appendf(bytes.Clone(html), "%s%x -->\n", sealStart, sha256.Sum256(html))
}

// writeCurves loses no page that someone may have edited, and returns the path that it wrote.
func writeCurves(cmd *cobra.Command, run *train.Run) (string, error) {
	html, err := results.Curves(run.Dir(), run.Metrics(), provenance(cmd, run.Rules(), run.Settings().Seed)).HTML()
	if err != nil {
		return "", err
	}
	path := filepath.Join(run.Dir(), curvesName)
	old, err := os.ReadFile(path)
	body, _, sealed := bytes.Cut(old, []byte(sealStart))
	switch spare := spareCurvesPath(run.Dir()); {
	case errors.Is(err, fs.ErrNotExist), bytes.Equal(sealPage(body), old):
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
	return path, safefile.Write(path, sealPage(html))
}

func spareCurvesPath(dir string) string {
	for number := 2; ; number++ {
		path := filepath.Join(dir, fmt.Sprintf("curves-%d.html", number))
		if _, err := os.Lstat(path); err != nil {
			return path
		}
	}
}
