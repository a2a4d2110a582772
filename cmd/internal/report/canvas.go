package report

import (
	"fmt"
	"html"
	"html/template"
	"image/color"
	"math"
	"strings"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgsvg"
)

// Lengths are CSS pixels. Charts are drawn at two widths, so that their text keeps its size on a phone.
const (
	wideWidth   vg.Length = 800
	narrowWidth vg.Length = 350
	fontSize    vg.Length = 12
)

// sans has the metrics of Arial, which page.html asks for.
var sans = font.Font{Typeface: "Liberation", Variant: "Sans", Size: fontSize}

// figure is the data of the chart template.
type figure struct {
	Caption  string
	Legend   []legendEntry
	Pictures []picture
	Note     string
}

type picture struct {
	Class string
	SVG   template.HTML
}

type legendEntry struct {
	Name   string
	Swatch template.HTML
}

func emptyFigure(caption string) view {
	return view{"chart", figure{Caption: caption, Note: "No data."}}
}

// drawn completes a figure with a chart at both widths, or once if it comes out the same.
// A chart that comes out much wider than asked scrolls; any other shrinks to fit.
func (f figure) drawn(paint func(width vg.Length) *canvas) view {
	sized := func(width vg.Length, class string) picture {
		c := paint(width)
		if c.Max.X <= width*1.2 {
			class += " fit"
		}
		return picture{class, c.svg()}
	}
	wide, narrow := sized(wideWidth, "wide"), sized(narrowWidth, "narrow")
	f.Pictures = []picture{wide, narrow}
	if wide.SVG == narrow.SVG {
		f.Pictures = []picture{{SVG: wide.SVG}}
	}
	return view{"chart", f}
}

// canvas is an SVG drawing. It writes its text itself: anchored text stays aligned in whatever font
// the browser falls back to, which the plotting library's, placed by its left end, does not.
type canvas struct {
	draw.Canvas
	shapes *vgsvg.Canvas
	labels strings.Builder
}

func newCanvas(width, height vg.Length) *canvas {
	shapes := vgsvg.New(vg.Length(math.Ceil(float64(width))), vg.Length(math.Ceil(float64(height))))
	return &canvas{Canvas: draw.New(shapes), shapes: shapes}
}

func (c *canvas) svg() template.HTML {
	var document strings.Builder
	_, _ = c.shapes.WriteTo(&document) // A builder cannot fail.
	_, body, _ := strings.Cut(document.String(), "<g ")
	body, _, _ = strings.Cut(body, "</svg>")
	return template.HTML(fmt.Sprintf(`<svg width="%[1]g" height="%[2]g" viewBox="0 0 %[1]g %[2]g"><g %s%s</svg>`,
		c.Max.X, c.Max.Y, body, c.labels.String()))
}

func (c *canvas) style(ink color.Color, align text.XAlignment) text.Style {
	return text.Style{
		Color: ink, Font: sans, XAlign: align, YAlign: text.YCenter,
		Handler: lettering{text.Plain{Fonts: font.DefaultCache}, c},
	}
}

// write draws one line of text, shortened to a width.
func (c *canvas) write(style text.Style, point vg.Point, whole string, width vg.Length) {
	c.writeAs(style, point, whole, shorten(clean(whole), width))
}

// writeAs draws the clean, short form of some text. If they differ, the whole is its tooltip.
func (c *canvas) writeAs(style text.Style, point vg.Point, whole, shown string) {
	if whole = clean(whole); whole == "" {
		return
	}
	content := html.EscapeString(shown)
	if shown != whole {
		content += "<title>" + html.EscapeString(whole) + "</title>"
	}
	anchor := map[text.XAlignment]string{text.XLeft: "start", text.XCenter: "middle", text.XRight: "end"}[style.XAlign]
	// The baseline lies a third of the font's size below the middle of the line.
	drop := fontSize * (0.35 - vg.Length(style.YAlign-text.YCenter))
	x, y := point.X, c.Max.Y-point.Y
	turn := ""
	if style.Rotation != 0 {
		turn = fmt.Sprintf(` transform="rotate(%.0f %.1f %.1f)"`, -style.Rotation*180/math.Pi, x, y)
	}
	fmt.Fprintf(&c.labels, `<text x="%.1f" y="%.1f" text-anchor="%s" fill="%s"%s>%s</text>`+"\n",
		x, y+drop, anchor, cssColour(style.Color), turn, content)
}

// lettering sends the plotting library's text to a canvas.
type lettering struct {
	text.Plain
	canvas *canvas
}

func (l lettering) Extents(font.Font) font.Extents {
	return font.Extents{Ascent: fontSize, Height: fontSize}
}

func (l lettering) Box(line string, _ font.Font) (width, height, depth vg.Length) {
	return textWidth(line), fontSize, 0
}

func (l lettering) Draw(_ vg.Canvas, line string, style text.Style, point vg.Point) {
	l.canvas.write(style, point, line, textWidth(line))
}

func (c *canvas) fillBox(fill color.Color, left, bottom, right, top vg.Length) {
	c.FillPolygon(fill, []vg.Point{{X: left, Y: bottom}, {X: right, Y: bottom}, {X: right, Y: top}, {X: left, Y: top}})
}
