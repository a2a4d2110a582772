package main

import (
	"cmp"
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"
)

const (
	redrawEvery = 200 * time.Millisecond
	// A job whose count stands still shows after quietTime that it is alive.
	quietTime = time.Second
	firstLine = 5 * time.Second
	lineEvery = 15 * time.Second
)

// progress shows how far a job is on stderr: as a bar on a terminal, and as a line now and then elsewhere.
type progress struct {
	out      io.Writer
	terminal bool
	unit     string
	// first is the count at the start, which a resumed job did not work for.
	first int64
	start time.Time
	// limit, if positive, is a time after which the job stops anyway.
	limit time.Duration

	// mutex guards the rest, which the pulse reads too.
	mutex sync.Mutex
	// total is 0 while it is not known.
	done, total int64
	note        string
	// stopsAfter is limit as of the last update.
	stopsAfter time.Duration
	// due is when the next update is shown.
	due      time.Time
	bar      *progressbar.ProgressBar
	barTotal int64
	pulse    *time.Timer
	finished bool
}

// newProgress starts a job of which done out of total units are already there. Call finish at its end.
func newProgress(cmd *cobra.Command, unit string, done, total int64) *progress {
	p := &progress{out: cmd.ErrOrStderr(), unit: unit, first: done, done: done, total: total, start: time.Now()}
	wait := firstLine
	if file := fileBehind(p.out); file != nil && term.IsTerminal(int(file.Fd())) {
		p.terminal, wait = true, redrawEvery
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.due, p.pulse = p.start.Add(wait), time.AfterFunc(wait+quietTime, p.beat)
	return p
}

// showWaiting is newProgress for work that has nothing to count.
func showWaiting(cmd *cobra.Command, note string) *progress {
	p := newProgress(cmd, "", 0, 0)
	p.update(0, note)
	return p
}

// update is cheap to call often. The note, if any, follows the speed and the time left.
func (p *progress) update(done int64, note string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.done, p.note, p.stopsAfter = done, note, p.limit
	if done > p.first && !time.Now().Before(p.due) {
		p.show()
	}
}

// updateOf is update for a job that learns its total on the way.
func (p *progress) updateOf(done, total int) {
	p.setTotal(total)
	p.update(int64(done), "")
}

func (p *progress) setTotal(total int) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.total = int64(total)
}

func (p *progress) beat() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.show()
}

// pace tells the speed and the time left, or only the time taken while those cannot be known.
func (p *progress) pace() string {
	elapsed := time.Since(p.start)
	if p.total == 0 || p.done <= p.first {
		return elapsed.Round(time.Second).String() + " so far"
	}
	rate := float64(p.done-p.first) / elapsed.Seconds()
	left := time.Duration(min(float64(max(0, p.total-p.done))/rate, 1e9) * float64(time.Second))
	if p.stopsAfter > 0 {
		left = max(0, min(left, p.stopsAfter-elapsed))
	}
	speed := abbreviate(rate)
	if rate < 1 {
		speed = fmt.Sprintf("%.2g", rate)
	}
	return fmt.Sprintf("%s %s/s, %s left", speed, p.unit, left.Round(time.Second))
}

func (p *progress) show() {
	if p.finished {
		return
	}
	status := p.pace()
	if p.note != "" {
		status += ", " + oneLine(p.note)
	}
	if p.unit != "" && (!p.terminal || p.total == 0) {
		status = fmt.Sprintf("%s %s, %s", abbreviate(float64(p.done)), p.unit, status)
	}
	wait := lineEvery
	switch {
	case p.terminal:
		wait = redrawEvery
		p.draw(status)
	case p.total == 0:
		fmt.Fprintln(p.out, status)
	default:
		fmt.Fprintf(p.out, "%3.0f%%  %s\n", 100*float64(p.done)/float64(p.total), status)
	}
	p.due = time.Now().Add(wait)
	p.pulse.Reset(wait + quietTime)
}

// draw ignores errors: a bar that cannot be drawn is no reason to stop the job.
func (p *progress) draw(status string) {
	total := cmp.Or(p.total, -1) // That asks for a spinner.
	if p.bar != nil && p.barTotal != total {
		_ = p.bar.Finish()
		p.bar = nil
	}
	if p.bar == nil {
		p.barTotal = total
		p.bar = progressbar.NewOptions64(total, progressbar.OptionSetWriter(p.out), progressbar.OptionSetWidth(12),
			progressbar.OptionSetPredictTime(false), progressbar.OptionSetElapsedTime(false), progressbar.OptionSetSpinnerChangeInterval(0),
			progressbar.OptionShowDescriptionAtLineEnd(), progressbar.OptionClearOnFinish())
	}
	p.bar.Describe(status)
	_ = p.bar.Set64(max(0, min(p.done, p.total-1)))
}

func (p *progress) finish() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.pulse.Stop()
	if p.bar != nil && !p.finished {
		_ = p.bar.Finish()
	}
	p.finished = true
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
