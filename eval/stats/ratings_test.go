package stats_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/halfcourt-rl/halfcourt/eval/stats"
)

func ExampleRatings() {
	results := []stats.Matchup{
		{A: 1, B: 0, Pairs: stats.Pairs{60, 4, 236, 8, 192}},
		{A: 2, B: 0, Pairs: stats.Pairs{25, 2, 178, 9, 286}},
		{A: 2, B: 1, Pairs: stats.Pairs{58, 5, 240, 7, 190}},
	}
	ratings, _ := stats.Ratings(3, results, 0)
	for _, r := range ratings {
		fmt.Printf("%.0f [%.0f, %.0f]\n", r.Value, r.Low, r.High)
	}
	// Output:
	// 0 [0, 0]
	// 100 [82, 118]
	// 199 [180, 218]
}

func TestRatingsOfTwoBotsAgreeWithTheirMatch(t *testing.T) {
	halves := []stats.Matchup{
		{A: 1, B: 0, Pairs: stats.Pairs{30, 50, 3, 4, 70}},
		{A: 0, B: 1, Pairs: stats.Pairs{5, 60, 60, 4, 4}},
		{A: 1, B: 1, Pairs: stats.Pairs{4: 99}},
	}
	ratings, err := stats.Ratings(2, halves, 0)
	if err != nil {
		t.Fatal(err)
	}
	want := stats.Pairs{34, 54, 63, 64, 75}.Elo()
	near(t, "rating", ratings[1].Value, want.Value, 0.5)
	near(t, "low", ratings[1].Low, want.Low, 1)
	near(t, "high", ratings[1].High, want.High, 1)
}

func TestRatingsOfAnyFieldAreSoundAndFreeOfTheAnchor(t *testing.T) {
	random := rand.New(rand.NewPCG(8, 8))
	sizes := []int{1, 1, 2, 10, 1000, 100000}
	for range 300 * *effort {
		bots := 2 + random.IntN(12)
		sweeps := random.IntN(2) == 0
		var results []stats.Matchup
		for a := 1; a < bots; a++ {
			for range 1 + random.IntN(3) {
				m := stats.Matchup{A: a, B: random.IntN(a)}
				outcome := 4
				if !sweeps {
					outcome = random.IntN(5)
				}
				m.Pairs[outcome] = sizes[random.IntN(len(sizes))]
				results = append(results, m)
			}
		}
		first, err := stats.Ratings(bots, results, 0)
		last, lastErr := stats.Ratings(bots, results, bots-1)
		if err != nil || lastErr != nil {
			t.Fatalf("%v: %v, %v", results, err, lastErr)
		}
		if first[0] != (stats.Estimate{}) {
			t.Fatalf("the anchor is at %v", first[0])
		}
		for bot := 1; bot < bots; bot++ {
			if !sound(first[bot]) {
				t.Fatalf("%v: bot %d is at %v", results, bot, first[bot])
			}
			near(t, "rating from another anchor", last[bot].Value-last[0].Value, first[bot].Value, 0.1)
		}
	}
}

func TestRatingsKeepTheOrderOfSweeps(t *testing.T) {
	var results []stats.Matchup
	for a := range 40 {
		for b := range a {
			results = append(results, stats.Matchup{A: a, B: b, Pairs: stats.Pairs{4: 500}})
		}
	}
	ratings, err := stats.Ratings(40, results, 0)
	if err != nil {
		t.Fatal(err)
	}
	for bot := 1; bot < 40; bot++ {
		if !sound(ratings[bot]) || ratings[bot].Value <= ratings[bot-1].Value {
			t.Errorf("bot %d is at %v, after %v", bot, ratings[bot], ratings[bot-1])
		}
	}
}

func TestRatingsRefuseBadFields(t *testing.T) {
	even := stats.Pairs{2: 3}
	_, err := stats.Ratings(4, []stats.Matchup{{A: 0, B: 1, Pairs: even}, {A: 2, B: 3, Pairs: even}, {A: 1, B: 2, Pairs: stats.Pairs{}}}, 1)
	var disconnected stats.DisconnectedError
	if !errors.As(err, &disconnected) || disconnected.Bot != 2 {
		t.Errorf("a disconnected field gives %v", err)
	}
	for name, c := range map[string]struct {
		bots, anchor int
		result       stats.Matchup
	}{
		"no such anchor": {2, 2, stats.Matchup{A: 0, B: 1, Pairs: even}},
		"no such bot":    {2, 0, stats.Matchup{A: 0, B: 2, Pairs: even}},
		"negative count": {2, 0, stats.Matchup{A: 0, B: 1, Pairs: stats.Pairs{-1, 5}}},
		"too many bots":  {1e9, 0, stats.Matchup{A: 0, B: 1, Pairs: even}},
	} {
		if _, err := stats.Ratings(c.bots, []stats.Matchup{c.result}, c.anchor); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}

func TestCircles(t *testing.T) {
	decisive, slight := stats.Pairs{10, 0, 40, 0, 50}, stats.Pairs{24, 0, 48, 0, 28}
	for name, c := range map[string]struct {
		results []stats.Matchup
		want    [][]int
	}{
		"no games":       {nil, nil},
		"a ladder":       {[]stats.Matchup{{A: 0, B: 1, Pairs: decisive}, {A: 1, B: 2, Pairs: decisive}, {A: 0, B: 2, Pairs: decisive}}, nil},
		"a doubtful win": {[]stats.Matchup{{A: 0, B: 1, Pairs: decisive}, {A: 1, B: 2, Pairs: decisive}, {A: 2, B: 0, Pairs: slight}}, nil},
		"three":          {[]stats.Matchup{{A: 2, B: 1, Pairs: decisive}, {A: 0, B: 1, Pairs: decisive.Reversed()}, {A: 0, B: 2, Pairs: decisive}, {A: 3, B: 0, Pairs: decisive}}, [][]int{{0, 2, 1}}},
		"four":           {[]stats.Matchup{{A: 0, B: 1, Pairs: decisive}, {A: 1, B: 2, Pairs: decisive}, {A: 2, B: 3, Pairs: decisive}, {A: 3, B: 0, Pairs: decisive}, {A: 0, B: 2, Pairs: slight}}, [][]int{{0, 1, 2, 3}}},
	} {
		if got := stats.Circles(c.results); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: circles %v, want %v", name, got, c.want)
		}
	}
	var wheel []stats.Matchup
	for a := range 41 {
		for ahead := 1; ahead <= 20; ahead++ {
			wheel = append(wheel, stats.Matchup{A: a, B: (a + ahead) % 41, Pairs: decisive})
		}
	}
	if got := stats.Circles(wheel); len(got) != 10 || len(got[9]) != 3 {
		t.Errorf("a field full of circles gives %v", got)
	}
}
