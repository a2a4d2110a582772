package main

// #include "bridge.h"
import "C"

import (
	"github.com/halfcourt-rl/halfcourt/agents/table"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

// watched is a game or a world, of which a seat knows a part.
type watched interface {
	View(seat int) *game.View
	History(seat int) []game.Event
}

func useWatched(handle C.hc_handle, body func(watched, observer) error) error {
	if _, err := find[*dealt](handle); err == nil {
		return use(handle, func(d *dealt) error { return body(d.World, d.observer) })
	}
	return use(handle, func(s *session) error { return body(s.env, s.observer) })
}

func checkSeat(seat C.int32_t) error {
	if seat != C.HC_HOME && seat != C.HC_AWAY {
		return badinput.Errorf("there is no seat %d; use 0 (home) or 1 (away)", seat)
	}
	return nil
}

// seated is what one seat knows.
type seated struct {
	*game.View
	of       watched
	observer observer
}

func useSeat(handle C.hc_handle, seat C.int32_t, body func(seated) error) error {
	return useWatched(handle, func(w watched, o observer) error {
		if err := checkSeat(seat); err != nil {
			return err
		}
		return body(seated{w.View(int(seat)), w, o})
	})
}

func withSeat(handle C.hc_handle, seat C.int32_t, body func(seated) error) C.hc_status {
	return call(func() error { return useSeat(handle, seat, body) })
}

//export goGameObserve
func goGameObserve(handle C.hc_handle, seat C.int32_t, obs *C.float, obsCount C.size_t, mask *C.uint8_t, maskCount C.size_t) C.hc_status {
	return withSeat(handle, seat, func(s seated) error {
		into, err := s.observer.borrow(1, obs, obsCount, mask, maskCount)
		if err == nil {
			s.observer.observe(s.View, s.Legal(make([]int, 0, 64)), into, 0)
		}
		return err
	})
}

//export goGameView
func goGameView(handle C.hc_handle, seat C.int32_t, buffer *C.char, capacity C.size_t, length *C.size_t) C.hc_status {
	return withSeat(handle, seat, func(s seated) error { return output{buffer, capacity, length}.json(s.View) })
}

//export goGameRender
func goGameRender(handle C.hc_handle, seat C.int32_t, buffer *C.char, capacity C.size_t, length *C.size_t) C.hc_status {
	return withSeat(handle, seat, func(s seated) error { return output{buffer, capacity, length}.text(s.String()) })
}

//export goGamePlayByPlay
func goGamePlayByPlay(handle C.hc_handle, seat C.int32_t, buffer *C.char, capacity C.size_t, length *C.size_t) C.hc_status {
	return withSeat(handle, seat, func(s seated) error {
		return output{buffer, capacity, length}.text(game.PlayByPlay(s.Rules, s.of.History(s.Seat)))
	})
}

//export goGameHistory
func goGameHistory(handle C.hc_handle, seat C.int32_t, since C.size_t, buffer *C.char, capacity C.size_t, length *C.size_t) C.hc_status {
	return withSeat(handle, seat, func(s seated) error {
		events := s.of.History(s.Seat)
		return output{buffer, capacity, length}.json(table.Tell(s.Rules, s.Seat, events[min(since, C.size_t(len(events))):]))
	})
}

type rollJSON struct {
	Kind   string  `json:"kind"`
	Seat   uint8   `json:"seat"`
	Sides  uint8   `json:"sides"`
	Need   uint8   `json:"need"`
	Chance float64 `json:"chance"`
	Points uint8   `json:"points"`
}

//export goGamePreview
func goGamePreview(handle C.hc_handle, action C.int32_t, buffer *C.char, capacity C.size_t, length *C.size_t) C.hc_status {
	return call(func() error {
		return useWatched(handle, func(w watched, _ observer) error {
			var preview game.Preview
			view := w.View(int(w.View(0).Mover))
			if err := view.Preview(int(action), &preview); err != nil {
				return err
			}
			rolls := []rollJSON{}
			for _, roll := range preview.Rolls {
				rolls = append(rolls, rollJSON{roll.Kind.String(), roll.Seat, roll.Sides, roll.Need, roll.Chance(), roll.Points})
			}
			preview.After(view.Seat, view)
			return output{buffer, capacity, length}.json(map[string]any{"rolls": rolls, "after": view})
		})
	})
}
