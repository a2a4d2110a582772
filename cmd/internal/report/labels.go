package report

import (
	"slices"
	"strings"

	"github.com/rivo/uniseg"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
)

// textWidth measures clean text. What the font lacks counts as a generous square.
func textWidth(line string) (width vg.Length) {
	face := font.DefaultCache.Lookup(sans, fontSize)
	for _, letter := range letters(line) {
		first := []rune(letter)[0]
		if glyph, err := face.Face.GlyphIndex(nil, first); err != nil || glyph == 0 {
			width += fontSize * 1.1
		} else {
			width += face.Width(string(first))
		}
	}
	return width
}

// widest returns the width of the longest line, up to a limit.
func widest(lines []string, limit vg.Length) (width vg.Length) {
	for _, line := range lines {
		width = max(width, textWidth(shorten(clean(line), limit)))
	}
	return width
}

// letters splits text into what a reader sees as single characters.
func letters(line string) (all []string) {
	for state := -1; line != ""; {
		var letter string
		letter, line, _, state = uniseg.FirstGraphemeClusterInString(line, state)
		all = append(all, letter)
	}
	return all
}

// shorten cuts the middle out of text that is too wide.
func shorten(line string, width vg.Length) string {
	// The slack keeps rounding from cutting text that was measured to fit exactly.
	if width += 0.01; textWidth(line) <= width {
		return line
	}
	rest, head, tail := letters(line), "", ""
	for turn := 0; len(rest) > 0; turn++ {
		longerHead, longerTail := head, tail
		if turn%2 == 0 {
			longerTail, rest = rest[len(rest)-1]+tail, rest[:len(rest)-1]
		} else {
			longerHead, rest = head+rest[0], rest[1:]
		}
		if textWidth(longerHead+"…"+longerTail) > width {
			break
		}
		head, tail = longerHead, longerTail
	}
	return head + "…" + tail
}

// shortenAll cleans and shortens the labels of an axis. Those that would then read alike, as the
// paths of one run's checkpoints do, show the part in which they differ.
func shortenAll(labels []string, width vg.Length) []string {
	shown, alike := make([]string, len(labels)), map[string][]int{}
	for i, label := range labels {
		shown[i] = shorten(clean(label), width)
		alike[shown[i]] = append(alike[shown[i]], i)
	}
	for _, group := range alike {
		first := letters(clean(labels[group[0]]))
		head, tail := len(first), len(first)
		for _, i := range group {
			other := letters(clean(labels[i]))
			head, tail = min(head, sharedStart(first, other)), min(tail, sharedStart(reversed(first), reversed(other)))
		}
		if !slices.ContainsFunc(group, func(i int) bool { return labels[i] != labels[group[0]] }) {
			continue
		}
		// A few shared letters on each side keep the difference readable.
		const context = 5
		for _, i := range group {
			all := letters(clean(labels[i]))
			from := max(head-context, 0)
			to := max(from, len(all)-max(tail-context, 0))
			part := strings.Join(all[from:to], "")
			if from > 0 {
				part = "…" + part
			}
			if to < len(all) {
				part += "…"
			}
			shown[i] = shorten(part, width)
		}
	}
	return shown
}

func sharedStart(a, b []string) (n int) {
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}

func reversed(letters []string) []string {
	letters = slices.Clone(letters)
	slices.Reverse(letters)
	return letters
}
