package main

// #include "bridge.h"
import "C"

import (
	"fmt"

	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

func (v *vector) row(index C.size_t) (*row, error) {
	switch {
	case index >= C.size_t(len(v.rows)):
		return nil, badinput.Errorf("there is no game %d in a vector of %d", index, len(v.rows))
	case !v.running:
		return nil, errNotReset
	}
	return &v.rows[index], nil
}

//export goVectorGame
func goVectorGame(handle C.hc_handle, index C.size_t, out *C.hc_handle) C.hc_status {
	return derive(handle, out, func(v *vector) (*session, error) {
		r, err := v.row(index)
		if err != nil {
			return nil, err
		}
		o := v.mix.observers[r.rules]
		o.width = len(o.Actions)
		return &session{observer: o, env: r.env.Clone()}, nil
	})
}

//export goVectorResetGame
func goVectorResetGame(handle C.hc_handle, index C.size_t, seed *C.const_uint64, position *C.const_char) C.hc_status {
	return with(handle, func(v *vector) error {
		r, err := v.row(index)
		if err != nil {
			return err
		}
		if err = r.start(v.mix, (*uint64)(seed), readPosition(position)); err != nil && !badinput.Is(err) {
			v.running = false
		}
		v.legal.set(int(index), r.env.Last().Legal)
		return err
	})
}

//export goVectorEnding
func goVectorEnding(handle C.hc_handle, index C.size_t, turn *C.hc_turn, mask *C.uint8_t, maskCount C.size_t) C.hc_status {
	return with(handle, func(v *vector) error {
		r, err := v.row(index)
		if err != nil {
			return err
		}
		if r.last.step.Mask == nil {
			return fmt.Errorf("no game has ended in row %d", index)
		}
		var b borrowed
		into := array[bool](&b, "mask", mask, maskCount, v.mix.observers[0].width)
		if b.err != nil {
			return b.err
		}
		putMask(into, r.last.step.Mask)
		return put("turn", turn, turnOf(&r.last.step, r.last.score))
	})
}
