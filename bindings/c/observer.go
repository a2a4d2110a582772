package main

// #include "bridge.h"
import "C"

import (
	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

// observer writes one kind of observation as a row of floats.
type observer struct {
	*ruleset
	named bool
}

func (r *ruleset) observer(kind C.int32_t) (observer, error) {
	if kind != C.HC_FLAT && kind != C.HC_NAMED {
		return observer{}, badinput.Errorf("unknown observation kind %d; use HC_FLAT or HC_NAMED", kind)
	}
	return observer{r, kind == C.HC_NAMED}, nil
}

func (o observer) size() (size int) {
	if !o.named {
		return o.encoder.Size()
	}
	for _, tensor := range o.namedSizes {
		size += tensor
	}
	return size
}

// write fills a row of a batch.
func (o observer) write(view *game.View, batch []float32, row int) {
	obs := batch[row*o.size():][:o.size()]
	if !o.named {
		o.encoder.Flat(view, obs)
		return
	}
	var into env.Observation
	for i, tensor := range [...]*[]float32{&into.Court, &into.Players, &into.Hand, &into.Clock} {
		*tensor, obs = obs[:o.namedSizes[i]], obs[o.namedSizes[i]:]
	}
	o.encoder.Named(view, &into)
}

// tensors are the host's observations and masks for some rows.
type tensors struct {
	obs  []float32
	mask []bool
}

func (o observer) borrow(rows int, obs *C.float, obsCount C.size_t, mask *C.uint8_t, maskCount C.size_t) (tensors, error) {
	var b borrowed
	into := tensors{array[float32](&b, "obs", obs, obsCount, rows*o.size()), array[bool](&b, "mask", mask, maskCount, rows*len(o.Actions))}
	return into, b.err
}

func (o observer) observe(view *game.View, legal []int, into tensors, row int) {
	o.write(view, into.obs, row)
	mask := into.mask[row*len(o.Actions):][:len(o.Actions)]
	clear(mask)
	for _, action := range legal {
		mask[action] = true
	}
}

//export goViewObserve
func goViewObserve(rules C.hc_handle, text *C.const_char, kind C.int32_t, obs *C.float, obsCount C.size_t, mask *C.uint8_t, maskCount C.size_t) C.hc_status {
	return with(rules, func(r *ruleset) error {
		o, err := r.observer(kind)
		if err != nil {
			return err
		}
		into, err := o.borrow(1, obs, obsCount, mask, maskCount)
		if err != nil {
			return err
		}
		written, err := readText("view", text)
		if err != nil {
			return err
		}
		view, err := game.DecodeView(r.Ruleset, []byte(written))
		if err == nil {
			o.observe(view, view.Legal(nil), into, 0)
		}
		return err
	})
}
