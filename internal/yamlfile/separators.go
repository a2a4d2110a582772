package yamlfile

import (
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// People write a point or a comma both between thousands and before a fraction, and YAML splits a list at
// every comma. This file finds the numbers that a person and YAML would read differently.

var (
	// groupedForm is a whole number with marks between its thousands.
	groupedForm = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}([.,]\d{3})+$`)
	// paddedForm is a groupedForm that is not the shortest way to write a fraction, so Format never writes it.
	paddedForm = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}\.\d\d0$`)
	// zeroLedForm has a part after a comma that nobody would write as a number of its own.
	zeroLedForm  = regexp.MustCompile(`^[-+]?(0|[1-9]\d*)(,\d+)*,0\d+(\.\d+)?(,|$)`)
	fractionForm = regexp.MustCompile(`^[-+]?\d+,\d+([eE][-+]?\d+)?$`)
	// A lone digit before three is more often thousands than a list, unlike 64,128.
	fewThousandsForm = regexp.MustCompile(`^[-+]?[1-9],\d{3}$`)
)

const commaFix = "%q is ambiguous; write one number with no comma in it, as in 1024 or 0.5, or put a space after each comma between two"

func (v Value) ambiguousMark(number string) error {
	whole := strings.NewReplacer(".", "", ",", "").Replace(number)
	if strings.Count(number, ".")+strings.Count(number, ",") > 1 {
		return v.Errorf("%q is ambiguous; write a whole number without marks between its thousands: %s", number, whole)
	}
	fraction := strings.TrimSuffix(strings.TrimRight(strings.ReplaceAll(number, ",", "."), "0"), ".")
	return v.Errorf("%q is ambiguous, as it may be %s or %s; write a whole number without marks between its thousands, and a fraction without zeros at its end",
		number, whole, fraction)
}

// touches reports whether only a comma stands between two scalars.
func touches(left, right *yaml.Node) bool {
	width := len(left.Value)
	if left.Style != 0 {
		width += len(`""`)
	}
	return left.Kind == yaml.ScalarNode && right.Kind == yaml.ScalarNode && left.Line == right.Line && left.Column+width+1 == right.Column
}

// checkCommas refuses a list whose commas may stand inside its numbers, and marks the items that may be half of a fraction.
func (b *treeBuilder) checkCommas(list *node, items []*yaml.Node, keyPath []string) error {
	spaced := false
	for i := 1; i < len(items); i++ {
		spaced = spaced || items[i-1].Line == items[i].Line && !touches(items[i-1], items[i])
	}
	for start, end := 0, 1; start < len(items); start, end = end, end+1 {
		parts := []string{items[start].Value}
		for ; end < len(items) && touches(items[end-1], items[end]); end++ {
			parts = append(parts, items[end].Value)
		}
		if len(parts) == 1 {
			continue
		}
		text := strings.Join(parts, ",")
		// Programs write JSON without any spaces, and quotes show where a number ends.
		typed := (spaced || !b.json) && !slices.ContainsFunc(items[start:end], func(item *yaml.Node) bool { return item.Style != 0 })
		if zeroLedForm.MatchString(text) || typed && (fewThousandsForm.MatchString(text) || spaced && groupedForm.MatchString(text) && !strings.Contains(text, ".")) {
			return list.children[start].errorf(keyPath, commaFix, shorten(text))
		}
		if typed && fractionForm.MatchString(text) {
			list.children[start].maybeFraction = text
		}
	}
	return nil
}

// splitNumber returns the number, if any, that a map took for a value and the next key, as in {steps: 1,024}.
func splitNumber(value, key, next *yaml.Node) string {
	if text := value.Value + "," + key.Value; touches(value, key) && next.Tag == "!!null" && fractionForm.MatchString(text) {
		return text
	}
	return ""
}
