package main

// #include "bridge.h"
import "C"

import (
	"fmt"
	"sync"
	"sync/atomic"
)

// object is what a handle names. Its kind needs no value, so that a nil one can word an error.
type object interface{ kind() string }

var (
	objects    sync.Map
	lastHandle atomic.Uint64
)

// create gives the host a handle to a new object, or 0 after an error.
func create[T object](out *C.hc_handle, build func() (T, error)) C.hc_status {
	return call(func() error {
		if out == nil {
			return null("the pointer for the new handle")
		}
		*out = 0
		made, err := build()
		if err == nil {
			*out = issue(made)
		}
		return err
	})
}

func issue(made object) C.hc_handle {
	handle := C.hc_handle(lastHandle.Add(1))
	objects.Store(handle, made)
	return handle
}

func find[T object](handle C.hc_handle) (found T, err error) {
	stored, known := objects.Load(handle)
	if !known {
		return found, unknownHandle(handle)
	}
	found, fits := stored.(T)
	if !fits {
		err = coded{fmt.Errorf("handle %d is a %s, not a %s", handle, stored.(object).kind(), found.kind()), C.HC_BAD_HANDLE}
	}
	return found, err
}

func unknownHandle(handle C.hc_handle) error {
	return coded{fmt.Errorf("handle %d was never issued, or has been freed", handle), C.HC_BAD_HANDLE}
}

// use runs body on a handle's object, under its lock if it has one.
func use[T object](handle C.hc_handle, body func(T) error) error {
	found, err := find[T](handle)
	if err != nil {
		return err
	}
	if lock, ok := any(found).(sync.Locker); ok {
		lock.Lock()
		defer lock.Unlock()
	}
	return body(found)
}

// with is call and use together.
func with[T object](handle C.hc_handle, body func(T) error) C.hc_status {
	return call(func() error { return use(handle, body) })
}

// derive is create for an object that is made from another.
func derive[From, T object](handle C.hc_handle, out *C.hc_handle, build func(From) (T, error)) C.hc_status {
	return create(out, func() (made T, err error) {
		err = use(handle, func(from From) error {
			made, err = build(from)
			return err
		})
		return made, err
	})
}

//export goFree
func goFree(handle C.hc_handle) C.hc_status {
	return call(func() error {
		stored, known := objects.LoadAndDelete(handle)
		if !known && handle != 0 {
			return unknownHandle(handle)
		}
		if running, ok := stored.(*match); ok {
			running.stop()
		}
		return nil
	})
}
