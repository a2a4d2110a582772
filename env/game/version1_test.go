package game_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

// The files in testdata/version1 were written once, by the first build with that version. Never rewrite them.
func TestFilesOfVersion1Open(t *testing.T) {
	const dir = "testdata/version1/"
	r, err := rules.Parse("league", read(t, dir+"ruleset.yaml"))
	must(t, err)
	if r.Version() != 1 || r.Fingerprint() != "8facbabfc179" {
		t.Errorf("the ruleset has version %d and fingerprint %s", r.Version(), r.Fingerprint())
	}
	saved, placed := game.New(r, 0), game.New(r, 0)
	must(t, saved.Restore(read(t, dir+"game.bin")))
	must(t, placed.ResetTo(read(t, dir+"position.yaml"), 1))
	view, err := game.DecodeView(r, read(t, dir+"view.json"))
	must(t, err)
	if shown := saved.View(view.Seat); view.Board != shown.Board || view.Hand != shown.Hand || view.Reaction != shown.Reaction || len(view.InForce(0))+len(view.InForce(1)) < 3 {
		t.Errorf("the View is not that of the saved game, with three things in force:\n%s", view)
	}
	replay, err := game.DecodeReplay(read(t, dir+"replay.json"))
	must(t, err)
	replayed, err := replay.Play()
	must(t, err)
	var ends []string
	for _, g := range []*game.Game{saved, placed, replayed} {
		for step := 0; !g.Over(); step++ {
			legal := g.Legal(nil)
			must(t, g.Step(legal[step*7%len(legal)]))
		}
		ends = append(ends, fmt.Sprintf("%s %d, %s %d", g.Rules.Teams[0].Name, g.Teams[0].Score, g.Rules.Teams[1].Name, g.Teams[1].Score))
	}
	if got := strings.Join(ends, "; "); got != "Clockmakers 10, Anvils 3; Anvils 2, Nettles 0; Clockmakers 8, Anvils 0" {
		t.Errorf("the games end %s", got)
	}
}
