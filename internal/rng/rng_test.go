package rng

import (
	"math"
	"testing"
)

func TestStreamIsSplitMix64(t *testing.T) {
	var s Stream
	for _, want := range []uint64{0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4, 0x06c45d188009454f} {
		if got := s.Uint64(); got != want {
			t.Errorf("got %#x, want %#x", got, want)
		}
	}
}

func TestDrawsAreEvenAndInRange(t *testing.T) {
	const draws, faces = 100_000, 20
	s := Stream(1)
	for name, draw := range map[string]func(*Stream) int{
		"IntN":    func(s *Stream) int { return s.IntN(faces) },
		"Float32": func(s *Stream) int { return int(math.Floor(float64(s.Float32()) * faces)) },
	} {
		var counts [faces]float64
		stream := s
		for range draws {
			counts[draw(&stream)]++
		}
		chiSquare := 0.0
		for _, count := range counts {
			chiSquare += (count - draws/faces) * (count - draws/faces) / (draws / faces)
		}
		if chiSquare > 43.8 { // One in a thousand, at 19 degrees of freedom.
			t.Errorf("%s is uneven: %v", name, counts)
		}
	}
}

func TestIntNTakesOneDraw(t *testing.T) {
	a := Stream(5)
	b := a
	a.IntN(1)
	b.Uint64()
	if a != b {
		t.Errorf("the streams parted: %d and %d", a, b)
	}
}

func TestDerive(t *testing.T) {
	// Stored seeds depend on this value.
	if got := Derive(1, "dice", 2); got != 0x8250fb66ce7772aa {
		t.Errorf("got %#x", got)
	}
	seen := map[uint64]bool{}
	for i, seed := range []uint64{Derive(1, "dice"), Derive(2, "dice"), Derive(1, "deck"), Derive(1, "dice", 0), Derive(1, "dice", 0, 1), Derive(1, "dice", 1, 0)} {
		if seen[seed] {
			t.Errorf("seed %d repeats an earlier one", i)
		}
		seen[seed] = true
	}
}
