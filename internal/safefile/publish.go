package safefile

import (
	"cmp"
	"errors"
	"os"
	"runtime"
	"syscall"
	"time"
)

// Windows refuses a rename while another program has the target open. Tests put that in place of these.
var (
	rename = os.Rename
	isHeld = func(err error) bool {
		const accessDenied, sharingViolation = syscall.Errno(5), syscall.Errno(32)
		return runtime.GOOS == "windows" && (errors.Is(err, accessDenied) || errors.Is(err, sharingViolation))
	}
	longestPause = 500 * time.Millisecond
)

// publish puts a draft in its file's place. It waits about half a second for a reader to let go. One that
// stays, such as a viewer of the file, gets the content written in place, so that the run can go on.
func (d draft) publish() error {
	err := rename(d.temp, d.target)
	for pause := time.Millisecond; isHeld(err) && pause <= longestPause; pause *= 2 {
		time.Sleep(pause)
		err = rename(d.temp, d.target)
	}
	if !isHeld(err) {
		return err
	}
	file, err := os.OpenFile(d.target, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	if _, err = file.Write(d.data); err == nil {
		err = file.Truncate(int64(len(d.data)))
	}
	return cmp.Or(err, file.Sync(), file.Close())
}
