package main

// #include "bridge.h"
import "C"

import (
	"fmt"
	"slices"
)

// waiting lists the rows in which a relayed opponent is to move.
func (v *vector) waiting() (rows []int) {
	for i := 0; v.mix.relays && i < len(v.rows); i++ {
		if v.rows[i].env.Last().Waiting {
			rows = append(rows, i)
		}
	}
	return rows
}

// settled returns an error unless every row is the caller's to move.
func (v *vector) settled() error {
	if !v.running {
		return errNotReset
	}
	if rows := v.waiting(); rows != nil {
		return fmt.Errorf("game %d waits for its opponent; call hc_vector_ask and hc_vector_answer", rows[0])
	}
	return nil
}

//export goVectorAsk
func goVectorAsk(handle C.hc_handle, kind C.int32_t, obs *C.float, obsCount C.size_t, mask *C.uint8_t, maskCount C.size_t) C.hc_status {
	return withRunning(handle, func(v *vector) (err error) {
		observers, rows := slices.Clone(v.mix.observers), v.waiting()
		for i := 0; i < len(observers) && err == nil; i++ {
			observers[i], err = observers[i].observer(kind)
		}
		if err == nil {
			err = align(observers)
		}
		if err != nil {
			return err
		}
		into, err := observers[0].borrow(len(rows), obs, obsCount, mask, maskCount)
		if err != nil {
			return err
		}
		return v.crew.each(len(rows), func(place int) error {
			r := &v.rows[rows[place]]
			observers[r.rules].observe(r.env.View(r.env.Last().Seat), r.env.Last().Legal, into, place)
			return nil
		})
	})
}

//export goVectorAnswer
func goVectorAnswer(handle C.hc_handle, chosen *C.const_int32, count C.size_t, given *C.const_batch) C.hc_status {
	return withRunning(handle, func(v *vector) error {
		into, err := v.borrow(given)
		b, rows := borrowed{err}, v.waiting()
		actions := array[int32](&b, "actions", chosen, count, len(rows))
		if b.err != nil {
			return b.err
		}
		for place, i := range rows {
			if err := v.rows[i].check(int(actions[place])); err != nil {
				return fmt.Errorf("game %d: %w", i, err)
			}
		}
		return v.play(func(i int) error {
			if place, waits := slices.BinarySearch(rows, i); waits {
				return v.step(i, int(actions[place]), into)
			}
			return nil
		})
	})
}
