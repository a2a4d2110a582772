package ppo

import (
	"reflect"
	"unsafe"

	"gorgonia.org/gorgonia"
)

// runTape is the tape machine's RunAll on the calling goroutine. RunAll itself locks a thread and hands
// the tape to another goroutine, for the sake of CUDA; on a CPU the two hand-overs of every run cost
// about a fifth of the training speed. The machine must come from gorgonia.NewTapeMachine.
func runTape(machine gorgonia.VM) error {
	defer machine.Reset()
	failed, done := make(chan error, 1), make(chan struct{}, 1)
	runInstructions(reflect.ValueOf(machine).UnsafePointer(), failed, done)
	select {
	case err := <-failed:
		return err
	default:
		return nil
	}
}

// runInstructions is the loop inside RunAll, as of gorgonia v0.9.18. After an upgrade, check its
// signature; the gradient test runs through it.
//
//go:linkname runInstructions gorgonia.org/gorgonia.(*tapeMachine).runall
func runInstructions(machine unsafe.Pointer, failed chan error, done chan struct{})
