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

	"github.com/halfcourt-rl/halfcourt/internal/block"
	"github.com/halfcourt-rl/halfcourt/internal/safefile"
)

const maxPictureSize = 4 << 20

var pictureTypes = []string{"image/png", "image/jpeg", "image/gif", "image/webp"}

// album embeds pictures, and notes those that it cannot.
type album struct{ lacking []string }

func (a *album) embed(card *Card) template.URL {
	if card.Picture == "" {
		return ""
	}
	address, err := dataURL(card.Picture)
	if err != nil {
		a.lacking = append(a.lacking, fmt.Sprintf("%q (%v)", card.Name, err))
	}
	return address
}

// dataURL goes by a file's content, so that a ruleset cannot put another kind of file into a page that is passed on.
func dataURL(path string) (template.URL, error) {
	if info, err := os.Stat(path); errors.Is(err, os.ErrNotExist) {
		return "", fmt.Errorf("%s is missing", path)
	} else if err == nil && !info.Mode().IsRegular() {
		return "", fmt.Errorf("%s is not a regular file", path)
	}
	data, err := safefile.Read(path, maxPictureSize)
	if err != nil {
		return "", err
	}
	kind := http.DetectContentType(data)
	if !slices.Contains(pictureTypes, kind) {
		return "", fmt.Errorf("%s is not a PNG, JPEG, GIF or WebP image", path)
	}
	return template.URL("data:" + kind + ";base64," + base64.StdEncoding.EncodeToString(data)), nil
}

func (a *album) warning() string {
	const most = 4
	if len(a.lacking) == 0 {
		return ""
	}
	list := strings.Join(a.lacking[:min(most, len(a.lacking))], ", ")
	if more := len(a.lacking) - most; more > 0 {
		list += fmt.Sprintf(" and %d more", more)
	}
	return "the sheet lacks " + block.Count(len(a.lacking), "picture") + ": " + list
}
