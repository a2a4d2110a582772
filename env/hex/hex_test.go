package hex

import (
	"slices"
	"testing"
)

func at(t *testing.T, column, row int) Hex {
	t.Helper()
	h, ok := At(column, row)
	if !ok {
		t.Fatalf("(%d,%d) is no hex", column, row)
	}
	return h
}

func setOf(hexes ...Hex) (s Set) {
	for _, h := range hexes {
		s = s.With(h)
	}
	return s
}

func TestCoordinates(t *testing.T) {
	var next Hex
	for column := -1; column <= Columns; column++ {
		for row := -1; row <= Rows; row++ {
			h, ok := At(column, row)
			if want := column >= 0 && column <= 14 && row >= 0 && row <= 16 && (column+row)%2 == 0; ok != want {
				t.Fatalf("At(%d, %d) reports %v", column, row, ok)
			}
			if !ok {
				continue
			}
			if h != next || h.Column() != column || h.Row() != row || h.InHalfCourt() != (column >= 8) || h.Flip() != at(t, 14-column, 16-row) {
				t.Errorf("(%d,%d) is hex %d at %v, flipped %v, in the Half-Court %v", column, row, h, h, h.Flip(), h.InHalfCourt())
			}
			next++
		}
	}
	if next != Count || Basket.String() != "(14,8)" {
		t.Errorf("%d hexes, basket at %v", next, Basket)
	}
}

func TestDirections(t *testing.T) {
	var got []string
	for d := range Direction(Directions) {
		got = append(got, d.String()+at(t, 7, 7).Neighbour(d).String())
	}
	if want := []string{"n(7,5)", "ne(8,6)", "se(8,8)", "s(7,9)", "sw(6,8)", "nw(6,6)"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if h := Basket.Neighbour(1); h != Off {
		t.Errorf("beyond the baseline lies %v", h)
	}
}

func TestDistanceIsTheShortestWalk(t *testing.T) {
	for from := range Hex(Count) {
		walked := map[Hex]int{from: 0}
		for queue := []Hex{from}; len(queue) > 0; queue = queue[1:] {
			for d := range Direction(Directions) {
				next := queue[0].Neighbour(d)
				if _, seen := walked[next]; !seen && next != Off {
					walked[next] = walked[queue[0]] + 1
					queue = append(queue, next)
				}
			}
		}
		for to := range Hex(Count) {
			if from.Distance(to) != walked[to] {
				t.Fatalf("%v to %v is %d, but the walk takes %d", from, to, from.Distance(to), walked[to])
			}
			if step := from.Step(to, Set{}); from.Distance(step) > 1 || step.Distance(to) != max(walked[to]-1, 0) {
				t.Fatalf("%v steps to %v on the way to %v", from, step, to)
			}
		}
		if !slices.Contains(Ring(walked[Basket]), from) || from.ToBasket() != walked[Basket] {
			t.Errorf("%v is not in ring %d", from, walked[Basket])
		}
	}
}

func TestStepAroundPlayers(t *testing.T) {
	from := at(t, 11, 5)
	var taken Set
	// The only nearer hex, then the two at the same distance, then nowhere.
	for _, want := range []Hex{at(t, 12, 6), at(t, 11, 7), at(t, 12, 4), from} {
		if got := from.Step(Basket, taken); got != want {
			t.Fatalf("stepped to %v, want %v", got, want)
		}
		taken = taken.With(want)
	}
	if got := at(t, 10, 10).Step(Basket, Set{}); got != at(t, 11, 9) {
		t.Errorf("the straighter of two steps is (11,9), not %v", got)
	}
}

func TestNearestFree(t *testing.T) {
	line := at(t, 12, 8)
	for _, c := range []struct {
		from  Hex
		taken Set
		want  Hex
	}{
		{line, Set{}, line},
		{line, setOf(line), at(t, 13, 7)},
		{line, setOf(line, at(t, 13, 7)), at(t, 13, 9)},
		{line, setOf(line, at(t, 13, 7), at(t, 13, 9)), at(t, 12, 6)},
		{at(t, 7, 7), Set{}, at(t, 8, 6)},
	} {
		if got := c.from.NearestFree(c.taken); got != c.want {
			t.Errorf("from %v got %v, want %v", c.from, got, c.want)
		}
	}
}

func TestSetHoldsOnlyWhatWasAdded(t *testing.T) {
	for h := range Hex(Count) {
		for other := range Hex(Count) {
			if setOf(h).Has(other) != (h == other) {
				t.Fatalf("the set of %v is wrong about %v", h, other)
			}
		}
	}
}
