// Command c is Halfcourt as a shared library; halfcourt.h declares it, and README.md tells how to build it.
// entry.c holds the public functions, which call those that are exported here.
package main

// #include "bridge.h"
import "C"

import (
	"errors"
	"fmt"
	"unsafe"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

func main() {}

// coded is an error with a status of its own.
type coded struct {
	error
	status C.hc_status
}

// call runs the body of a public function. Nothing that goes wrong in it reaches the host but as a status.
func call(body func() error) (status C.hc_status) {
	defer func() {
		if cause := recover(); cause != nil {
			status = fail(fmt.Errorf("internal error: %v", cause))
		}
	}()
	if err := body(); err != nil {
		return fail(err)
	}
	return C.HC_OK
}

func fail(err error) C.hc_status {
	message := []byte(err.Error())
	C.halfcourt_set_error((*C.char)(unsafe.Pointer(unsafe.SliceData(message))), C.size_t(len(message)))
	if own, ok := errors.AsType[coded](err); ok {
		return own.status
	}
	switch {
	case errors.Is(err, game.ErrIllegal):
		return C.HC_ILLEGAL_ACTION
	case badinput.Is(err):
		return C.HC_BAD_INPUT
	}
	return C.HC_FAILED
}
