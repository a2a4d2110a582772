//go:build unix

package export

import (
	"os/exec"
	"syscall"
)

// stopWithChildren makes the end of a command's context also end the compilers that it started.
func stopWithChildren(command *exec.Cmd) {
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	command.Cancel = func() error { return syscall.Kill(-command.Process.Pid, syscall.SIGKILL) }
}
