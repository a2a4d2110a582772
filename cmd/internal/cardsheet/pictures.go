package cardsheet

import (
	"encoding/base64"
	"errors"
	"fmt"
	"html/template"
	"net/http"
	"os"
	"slices"
	"strings"

	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/block"
	"github.com/halfcourt-rl/halfcourt/internal/safefile"
)

const maxPictureSize = 4 << 20

var pictureTypes = []string{"image/png", "image/jpeg", "image/gif", "image/webp"}

// Picture is the image that a designer gave a card.
type Picture struct {
	Card, MediaType string
	Data            []byte
}

// Pictures reads the pictures of a ruleset's cards. The warning, if any, names those that the page must do without.
func Pictures(r *rules.Ruleset) (pictures []Picture, warning string) {
	var a album
	for i := range r.Cards {
		if picture, found := a.read(r.Cards[i].Name, r.Cards[i].Picture); found {
			pictures = append(pictures, picture)
		}
	}
	return pictures, a.warning("page")
}

// album reads pictures, and notes those that it cannot.
type album struct{ lacking []string }

func (a *album) read(card, path string) (picture Picture, found bool) {
	if path == "" {
		return picture, false
	}
	picture, err := readPicture(path)
	if picture.Card = card; err != nil {
		a.lacking = append(a.lacking, fmt.Sprintf("%q (%v)", card, err))
	}
	return picture, err == nil
}

func (a *album) embed(card *Card) template.URL {
	picture, found := a.read(card.Name, card.Picture)
	if !found {
		return ""
	}
	return template.URL("data:" + picture.MediaType + ";base64," + base64.StdEncoding.EncodeToString(picture.Data))
}

// readPicture goes by a file's content, so that a ruleset cannot put another kind of file into a page that is passed on.
func readPicture(path string) (Picture, error) {
	if info, err := os.Stat(path); errors.Is(err, os.ErrNotExist) {
		return Picture{}, fmt.Errorf("%s is missing", path)
	} else if err == nil && !info.Mode().IsRegular() {
		return Picture{}, fmt.Errorf("%s is not a regular file", path)
	}
	data, err := safefile.Read(path, maxPictureSize)
	if err != nil {
		return Picture{}, err
	}
	kind := http.DetectContentType(data)
	if !slices.Contains(pictureTypes, kind) {
		return Picture{}, fmt.Errorf("%s is not a PNG, JPEG, GIF or WebP image", path)
	}
	return Picture{MediaType: kind, Data: data}, nil
}

func (a *album) warning(holder string) string {
	const most = 4
	if len(a.lacking) == 0 {
		return ""
	}
	list := strings.Join(a.lacking[:min(most, len(a.lacking))], ", ")
	if more := len(a.lacking) - most; more > 0 {
		list += fmt.Sprintf(" and %d more", more)
	}
	return "the " + holder + " lacks " + block.Count(len(a.lacking), "picture") + ": " + list
}
