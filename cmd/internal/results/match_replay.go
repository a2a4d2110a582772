package results

import (
	"fmt"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/report"
	"github.com/halfcourt-rl/halfcourt/env/game"
)

// ReplaySummary shows how a replay ended, given the game that Replay.Play returned.
func ReplaySummary(replay *game.Replay, g *game.Game) report.Page {
	var names [2]string
	var boxes [2]game.Box
	for seat, bot := range replay.Bots {
		if names[seat] = fmt.Sprintf("%s (%s)", bot, seatNames[seat]); g.Rules.Teams[seat].Name != seatNames[seat] {
			names[seat] = fmt.Sprintf("%s (%s, %s)", bot, g.Rules.Teams[seat].Name, seatNames[seat])
		}
		boxes[seat].AddGame(g.Events(), seat)
	}
	top := []report.Block{report.Paragraph(fmt.Sprintf("All %d steps check out.", len(replay.Actions)))}
	if replay.Forfeit != "" {
		top = append(top, report.Warning(fmt.Sprintf("%s forfeited at step %d: %s", names[g.Mover], len(replay.Actions)+1, replay.Forfeit)))
	}
	return report.Page{
		Title:      fmt.Sprintf("%s %d, %s %d", names[0], g.Teams[0].Score, names[1], g.Teams[1].Score),
		Provenance: report.Provenance{Seed: replay.Seed, Ruleset: replay.Rules.Name, Fingerprint: replay.Rules.Fingerprint()},
		Sections:   []report.Section{{Blocks: top}, {Heading: "Box score", Blocks: []report.Block{BoxTable(names[:], boxes[:])}}},
	}
}
