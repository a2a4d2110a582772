package main

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"
)

const (
	redrawEvery = 200 * time.Millisecond
	lineEvery   = 15 * time.Second
)

// progress shows how far a job is on stderr: as a bar on a terminal, and as a line now and then elsewhere.
type progress struct {
	out   io.Writer
	bar   *progressbar.ProgressBar
	unit  string
	total int64
	// first is the count at the start, which a resumed job did not work for.
	first        int64
	start, shown time.Time
	// limit, if positive, is a time after which the job stops anyway.
	limit time.Duration
}

// newProgress starts a job of which done out of total units are already there. Call finish at its end.
func newProgress(cmd *cobra.Command, unit string, done, total int64) *progress {
	p := &progress{out: cmd.ErrOrStderr(), unit: unit, total: max(1, total), first: done, start: time.Now(), shown: time.Now()}
	if file, ok := p.out.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		p.bar = progressbar.NewOptions64(p.total, progressbar.OptionSetWriter(p.out), progressbar.OptionSetWidth(12),
			progressbar.OptionSetPredictTime(false), progressbar.OptionSetElapsedTime(false),
			progressbar.OptionShowDescriptionAtLineEnd(), progressbar.OptionClearOnFinish())
	}
	return p
}

// update is cheap to call often. The note, if any, follows the speed and the time left.
func (p *progress) update(done int64, note string) {
	interval := lineEvery
	if p.bar != nil {
		interval = redrawEvery
	}
	if time.Since(p.shown) < interval || done <= p.first {
		return
	}
	p.shown = time.Now()
	elapsed := time.Since(p.start)
	rate := float64(done-p.first) / elapsed.Seconds()
	left := time.Duration(min(float64(max(0, p.total-done))/rate, 1e9) * float64(time.Second))
	if p.limit > 0 {
		left = max(0, min(left, p.limit-elapsed))
	}
	status := fmt.Sprintf("%s %s/s, %s left", abbreviate(rate), p.unit, left.Round(time.Second))
	if note != "" {
		status += ", " + oneLine(note)
	}
	if p.bar == nil {
		fmt.Fprintf(p.out, "%3.0f%%  %s %s, %s\n", 100*float64(done)/float64(p.total), abbreviate(float64(done)), p.unit, status)
		return
	}
	p.bar.Describe(status)
	_ = p.bar.Set64(min(done, p.total-1)) // A bar that cannot be drawn is no reason to stop the job.
}

func (p *progress) finish() {
	if p.bar != nil {
		_ = p.bar.Finish()
	}
}

func abbreviate(n float64) string {
	switch {
	case n >= 1e6:
		return fmt.Sprintf("%.1fM", n/1e6)
	case n >= 1e4:
		return fmt.Sprintf("%.0fk", n/1e3)
	}
	return fmt.Sprintf("%.0f", n)
}
