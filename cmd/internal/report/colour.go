package report

import (
	"fmt"
	"image/color"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

var (
	ink   = rgb(0x1f2933)
	muted = rgb(0x56616d)
	rule  = rgb(0xe1e5ea)
	wash  = rgb(0xf4f6f8)
	white = rgb(0xffffff)

	// seriesColours are mostly Okabe and Ito's, which colour-blind readers can tell apart.
	seriesColours = []color.NRGBA{
		rgb(0x0072b2), rgb(0xd55e00), rgb(0x009e73), rgb(0xcc79a7), rgb(0xe69f00), rgb(0x56b4e9), rgb(0x332288), rgb(0x222222),
	}
	seriesDashes = [][]vg.Length{nil, {8, 3}, {2, 2}, {8, 3, 2, 3}, {14, 4}}

	sequential = []color.NRGBA{rgb(0xf1f6fb), rgb(0x9cc5e3), rgb(0x2f7fbd), rgb(0x0b3d78)}
	// diverging runs from orange to blue, and is light enough for dark text throughout.
	diverging = []color.NRGBA{rgb(0xe8833a), rgb(0xf8c99b), rgb(0xf3f1ee), rgb(0xaccfe8), rgb(0x559fd3)}
)

func rgb(code uint32) color.NRGBA {
	return color.NRGBA{uint8(code >> 16), uint8(code >> 8), uint8(code), 255}
}

func cssColour(c color.Color) string {
	r, g, b, _ := c.RGBA()
	return fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8)
}

func seriesColour(index int) color.NRGBA { return seriesColours[index%len(seriesColours)] }

// seriesLine changes the dashes once the colours run out.
func seriesLine(index int) draw.LineStyle {
	return draw.LineStyle{Color: seriesColour(index), Width: 1.8, Dashes: seriesDashes[index/len(seriesColours)%len(seriesDashes)]}
}

// inkOn returns a colour of text that can be read on a background.
func inkOn(background color.NRGBA) color.Color {
	if 0.299*float64(background.R)+0.587*float64(background.G)+0.114*float64(background.B) < 128 {
		return white
	}
	return ink
}

// scale colours the values of a span. Those beyond it get the colour of its end.
type scale struct {
	span
	stops []color.NRGBA
}

func divergingScale(values span, midpoint float64) scale {
	reach := max(values.high-midpoint, midpoint-values.low)
	return scale{span{midpoint - reach, midpoint + reach}, diverging}
}

func (s scale) colour(value float64) color.NRGBA {
	share := 0.5
	if s.high > s.low {
		share = min(max((value-s.low)/(s.high-s.low), 0), 1)
	}
	place := share * float64(len(s.stops)-1)
	stop := min(int(place), len(s.stops)-2)
	from, to := s.stops[stop], s.stops[stop+1]
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*(place-float64(stop)) + 0.5) }
	return color.NRGBA{mix(from.R, to.R), mix(from.G, to.G), mix(from.B, to.B), 255}
}

const (
	keyHeight vg.Length = 30
	keySteps            = 11
	keyStep   vg.Length = 12
)

func (s scale) keyWidth(format Format) vg.Length {
	return textWidth(format.show(s.low)) + textWidth(format.show(s.high)) + keySteps*keyStep + 2*gap
}

// drawKey draws the scale between its two end values, at the foot of a canvas.
func (s scale) drawKey(c *canvas, x vg.Length, format Format) {
	const y = 9
	low, high := format.show(s.low), format.show(s.high)
	c.write(c.style(muted, text.XLeft), vg.Point{X: x, Y: y}, low, textWidth(low))
	x += textWidth(low) + gap
	for step := range keySteps {
		c.fillBox(s.colour(s.low+(s.high-s.low)*float64(step)/(keySteps-1)), x, y-5, x+keyStep, y+5)
		x += keyStep
	}
	c.write(c.style(muted, text.XLeft), vg.Point{X: x + gap, Y: y}, high, textWidth(high))
}
