package train

import (
	"bytes"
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
	history               []Metrics
}

// openMetrics writes both files anew, without what lies past the step at which the run goes on.
func openMetrics(f *folder, step int64) (*metricsLog, error) {
	log := &metricsLog{linesPath: f.path(metricsName), eventsPath: f.path(tensorboard.FileName(time.Now()))}
	history, err := readMetrics(log.linesPath)
	if err != nil {
		return nil, err
	}
	log.history = slices.DeleteFunc(history, func(m Metrics) bool { return m.Step > step })
	var lines []byte
	events := tensorboard.Header(time.Now())
	for _, m := range log.history {
		lines, events = append(lines, m.line()...), append(events, m.event()...)
	}
	if err := safefile.Write(log.linesPath, lines); err != nil {
		return nil, err
	}
	f.sweep(tensorboard.FilePattern)
	return log, safefile.Write(log.eventsPath, events)
}

// readMetrics skips a line that a crash has torn, and one that does not follow the one before.
func readMetrics(path string) (history []Metrics, err error) {
	data, err := safefile.Read(path, maxMetricsSize)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	last := int64(0)
	for line := range bytes.Lines(textfile.UTF8(data)) {
		var values map[string]float64
		if json.Unmarshal(line, &values) != nil {
			continue
		}
		if values["version"] > metricsVersion {
			return nil, badinput.Errorf("%s has format version %v; upgrade Halfcourt, or move the file away", path, values["version"])
		}
		m := Metrics{Step: int64(values["step"]), Time: time.UnixMilli(int64(math.Round(1000 * values["time"]))), Values: values}
		maps.DeleteFunc(values, func(name string, _ float64) bool { return name == "version" || name == "step" || name == "time" })
		if m.Step > last {
			history, last = append(history, m), m.Step
		}
	}
	return history, nil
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
	return appendTo(l.eventsPath, m.event())
}

// appendTo adds to a file in place, so that a reader can follow it. It does not wait for the disk:
// metrics are not worth slowing the run for.
func appendTo(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o644)
	if err == nil {
		_, err = file.Write(data)
		if closeErr := file.Close(); err == nil {
			err = closeErr
		}
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	return nil
}
