package main

// #include "bridge.h"
import "C"

import (
	"reflect"
	"slices"

	"github.com/halfcourt-rl/halfcourt/env"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

// lookaheadEncoder is the version of HC_LOOKAHEAD's observation.
const lookaheadEncoder = 1

// observer writes one kind of observation as a row of floats.
type observer struct {
	*ruleset
	code C.int32_t
	// width is the length of a mask. It is more than the ruleset's actions in a vector that also draws a larger one.
	width int
}

func (r *ruleset) observer(kind C.int32_t) (observer, error) {
	if kind != C.HC_FLAT && kind != C.HC_NAMED && kind != C.HC_LOOKAHEAD {
		return observer{}, badinput.Errorf("unknown observation kind %d; use HC_FLAT or HC_NAMED, or HC_LOOKAHEAD", kind)
	}
	return observer{r, kind, len(r.Actions)}, nil
}

func (o observer) size() int {
	if o.code == C.HC_LOOKAHEAD {
		return o.boardSize() + o.width*o.lookahead().Row.Size()
	}
	return o.boardSize()
}

// boardSize leaves out the rows about actions.
func (o observer) boardSize() (size int) {
	switch o.code {
	case C.HC_FLAT:
		return o.encoder.Size()
	case C.HC_LOOKAHEAD:
		return o.lookahead().Obs.Size()
	}
	for _, tensor := range o.namedSizes {
		size += tensor
	}
	return size
}

// writeBoard fills boardSize floats.
func (o observer) writeBoard(view *game.View, obs []float32) {
	switch o.code {
	case C.HC_FLAT:
		o.encoder.Flat(view, obs)
	case C.HC_LOOKAHEAD:
		o.lookahead().Observe(view, nil, obs, nil)
	default:
		var into env.Observation
		for i, tensor := range [...]*[]float32{&into.Court, &into.Players, &into.Hand, &into.Clock} {
			*tensor, obs = obs[:o.namedSizes[i]], obs[o.namedSizes[i]:]
		}
		o.encoder.Named(view, &into)
	}
}

// write fills a row of a batch.
func (o observer) write(view *game.View, legal []int, batch []float32, row int) {
	size := o.size()
	obs := batch[row*size:][:size:size]
	if o.code != C.HC_LOOKAHEAD {
		o.writeBoard(view, obs)
		return
	}
	board, rows, width := obs[:o.boardSize()], obs[o.boardSize():], o.lookahead().Row.Size()
	// The legal rows come one after another. The last moves to its place first, so that none is overwritten.
	packed, end := o.lookahead().Observe(view, legal, board, rows[:0]), len(rows)
	for i, action := range slices.Backward(legal) {
		copy(rows[action*width:], packed[i*width:][:width])
		clear(rows[(action+1)*width : end])
		end = action * width
	}
	clear(rows[:end])
}

// sameLayout reports whether rows of two observers of one kind can stand in one batch.
func (o observer) sameLayout(other observer) bool {
	return o.code == C.HC_LOOKAHEAD || o.SameGame(other.Ruleset) ||
		slices.EqualFunc(o.Actions, other.Actions, func(a, b rules.Action) bool { return a.Name == b.Name }) &&
			reflect.DeepEqual(o.tensors(), other.tensors())
}

// tensors are the host's observations and masks for some rows.
type tensors struct {
	obs  []float32
	mask []bool
}

func (o observer) borrow(rows int, obs *C.float, obsCount C.size_t, mask *C.uint8_t, maskCount C.size_t) (tensors, error) {
	var b borrowed
	into := tensors{array[float32](&b, "obs", obs, obsCount, rows*o.size()), array[bool](&b, "mask", mask, maskCount, rows*o.width)}
	return into, b.err
}

func (o observer) observe(view *game.View, legal []int, into tensors, row int) {
	o.write(view, legal, into.obs, row)
	mask := into.mask[row*o.width:][:o.width]
	clear(mask)
	for _, action := range legal {
		mask[action] = true
	}
}

//export goObservationSize
func goObservationSize(handle C.hc_handle, kind C.int32_t, out *C.size_t) C.hc_status {
	return with(handle, func(r *ruleset) error {
		o, err := r.observer(kind)
		if err != nil {
			return err
		}
		return put("size", out, C.size_t(o.size()))
	})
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
