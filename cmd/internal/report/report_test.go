package report_test

import (
	"bytes"
	"encoding/csv"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/report"
	"github.com/halfcourt-rl/halfcourt/env/hex"
	"github.com/halfcourt-rl/halfcourt/eval/stats"
)

func pageOf(blocks ...report.Block) report.Page {
	return report.Page{Sections: []report.Section{{Blocks: blocks}}}
}

// everyField puts one string in every place that takes text, and draws every number from a source.
func everyField(s string, count int, number func() float64) report.Page {
	names := slices.Repeat([]string{s}, count)
	var values []float64
	var estimates []stats.Estimate
	var points []report.Point
	var spots []report.Spot
	for i := range count {
		e := stats.Estimate{Value: number(), Low: number(), High: number()}
		values, estimates = append(values, e.Value), append(estimates, e)
		points = append(points, report.Point{X: number(), Y: e.Value, Low: e.Low, High: e.High})
		spots = append(spots, report.Spot{Hex: hex.Basket + hex.Hex(i*5), Attempts: 3 - i, Value: e.Value})
	}
	reference := &report.Reference{Name: s, Value: number()}
	return report.Page{
		Title:      s,
		Provenance: report.Provenance{Command: s, Ruleset: s, Fingerprint: s, Version: s},
		Sections: []report.Section{{Heading: s, Blocks: []report.Block{
			report.Paragraph(s),
			report.Warning(s),
			report.Table{Caption: s, Columns: names, Rows: [][]report.Cell{{report.Text(s), percent.Number(number())}, nil}},
			report.IntervalChart{Caption: s, Axis: s, Labels: names, Series: []report.Series{{Name: s, Values: estimates}, {}}, Reference: reference},
			report.LineChart{Caption: s, XAxis: s, YAxis: s, Lines: []report.Line{{Name: s, Points: points}, {}}, Reference: reference},
			report.HeatMap{Caption: s, RowAxis: s, ColumnAxis: s, Rows: names, Columns: names, Values: [][]float64{values}, Diverging: count%2 == 0, Midpoint: number()},
			report.ShotChart{Caption: s, Measure: s, Spots: spots},
		}}},
	}
}

func TestNamesStayText(t *testing.T) {
	tags := regexp.MustCompile(`<[^>]*>`)
	for _, name := range []string{
		`<img src=x>`, `"><script>alert(1)</script>`, `</title></text></svg><b>`, `" onload="x`, "\x1b[2J\x00\u009b\u202e\xff", "{{.}}%s$\\a^",
	} {
		page := everyField(name, 3, rand.New(rand.NewPCG(1, 1)).Float64)
		html := render(t, page)
		for _, tag := range tags.FindAllString(html, -1) {
			if regexp.MustCompile(`^<(img|script|b>)| onload="`).MatchString(tag) {
				t.Errorf("%q made the tag %s", name, tag)
			}
		}
		report.CheckLabels(t, html)
		if strings.ContainsAny(html+page.Text(), "\x1b\x00\u009b\u202e") || strings.Contains(page.Text(), "\xff") {
			t.Errorf("%q left a control character", name)
		}
	}
	html := render(t, everyField("<i>", 2, rand.New(rand.NewPCG(1, 1)).Float64))
	for _, want := range []string{"&lt;i&gt;</h1>", "&lt;i&gt;</td>", "&lt;i&gt;</text>", "&lt;i&gt;</li>"} {
		if !strings.Contains(html, want) {
			t.Errorf("the page lacks %s", want)
		}
	}
}

func TestPageIsSelfContainedAndStatesItsProvenance(t *testing.T) {
	html := render(t, samplePage(plainNames))
	if found := regexp.MustCompile(`<script|<link|src=|href=|url\(|@import|https?:`).FindString(html); found != "" {
		t.Errorf("the page has %s", found)
	}
	for _, want := range []string{"halfcourt eval hard medium", "18446744073709551615", "standard", "9f2c41d07be3", "0.1.0", ">30M<", ">50%<"} {
		if !strings.Contains(html, want) {
			t.Errorf("the page lacks %s", want)
		}
	}
	if html != render(t, samplePage(plainNames)) {
		t.Error("the same page gave other bytes")
	}
}

