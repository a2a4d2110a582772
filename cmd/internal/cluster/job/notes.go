package job

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"slices"

	"github.com/halfcourt-rl/halfcourt/internal/safefile"
	"github.com/halfcourt-rl/halfcourt/internal/textfile"
)

// writeMetrics replaces a run's metrics, and keeps after them each line of the old file that is no metrics of
// this job: one that holds anything but numbers, or a name that the new lines lack.
func writeMetrics(path string, metrics []byte) error {
	old, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	known := map[string]bool{}
	for line := range bytes.Lines(metrics) {
		for name := range numbersIn(line) {
			known[name] = true
		}
	}
	whole := slices.Clone(metrics)
	for line := range bytes.Lines(textfile.UTF8(old)) {
		numbers := numbersIn(line)
		isNote := len(numbers) == 0
		for name := range numbers {
			isNote = isNote || !known[name]
		}
		if isNote {
			whole = append(append(whole, bytes.TrimSuffix(line, []byte("\n"))...), '\n')
		}
	}
	return safefile.Write(path, whole)
}

// numbersIn returns nil for a line that is not a JSON object of numbers.
func numbersIn(line []byte) (numbers map[string]float64) {
	if json.Unmarshal(line, &numbers) != nil {
		return nil
	}
	return numbers
}
