package webui

import (
	"crypto/sha256"
	"fmt"
	"path"
	"slices"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/table"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/cardsheet"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// PictureFolder is where the page finds the cards' pictures.
const PictureFolder = "pictures/"

// Offer is a ruleset in the page's menu.
type Offer struct {
	Rules *rules.Ruleset
	// Rivals holds at least one, the default first.
	Rivals   []agents.Bot
	Pictures []cardsheet.Picture
}

// Opening is how the page begins.
type Opening struct {
	// Seat and Team are the person's, until the menu changes them.
	Seat int    `json:"seat"`
	Team string `json:"team,omitempty"`
	// Replay is a file's text, whose review the page opens with. Position is one from which it starts a drill.
	Replay   string `json:"replay,omitempty"`
	Position string `json:"position,omitempty"`
}

// Setup is what the page starts from; types.js explains the keys. Ruleset, Bots and Bot are those of the first offer.
type Setup struct {
	Ruleset *table.Description `json:"ruleset"`
	Bots    []string           `json:"bots"`
	Bot     string             `json:"bot"`
	Opening
	Offers   []describedOffer `json:"offers"`
	Styles   []string         `json:"styles"`
	MaxLevel int              `json:"max_level"`
}

type describedOffer struct {
	Ruleset  *table.Description `json:"ruleset"`
	Rivals   []rival            `json:"rivals"`
	Pictures map[string]string  `json:"pictures"`
}

type rival struct {
	Name  string `json:"name"`
	Team  string `json:"team,omitempty"`
	Dials bool   `json:"dials,omitempty"`
}

func newSetup(options Options) Setup {
	setup := Setup{Opening: options.Opening, Styles: agents.StyleNames(), MaxLevel: agents.MaxLevel}
	for _, offer := range options.Offers {
		described := describedOffer{Ruleset: table.Describe(offer.Rules), Pictures: offer.PictureNames()}
		for _, bot := range offer.Rivals {
			described.Rivals = append(described.Rivals, rival{bot.Name, bot.Team, HasDials(bot)})
		}
		setup.Offers = append(setup.Offers, described)
	}
	for _, bot := range options.Offers[0].Rivals {
		setup.Bots = append(setup.Bots, bot.Name)
	}
	setup.Ruleset, setup.Bot = setup.Offers[0].Ruleset, setup.Bots[0]
	return setup
}

// HasDials tells whether the menu offers a bot's level and style. The bots whose names are levels have none.
func HasDials(bot agents.Bot) bool {
	dialed, err := bot.WithLevel(1)
	if err == nil {
		_, err = dialed.WithStyle(agents.StyleNames()[0])
	}
	return err == nil && !slices.Contains([]string{"easy", "medium", "hard"}, bot.Name)
}

// pictureName goes by the content, so that it gives away no path and no browser shows an outdated picture.
func pictureName(p cardsheet.Picture) string {
	return fmt.Sprintf("%s%.8x.%s", PictureFolder, sha256.Sum256(p.Data), path.Base(p.MediaType))
}

// PictureNames returns the address of each card's picture, by the card's name.
func (o Offer) PictureNames() map[string]string {
	names := map[string]string{}
	for _, picture := range o.Pictures {
		names[picture.Card] = pictureName(picture)
	}
	return names
}

// PictureFiles returns what is at those addresses.
func (o Offer) PictureFiles() map[string][]byte {
	files := map[string][]byte{}
	for _, picture := range o.Pictures {
		files[pictureName(picture)] = picture.Data
	}
	return files
}
