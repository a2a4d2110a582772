package train

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math"
	"os"
	"slices"
	"time"

	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/safefile"
	"github.com/halfcourt-rl/halfcourt/internal/tensorboard"
	"github.com/halfcourt-rl/halfcourt/internal/textfile"
)

const (
	metricsVersion = 0
	maxMetricsSize = 64 << 20
)

// metricsLog keeps a run's metrics as JSON Lines, and a copy of them for TensorBoard.
type metricsLog struct {
	linesPath, eventsPath string
	// header starts this sitting's event file, and is nil once it has.
	header  []byte
	history []Metrics
}

// openMetrics drops what lies past the step at which the run goes on. Each sitting has an event file of its own:
// a running TensorBoard freezes if the one that it follows is removed, and cannot read past a torn record.
func openMetrics(f *folder, step int64) (*metricsLog, error) {
	earlier := f.names(tensorboard.FilePattern)
	log := &metricsLog{linesPath: f.path(metricsName), eventsPath: f.path(tensorboard.NextFileName(earlier, time.Now()))}
	data, err := safefile.Read(log.linesPath, maxMetricsSize)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var kept []byte
	if log.history, kept, err = parseMetrics(log.linesPath, data, step); err != nil {
		return nil, err
	}
	if data == nil || !bytes.Equal(kept, data) {
		if err := safefile.Write(log.linesPath, kept); err != nil {
			return nil, err
		}
	}
	if len(earlier) > 0 {
		log.header = tensorboard.Header(time.Now(), step+1)
		return log, nil
	}
	events := tensorboard.Header(time.Now(), 0)
	for _, m := range log.history {
		events = append(events, m.event()...)
	}
	return log, safefile.Write(log.eventsPath, events)
}

// parseMetrics returns the history up to a step, and the file's lines without those past it and one that a crash
// has torn. The history skips a line that it cannot read or that is out of order, which may be the user's and is kept.
func parseMetrics(path string, data []byte, until int64) (history []Metrics, kept []byte, err error) {
	last := int64(0)
	for line := range bytes.Lines(bytes.TrimRight(textfile.UTF8(data), "\x00")) {
		var values map[string]float64
		readable, whole := json.Unmarshal(line, &values) == nil, bytes.HasSuffix(line, []byte("\n"))
		if readable && values["version"] > metricsVersion {
			return nil, nil, badinput.Errorf("%s has format version %v; upgrade Halfcourt, or move the file away", path, values["version"])
		}
		m := Metrics{Step: int64(values["step"]), Time: time.UnixMilli(int64(math.Round(1000 * values["time"]))), Values: values}
		if torn := !whole && line[0] == '{' && !json.Valid(line); torn || readable && m.Step > until {
			continue
		}
		if kept = append(kept, line...); !whole {
			kept = append(kept, '\n')
		}
		maps.DeleteFunc(values, func(name string, _ float64) bool { return name == "version" || name == "step" || name == "time" })
		if readable && m.Step > last {
			history, last = append(history, m), m.Step
		}
	}
	return history, kept, nil
}

// line writes the JSON by hand, to keep the step in front and the numbers short.
func (m Metrics) line() []byte {
	line := fmt.Appendf(nil, `{"version":%d,"step":%d,"time":%.3f`, metricsVersion, m.Step, float64(m.Time.UnixMilli())/1000)
	for _, name := range slices.Sorted(maps.Keys(m.Values)) {
		line = fmt.Appendf(line, `,%q:%.7g`, name, m.Values[name])
	}
	return append(line, "}\n"...)
}

func (m Metrics) event() []byte { return tensorboard.Scalars(m.Time, m.Step, m.Values) }

func (l *metricsLog) add(m Metrics) error {
	l.history = append(l.history, m)
	if err := appendTo(l.linesPath, m.line()); err != nil {
		return err
	}
	events := append(l.header, m.event()...)
	l.header = nil
	return appendTo(l.eventsPath, events)
}

// appendTo adds to a file in place, so that a reader can follow it. It does not wait for the disk:
// metrics are not worth slowing the run for.
func appendTo(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o666)
	if err == nil {
		_, err = file.Write(data)
		err = cmp.Or(err, file.Close())
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	return nil
}
