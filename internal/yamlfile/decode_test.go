package yamlfile

import (
	"encoding/binary"
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

type point struct{ X, Y int }

type settings struct {
	Version   int
	Title     string
	Steps     int64 `range:"1,"`
	Small     int8
	Seed      uint64
	GAELambda float64 `range:"0,1"`
	Rate      float32
	Fast      bool
	Time      time.Duration `range:"0s,24h"`
	Mode      string        `yaml:"kind,omitempty" oneof:"self_play,league"`
	Widths    []int         `range:"1,512"`
	Pair      [2]int
	Limit     *int
	Origin    point
	Places    Map[point] `yaml:",rows"`
}

func decodeText(text string, into any) error {
	doc, err := Parse("f.yaml", []byte(text))
	if err != nil {
		return err
	}
	return doc.Decode(into)
}

// wantError checks that err is one line of bad input that holds every part.
func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("no error; want %q", parts)
	}
	if !badinput.Is(err) || strings.ContainsAny(err.Error(), "\n\x1b") || len(err.Error()) > 1000 {
		t.Errorf("not one short line of bad input: %q", err)
	}
	for _, part := range parts {
		if !strings.Contains(err.Error(), part) {
			t.Errorf("%q lacks %q", err, part)
		}
	}
}

func TestValuesAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]settings{
		"":                               {},
		"---\nsteps: 3\n---\n":           {Steps: 3},
		`steps: " 8 "`:                   {Steps: 8},
		"steps: 8.0":                     {Steps: 8},
		"steps: 010":                     {Steps: 10},
		"steps: 1_000":                   {Steps: 1000},
		"steps: 30e6":                    {Steps: 30_000_000},
		"steps: 0x10":                    {Steps: 16},
		"steps:\u00a04":                  {Steps: 4},
		"small: \u22123":                 {Small: -3},
		"seed: 18446744073709551615":     {Seed: math.MaxUint64},
		`{"seed": 9007199254740993}`:     {Seed: 1<<53 + 1},
		"GAE Lambda: .95":                {GAELambda: 0.95},
		"gae-lambda: 3e-4":               {GAELambda: 3e-4},
		"fast: Yes":                      {Fast: true},
		`fast: "off"`:                    {},
		"time: 1m 30s":                   {Time: 90 * time.Second},
		"kind: Self-Play":                {Mode: "self_play"},
		"title: 007":                     {Title: "007"},
		`{"title": "\ud83c\udfc0 \/"}`:   {Title: "🏀 /"},
		"limit: 0":                       {Limit: new(0)},
		"widths: [1, '2']\npair: [3, 4]": {Widths: []int{1, 2}, Pair: [2]int{3, 4}},
		"places: {Zoë Jr.: &a {x: 1, y: 2}, 007: {<<: *a, y: 3}}": {Places: Map[point]{{"Zoë Jr.", point{1, 2}}, {"007", point{1, 3}}}},
	} {
		var got settings
		if err := decodeText(text, &got); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q gave %+v, %v; want %+v", text, got, err, want)
		}
	}
}

func TestFilesAsEditorsSaveThem(t *testing.T) {
	encode := func(order binary.AppendByteOrder, text string) string {
		var data []byte
		for _, unit := range utf16.Encode([]rune(text)) {
			data = order.AppendUint16(data, unit)
		}
		return string(data)
	}
	for _, text := range []string{"#\ntitle: Zoë\nsteps: 5\n", "\t{\n\t\"title\":\t\"Zoë\",\n\t\"steps\": 5\n}\n"} {
		for name, save := range map[string]func(string) string{
			"plain":    func(s string) string { return s },
			"BOM":      func(s string) string { return "\ufeff" + s },
			"CRLF":     func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") },
			"CR":       func(s string) string { return strings.ReplaceAll(s, "\n", "\r") },
			"UTF-16LE": func(s string) string { return encode(binary.LittleEndian, "\ufeff"+s) },
			"UTF-16BE": func(s string) string { return encode(binary.BigEndian, "\ufeff"+s) },
		} {
			var got settings
			if err := decodeText(save(text), &got); err != nil || got.Title != "Zoë" || got.Steps != 5 {
				t.Errorf("%s of %q gave %+v, %v", name, text, got, err)
			}
			wantError(t, decodeText(save(strings.Replace(text, "5", "0", 1)), &got), "f.yaml:3: steps:")
		}
	}
}

func TestAbsentKeysKeepTheirDefaults(t *testing.T) {
	shared := 7
	got := settings{Steps: 9, Title: "kept", Origin: point{1, 2}, Limit: &shared}
	if err := decodeText("origin: {y: 5}\nlimit: 1\ntitle: null", &got); err != nil {
		t.Fatal(err)
	}
	if want := (settings{Steps: 9, Title: "kept", Origin: point{1, 5}, Limit: new(1)}); !reflect.DeepEqual(got, want) || shared != 7 {
		t.Errorf("got %+v, and the default limit is now %d", got, shared)
	}
}

