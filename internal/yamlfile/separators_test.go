package yamlfile

import (
	"reflect"
	"testing"
	"time"
)

type numbers struct {
	Steps  int64
	Norm   float64
	Share  float64 `range:"0,1"`
	Time   time.Duration
	Whole  []int
	Rates  []float64
	Nested [][]int
}

func TestAmbiguousNumbersAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"steps: 2.000":                  `f.yaml:1: steps: "2.000" is ambiguous, as it may be 2000 or 2;`,
		`{"steps": "1.500"}`:            "1500 or 1.5",
		"steps: 2,000":                  "2000 or 2",
		"steps: 2.000.000":              "2000000",
		"{steps: 1,024}":                `steps: "1,024"`,
		"{share: 0,5, steps: 1}":        `share: "0,5"`,
		"norm: 1.000":                   "1000 or 1",
		"time: 3.600s":                  "3600 or 3.6",
		"#\nwhole: [1,024, 2,048]":      `f.yaml:2: whole: "1,024"`,
		"whole: [1,024]":                "1,024",
		"whole: [1,536]":                "1,536",
		"whole: [1,500,000]":            "1,500,000",
		"whole: [512, 10,240]":          "10,240",
		"whole: [2.000]":                "2000 or 2",
		`whole: ["1","024",]`:           "1,024", // As a flag's text is passed on.
		`{"whole": [1,500, 2,500]}`:     "1,500",
		"nested: [[64], [1,024]]":       `nested.1: "1,024"`,
		"rates: [0,5]":                  `"0,5"`,
		"rates: [0,1, 0,25]":            `"0,1"`,
		"rates: [0,001]":                `"0,001"`,
		"rates: [0.1, 2,5e-4]":          `"2,5e-4"`,
		"{nested: [[é], [1,024]], x: }": "1,024",
	} {
		wantError(t, decodeText(text, &numbers{}), want, "ambiguous")
	}
	wantError(t, decodeText("share: 0,5", &numbers{}), "no comma")
}

func TestPlainNumbersAreNotTakenForAmbiguous(t *testing.T) {
	for text, want := range map[string]numbers{
		"steps: 2e6":                      {Steps: 2_000_000},
		"steps: 2.0":                      {Steps: 2},
		"steps: 1.024e3":                  {Steps: 1024},
		"steps: 2000.000":                 {Steps: 2000},
		"norm: 1.125":                     {Norm: 1.125},
		"norm: 0.500":                     {Norm: 0.5},
		"share: 1.000":                    {Share: 1},
		"time: 1.234s":                    {Time: 1234 * time.Millisecond},
		"whole: [128,128]":                {Whole: []int{128, 128}},
		"whole: [64,128,\n  256,512]":     {Whole: []int{64, 128, 256, 512}},
		"whole: [1, 512]":                 {Whole: []int{1, 512}},
		"whole: [1,2, 3]":                 {Whole: []int{1, 2, 3}},
		"whole: [01,02]":                  {Whole: []int{1, 2}},
		`whole: ["1","512",]`:             {Whole: []int{1, 512}},
		"nested: [[0,3], [-1,0]]":         {Nested: [][]int{{0, 3}, {-1, 0}}},
		"rates: [0,0.5,1]":                {Rates: []float64{0, 0.5, 1}},
		"rates: [0, 5]":                   {Rates: []float64{0, 5}},
		`{"whole":[1,512],"rates":[0,5]}`: {Whole: []int{1, 512}, Rates: []float64{0, 5}},
	} {
		var got numbers
		if err := decodeText(text, &got); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q gave %+v, %v; want %+v", text, got, err, want)
		}
	}
}