func TestOddNumbersAndEmptyDataAreDrawn(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	odd := []float64{math.NaN(), math.Inf(1), -math.MaxFloat64, 0, 0, 1, 1 + 1e-15, -1, 5e-324, 1e-9, 0.5, 3e7, 1e15, -1e15}
	for trial := range 150 {
		few := []float64{odd[random.IntN(len(odd))], odd[random.IntN(len(odd))], odd[random.IntN(len(odd))]}
		page := everyField("bot", trial%5, func() float64 { return few[random.IntN(len(few))] })
		if out := render(t, page) + page.Text(); strings.Contains(out, "NaN") || strings.Contains(out, "Inf") {
			t.Fatalf("%v: a missing number was printed", few)
		}
	}
	empty := render(t, pageOf(report.Table{}, report.IntervalChart{}, report.LineChart{}, report.HeatMap{}, report.ShotChart{}))
	if got := strings.Count(empty, "No data."); got != 4 {
		t.Errorf("%d empty charts say so, want 4", got)
	}
}

func TestShortenedNamesKeepTheirEndAndATooltip(t *testing.T) {
	html := render(t, pageOf(report.IntervalChart{Labels: awkwardNames[:1], Series: []report.Series{{Values: []stats.Estimate{{Value: 1}}}}}))
	if !regexp.MustCompile(`>runs/[^<]*…[^<]*030000000.safetensors<title>` + awkwardNames[0] + `</title>`).MatchString(html) {
		t.Error("the long name is not shortened in the middle")
	}
}

func TestCheckpointsOfOneRunStayApartWhenShortened(t *testing.T) {
	names := []string{awkwardNames[0], strings.Replace(awkwardNames[0], "030", "045", 1)}
	html := render(t, pageOf(report.HeatMap{Rows: names, Columns: names, Values: [][]float64{{1}}}))
	for _, step := range []string{"-030", "-045"} {
		if got := len(regexp.MustCompile(`>[^<>]*`+step+`[^<>]*<title>`).FindAllString(html, -1)); got != 4 {
			t.Errorf("%d labels show %s, want those of its row and column at both widths", got, step)
		}
	}
}

func TestShotChartPoolsSpotsAndCountsThoseNotShown(t *testing.T) {
	html := render(t, pageOf(report.ShotChart{Measure: "make rate", Format: percent, Spots: []report.Spot{
		{Hex: hex.Basket, Attempts: 30, Value: 0.8}, {Hex: hex.Basket, Attempts: 10, Value: 0.4}, {Hex: hex.Basket.Flip(), Attempts: 7},
	}}))
	for _, want := range []string{">70%<", ">40<", "Not shown: 7 "} {
		if !strings.Contains(html, want) {
			t.Errorf("the chart lacks %s", want)
		}
	}
}

func TestTextAlignsWideRunesAndSkipsCharts(t *testing.T) {
	page := pageOf(report.Table{Columns: []string{"bot", "Elo"}, Rows: [][]report.Cell{
		{report.Text("篮球教练"), signed.Number(120)},
		{report.Text("Zoe\u0308"), signed.Number(-0.2)},
		{report.Text("a\nb"), signed.Number(math.NaN())},
	}})
	page.Sections = append(page.Sections, report.Section{Heading: "Charts", Blocks: []report.Block{report.IntervalChart{Caption: "Dots"}}})
	if got, want := page.Text(), "bot        Elo\n篮球教练  +120\nZoe\u0308          0\na b\n"; got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestCSVNeutralisesFormulasAndKeepsNumbers(t *testing.T) {
	for name, want := range map[string]string{
		"=1+1": "'=1+1", "+x": "'+x", "-x": "'-x", "@SUM(A1)": "'@SUM(A1)", "\t=1": "' =1", "\r=1": "' =1", "＝1": "'＝1", "\ufeff=1": "'\ufeff=1",
		`a,"b"`: `a,"b"`, "hard,search=32": "hard,search=32", "Zoë": "Zoë",
	} {
		unbounded := stats.Estimate{Value: -0.125, Low: -math.MaxFloat64, High: math.MaxFloat64}
		table := report.Table{Columns: []string{name, name}, Rows: [][]report.Cell{{report.Text(name), percent.Estimate(unbounded), percent.Number(math.NaN())}}}
		records, err := csv.NewReader(bytes.NewReader(table.CSV())).ReadAll()
		if err != nil || !slices.Equal(records[0], []string{want, want, want + " low", want + " high", ""}) || !slices.Equal(records[1], []string{want, "-0.125", "", "", ""}) {
			t.Errorf("%q gave %q (%v)", name, records, err)
		}
	}
}