func TestMistakes(t *testing.T) {
	for text, want := range map[string]string{
		"fast: no\nstpes: 3":        `f.yaml:2: stpes: unknown key; did you mean "steps"?`,
		"origin:\n  z: 1":           "f.yaml:2: origin.z: unknown key",
		"origin: {x:1}":             "put a space after the colon",
		"stpes: null":               "unknown key",
		`"a\e[31m\nb": 1`:           `a\x1b[31m\nb: unknown key`,
		"steps: many":               `f.yaml:1: steps: found "many"; write a whole number of at least 1`,
		"steps: 1.5":                "a whole number",
		"steps: 1,000":              "a whole number",
		"steps: 1e999999999":        "a whole number",
		"steps: 1e30":               "to 9223372036854775807",
		"steps:":                    "found nothing",
		"small: 128":                "from -128 to 127",
		"seed: -1":                  "from 0 to 18446744073709551615",
		"gae_lambda: 1.01":          "a number from 0 to 1",
		"rate: .nan":                "write a number",
		"rate: Inf":                 "write a number",
		"rate: 1e39":                "a smaller number",
		"fast: maybe":               "true or false",
		"time: 90":                  "with its unit",
		"time: -1s":                 "from 0s to 24h",
		"kind: lague":               `did you mean "league"?`,
		"kind: [league]":            "found a list; write one of: self_play, league",
		"title: {a: 1}":             "write text",
		"widths: 3":                 "write a list",
		"widths:\n- 1\n- 513":       "f.yaml:3: widths.1:",
		"pair: [1]":                 "exactly 2",
		"origin: 3":                 "keys from: x, y",
		"places: [a]":               `"name: value"`,
		"places: {a: null}":         "removes nothing",
		"steps: 1\nSTEPS: 2":        `f.yaml:2: STEPS: repeats "steps" of line 1`,
		`{"steps": 1, "steps": 2}`:  "repeats",
		"steps: 1\n---\nsteps: 2":   "f.yaml:2: a second document",
		"- 1":                       "at the top level",
		"[a]: 1":                    "as a key",
		"<<: 3":                     "the alias of a map",
		"origin:\n\tx: 1":           "f.yaml:2: not valid YAML or JSON",
		"pair: [1, 2":               "f.yaml:1: not valid YAML or JSON",
		"title: *none":              "define it with &",
		"```yaml\nsteps: 1\n```":    "f.yaml:1: not valid YAML or JSON: the line starts with ```",
		"{\n// x\n\"steps\": 1\n}":  "f.yaml:2: not valid YAML or JSON: the line starts with //",
		"steps: 1\ntitle: Zo\xeb x": "f.yaml:2: not UTF-8",
		"a\x00:\x00 \x001\x00":      "save the file as UTF-8",
		"title: a\x00b":             "control character U+0000",
	} {
		t.Run(text, func(t *testing.T) { wantError(t, decodeText(text, new(settings)), want) })
	}
}

func TestRequiredKeys(t *testing.T) {
	var into struct {
		Size   int   `yaml:",required"`
		Origin point `yaml:",complete"`
	}
	wantError(t, decodeText("origin: {x: 1, y: 1}", &into), "size: missing; add it")
	wantError(t, decodeText("size: 1\norigin: {x: 1}", &into), "f.yaml:2: origin.y: missing")
	wantError(t, decodeText("size: null\norigin: {x: 1, y: 1}", &into), "size: cannot be null")
}

func TestLimits(t *testing.T) {
	bomb := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 12; i++ {
		bomb += fmt.Sprintf("a%d: &a%d [%s]\n", i, i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 9))
	}
	for name, c := range map[string]struct{ text, want string }{
		"size":          {strings.Repeat("#", maxBytes+1), "1024 KiB"},
		"nesting":       {"a: " + strings.Repeat("[", 40) + strings.Repeat("]", 40), "32 levels"},
		"endless nests": {"a: " + strings.Repeat("[", 100_000), "32 levels"},
		"aliases":       {bomb, "aliases are expanded"},
		"aliased text":  {"a: &a " + strings.Repeat("x", 10_000) + "\nb: [" + strings.Repeat("*a, ", 300) + "]", "aliases are expanded"},
		"own alias":     {"a: &a [*a]", "refer to itself"},
		"long value":    {"steps: " + strings.Repeat("9", 100_000), "a whole number"},
	} {
		t.Run(name, func(t *testing.T) { wantError(t, decodeText(c.text, new(settings)), c.want) })
	}
}

func TestErrorfFindsTheLine(t *testing.T) {
	doc, err := Parse("f.yaml", []byte("steps: 1\nWidths:\n  - 4\n  - 5\n"))
	if err != nil {
		t.Fatal(err)
	}
	wantError(t, doc.Errorf([]string{"widths", "1"}, "%d is odd", 5), "f.yaml:4: widths.1: 5 is odd")
	wantError(t, doc.Errorf([]string{"widths", "7"}, "absent"), "f.yaml:2: widths.7: absent")
}

func TestFormatReadsBack(t *testing.T) {
	want := settings{
		Title: "a: b # c", Steps: 5, Seed: math.MaxUint64, GAELambda: 1e-7, Rate: 0.1, Time: 90 * time.Second,
		Mode: "league", Widths: []int{1, 2}, Limit: new(3),
	}
	for _, name := range []string{"007", "null", "No", "2-3 Zone", "x -", "<<", "*a", `"q" \`, "Zoë 🏀", "a, b]"} {
		want.Places = append(want.Places, Entry[point]{name, point{1, -1}})
	}
	for _, text := range []string{string(Format(want)), Inline(want)} {
		var got settings
		if err := decodeText(text, &got); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s\ngave %+v, %v", text, got, err)
		}
	}
}
