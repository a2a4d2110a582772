// Package report is the document that a command fills once and shows three ways: as terminal text,
// as CSV, and as one self-contained HTML page with charts.
//
// Every string may come from a user, and stays plain text in all three. A value that is NaN,
// infinite or beyond ±1e15 is missing: it leaves a blank in a table and a gap in a chart.
package report

import (
	"bytes"
	_ "embed"
	"html/template"
	"strconv"
	"strings"
)

// Page is a whole report.
type Page struct {
	Title      string
	Provenance Provenance
	Sections   []Section
}

// Provenance is what a reader needs to make the same report again. Empty strings are left out.
type Provenance struct {
	Command     string
	Seed        uint64
	Ruleset     string
	Fingerprint string
	Version     string
	// Teams names those that were chosen to play, and TeamsDrawn tells that others were drawn.
	Teams      []string
	TeamsDrawn bool
}

// Section is a run of blocks under a heading, which may be empty.
type Section struct {
	Heading string
	Blocks  []Block
}

// Block is a [Paragraph], [Warning], [Table], [IntervalChart], [LineChart], [HeatMap] or [ShotChart].
type Block interface {
	// text returns whole lines for a terminal, or nothing.
	text() string
	// view returns the name of the block's template in page.html, and its data.
	view() view
}

type view struct {
	Kind string
	Data any
}

// Paragraph is running text.
type Paragraph string

func (p Paragraph) text() string { return clean(string(p)) + "\n" }
func (p Paragraph) view() view   { return view{"paragraph", string(p)} }

// Warning is a finding that the reader must not miss.
type Warning string

func (w Warning) text() string { return "Warning: " + clean(string(w)) + "\n" }
func (w Warning) view() view   { return view{"warning", string(w)} }

// Text renders the page for a terminal. It leaves out charts, sections that hold nothing else,
// and the command, which the reader has just typed.
func (p Page) Text() string {
	var parts []string
	if p.Title != "" {
		var facts []string
		for _, f := range p.Provenance.facts() {
			facts = append(facts, f.Name+" "+clean(f.Value))
		}
		parts = append(parts, clean(p.Title)+"\n"+strings.Join(facts, ", ")+"\n")
	}
	for _, section := range p.Sections {
		heading := clean(section.Heading)
		if heading != "" {
			heading += "\n" + strings.Repeat("=", columns(heading)) + "\n"
		}
		for _, block := range section.Blocks {
			if text := block.text(); text != "" {
				parts, heading = append(parts, heading+text), ""
			}
		}
	}
	return strings.Join(parts, "\n")
}

type fact struct{ Name, Value string }

func (p Provenance) facts() []fact {
	teams := strings.Join(p.Teams, " / ")
	if p.TeamsDrawn && teams == "" {
		teams = "drawn for each pair"
	} else if p.TeamsDrawn {
		teams += " and one drawn for each pair"
	}
	var facts []fact
	for _, f := range []fact{
		{"seed", strconv.FormatUint(p.Seed, 10)}, {"ruleset", p.Ruleset}, {"fingerprint", p.Fingerprint}, {"teams", teams}, {"version", p.Version},
	} {
		if f.Value != "" {
			facts = append(facts, f)
		}
	}
	return facts
}

//go:embed page.html
var pageHTML string

// HTML renders the page as one file that runs no script and requests nothing.
// The same page always gives the same bytes.
func (p Page) HTML() ([]byte, error) {
	layout, err := template.New("page").Funcs(template.FuncMap{
		"clean": clean, "facts": Provenance.facts, "view": Block.view,
	}).Parse(pageHTML)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	if err := layout.Execute(&out, p); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}
