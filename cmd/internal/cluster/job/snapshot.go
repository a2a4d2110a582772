package job

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/internal/safefile"
	"github.com/halfcourt-rl/halfcourt/internal/sealed"
)

// StateName is the file that makes a folder a run.
const StateName = "resume.state"

const metricsName = "metrics.jsonl"

// packedNames are the files of a run that travel. The state is last, since it makes a folder a run.
var packedNames = [...]string{policy.LatestName, metricsName, StateName}

// snapshotFormat holds the sizes of packedNames and then their contents. It holds no name.
var snapshotFormat = sealed.Format{Kind: "snapshot", Version: 0}

// pack returns what it takes to go on with the run in a folder, and the bot too if it is finished.
func pack(dir string, finished bool) ([]byte, error) {
	var sizes [len(packedNames)]uint32
	var contents []byte
	for i, name := range packedNames {
		if name == policy.LatestName && !finished {
			continue
		}
		data, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			return nil, err
		}
		sizes[i], contents = uint32(len(data)), append(contents, data...)
	}
	return snapshotFormat.Seal(&sizes, contents), nil
}

// Unpack writes a snapshot, or the result of training, to a folder.
func Unpack(dir string, snapshot []byte) error {
	var sizes [len(packedNames)]uint32
	contents, err := snapshotFormat.Open(snapshot, &sizes)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for i, size := range sizes {
		if int64(size) > int64(len(contents)) {
			return errors.New("the snapshot is shorter than it says")
		}
		if size > 0 {
			write := safefile.Write
			if packedNames[i] == policy.LatestName && savedAt(dir).IsZero() { // Without its state, a bot is all that is left of a run.
				write = writeOnce
			} else if packedNames[i] == metricsName {
				write = writeMetrics
			}
			if err := write(filepath.Join(dir, packedNames[i]), contents[:size]); err != nil {
				return err
			}
		}
		contents = contents[size:]
	}
	return nil
}
