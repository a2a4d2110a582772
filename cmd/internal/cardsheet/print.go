package cardsheet

import (
	"bytes"
	_ "embed"
	"html/template"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

//go:embed sheet.html
var layout string

var sheetTemplate = template.Must(template.New("sheet").Parse(layout))

// The measures of a card of 63 by 88 mm, in points. sheet.html has the same.
const (
	cardsPerPage              = 9
	textWidth                 = 156
	textHeight, pictureHeight = 180, 80
	largestType, smallestType = 11.0, 6.0
	// titleRoom is the letters that the two lines of a title hold at a size of one point.
	titleRoom = 400
	// letterArea is the room of a letter at a size of one point, with its share of ragged line ends.
	letterArea = 0.9
)

// face is one printed card.
type face struct {
	Name, Kind, Suit, Text, Note, Footer string
	Picture                              template.URL
	// TitleSize and TextSize are in points.
	TitleSize, TextSize float64
}

// HTML returns a page that needs no other file, and a warning if it lacks pictures.
func (s *Sheet) HTML() (page []byte, warning string, err error) {
	var faces []face
	var album album
	add := func(e Entry, kind, suit, footer string, picture template.URL) {
		faces = append(faces, fit(face{Name: e.Name, Kind: kind, Suit: suit, Text: e.Text, Note: e.Note, Footer: footer, Picture: picture})...)
	}
	for _, card := range s.Cards {
		add(card.Entry, sideNames[card.Side], card.Side, s.copiesText(card.Copies), album.embed(&card))
	}
	for _, card := range s.Fundamentals {
		add(card.Entry, "Fundamental · "+sideNames[card.Side], card.Side, "always at hand", album.embed(&card))
	}
	for _, star := range s.Stars() {
		add(Entry{Name: star.Name, Text: star.Text, Note: star.Note}, "Star", "star", star.ratings(), "")
	}
	for _, status := range s.Statuses {
		add(status, "Status", "status", "", "")
	}
	for _, scheme := range s.Schemes {
		add(scheme, "Scheme · "+sideNames[scheme.Side], "scheme", "", "")
	}
	var out bytes.Buffer
	err = sheetTemplate.Execute(&out, map[string]any{"Sheet": s, "Pages": slices.Collect(slices.Chunk(faces, cardsPerPage))})
	return out.Bytes(), album.warning("sheet"), err
}

var sideNames = map[string]string{"offense": "Offense", "defense": "Defense", "either": "Offense or defense"}

// fit sizes a face's type. What does not fit in the smallest goes on to further cards.
func fit(f face) []face {
	height, rest := float64(textHeight), face{Name: f.Name, Kind: "Continued", Suit: f.Suit}
	if f.Picture != "" {
		height -= pictureHeight
	}
	area := textWidth * height / letterArea
	room := area / (smallestType * smallestType)
	f.Text, rest.Text = cut(f.Text, room)
	if rest.Text != "" {
		f.Note, rest.Note = "", f.Note
	} else {
		f.Note, rest.Note = cut(f.Note, room-width(f.Text))
	}
	f.TitleSize = math.Floor(min(largestType+2, titleRoom/width(f.Name)))
	f.TextSize = math.Floor(10*min(largestType, math.Sqrt(area/max(1, width(f.Text+f.Note))))) / 10
	if rest.Text+rest.Note == "" {
		return []face{f}
	}
	return append([]face{f}, fit(rest)...)
}

// width counts a text in ordinary letters. Capitals, and letters outside ASCII, may be much wider.
func width(text string) (letters float64) {
	for _, r := range text {
		switch {
		case r > unicode.MaxASCII:
			letters += max(1.3, float64(uniseg.StringWidth(string(r))))
		case unicode.IsUpper(r) || strings.ContainsRune("mw@%", r):
			letters += 1.7
		default:
			letters++
		}
	}
	return letters
}

// cut parts a text where it passes a width, at a space if there is one.
func cut(text string, room float64) (start, rest string) {
	for at, r := range text {
		if room -= width(string(r)); room < 0 {
			if space := strings.LastIndexByte(text[:at], ' '); space > 0 {
				at = space
			}
			return text[:at], strings.TrimSpace(text[at:])
		}
	}
	return text, ""
}
