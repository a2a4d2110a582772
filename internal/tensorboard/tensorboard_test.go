package tensorboard

import (
	"encoding/hex"
	"path/filepath"
	"testing"
	"time"
)

// The expected bytes were written by TensorBoard's own RecordWriter and protocol buffers.
func TestRecordsMatchTensorBoardsOwn(t *testing.T) {
	at := time.UnixMilli(1700000000250)
	for want, got := range map[string][]byte{
		"1800000000000000a37f4b220900001040fc54d9411a0d627261696e2e4576656e743a32338d2fe9" +
			"0d000000000000003c37b8340900001040fc54d9413a0208018c8e54cd": Header(at, 0),
		"2700000000000000bbe1b1460900001040fc54d9411080e497d0122a160a0a0a03612f62150000003f" +
			"0a080a016315000000c0b44f2b6f": Scalars(at, 5_000_000_000, map[string]float64{"c": -2, "a/b": 0.5}),
	} {
		if hex.EncodeToString(got) != want {
			t.Errorf("got  %x\nwant %s", got, want)
		}
	}
}

func TestLaterFilesSortLater(t *testing.T) {
	earlier := NextFileName(nil, time.Unix(1700000000, 9))
	for _, now := range []time.Time{time.Unix(1700000000, 10), time.Unix(1700000000, 9), time.Unix(1600000000, 0)} {
		later := NextFileName([]string{earlier}, now)
		if matches, _ := filepath.Match(FilePattern, later); !matches || earlier >= later {
			t.Errorf("%s should match %s and sort after %s", later, FilePattern, earlier)
		}
	}
}
