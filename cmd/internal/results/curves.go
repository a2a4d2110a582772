package results

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/report"
	"github.com/halfcourt-rl/halfcourt/train"
)

// maxCurvePoints keeps a curve readable and the page small. Longer histories are averaged down to it.
const maxCurvePoints = 200

// curves lists the charts after strength. Each shows the metrics whose names start with its prefix.
var curves = []struct {
	heading, prefix, axis, caption string
	format                         report.Format
}{
	{"Policy", "entropy/", "entropy, nats", "How mixed each kind of decision is. At 0 the coach has stopped trying anything else.", report.Format{}},
	{"Policy", "update/kl", "KL, nats", "How far one iteration moves the policy.", report.Format{}},
	{"Policy", "update/clip_fraction", "clipped", "The share of samples whose gain PPO clipped.", Percent},
	{"Policy", "loss/policy", "policy loss", "The policy loss, without the pull toward the uniform policy.", report.Format{}},
	{"Value", "explained_variance/", "explained variance", "The share of its targets that each value output predicts.", Percent},
	{"Value", "loss/value", "value loss", "The squared error of the value outputs.", report.Format{}},
	{"Speed", "speed/steps_per_s", "steps/s", "Decisions played and learned from in a second, checkpoints left out.", report.Format{}},
}

// Curves shows how the run in a folder has learned.
func Curves(dir string, history []train.Metrics, provenance report.Provenance) report.Page {
	page := report.Page{Title: "Learning curves of " + dir, Provenance: provenance, Sections: []report.Section{strengthSection(history)}}
	for _, curve := range curves {
		lines := metricLines(history, curve.prefix)
		if len(lines) == 0 {
			continue
		}
		if page.Sections[len(page.Sections)-1].Heading != curve.heading {
			page.Sections = append(page.Sections, report.Section{Heading: curve.heading})
		}
		section := &page.Sections[len(page.Sections)-1]
		section.Blocks = append(section.Blocks, report.LineChart{Caption: curve.caption, XAxis: "steps", YAxis: curve.axis, Format: curve.format, Lines: lines})
	}
	return page
}

func strengthSection(history []train.Metrics) report.Section {
	var line report.Line
	headline := "No games have been played against scripted. They come at each checkpoint, unless eval_games is 0."
	for _, m := range history {
		if score, measured := m.Strength(); measured {
			line.Points = append(line.Points, report.PointAt(m.Step, score))
			headline = fmt.Sprintf("After %d steps the coach scores %s against scripted.", m.Step, Percent.Estimate(score))
		}
	}
	section := report.Section{Heading: "Strength", Blocks: []report.Block{report.Paragraph(headline)}}
	if len(line.Points) > 0 {
		section.Blocks = append(section.Blocks, report.LineChart{
			Caption: "Score against scripted at each checkpoint, with its 95% interval.", XAxis: "steps", YAxis: "score",
			Format: Percent, Lines: []report.Line{line}, Reference: evenScore,
		})
	}
	return section
}

func metricLines(history []train.Metrics, prefix string) (lines []report.Line) {
	points := map[string][]report.Point{}
	for _, m := range history {
		for name, value := range m.Values {
			if rest, found := strings.CutPrefix(name, prefix); found {
				points[rest] = append(points[rest], report.Point{X: float64(m.Step), Y: value})
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(points)) {
		lines = append(lines, report.Line{Name: strings.ReplaceAll(name, "_", " "), Points: averageDown(points[name])})
	}
	return lines
}

func averageDown(points []report.Point) (means []report.Point) {
	for chunk := range slices.Chunk(points, (len(points)+maxCurvePoints-1)/maxCurvePoints) {
		var mean report.Point
		for _, point := range chunk {
			mean.X += point.X / float64(len(chunk))
			mean.Y += point.Y / float64(len(chunk))
		}
		means = append(means, mean)
	}
	return means
}
