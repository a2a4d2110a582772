package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/report"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/safefile"
)

// reportFlag is --report. Call check before the work and write after it; both do nothing without the flag.
type reportFlag struct{ path string }

func (f *reportFlag) register(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.path, "report", "", "also write the result, with charts, to one `F.html` page")
}

func (f *reportFlag) check() error { return checkOutput("report", f.path, ".html") }

func (f *reportFlag) write(cmd *cobra.Command, page report.Page) error {
	if f.path == "" {
		return nil
	}
	html, err := page.HTML()
	if err != nil {
		return err
	}
	return writeOutput(cmd, f.path, html)
}

// checkOutput refuses a path that cannot be written. It also refuses to replace a file of another
// kind, which is what a bot's name after a flag without its value would do.
func checkOutput(flag, path, extension string) error {
	if path == "" {
		return nil
	}
	info, err := os.Stat(path)
	switch {
	case err == nil && !info.Mode().IsRegular():
		return badinput.Errorf("--%s %s is not a regular file; name one such as results%s", flag, path, extension)
	case err == nil && !strings.EqualFold(filepath.Ext(path), extension):
		return badinput.Errorf("--%s would replace %s; name a new file, or one that ends in %s", flag, path, extension)
	}
	if err := safefile.Check(path); err != nil {
		return badinput.Errorf("--%s %w; name a writable file in a folder that exists and is writable", flag, err)
	}
	return nil
}

func probeFolder(dir string) error {
	probe, err := os.CreateTemp(dir, safefile.TempPattern)
	if err != nil {
		return err
	}
	_ = probe.Close() // It holds nothing.
	return os.Remove(probe.Name())
}

func writeOutput(cmd *cobra.Command, path string, data []byte) error {
	if err := safefile.Write(path, data); err != nil {
		return err
	}
	fmt.Fprintln(cmd.ErrOrStderr(), "wrote", oneLine(path))
	return nil
}
