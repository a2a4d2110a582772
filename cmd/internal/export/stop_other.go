//go:build !unix

package export

import "os/exec"

// stopWithChildren has nothing to do where Ctrl-C reaches every process of the console.
func stopWithChildren(*exec.Cmd) {}
