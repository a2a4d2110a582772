package yamlfile

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Marshaler is a type that is written as another value.
type Marshaler interface {
	MarshalFile() any
}

// Format writes a struct as YAML that [Doc.Decode] reads back. Lists take one line; maps take a line a key.
//
//	yaml:",omitempty"  a zero value is left out
//	yaml:",flow"       the value takes one line
//	yaml:",rows"       each value under the key takes one line
//	note:"text"        a comment above the key
func Format(value any) []byte {
	var out strings.Builder
	entries, _ := entriesOf(resolve(reflect.ValueOf(value)))
	writeBlock(&out, entries, "", false)
	return []byte(out.String())
}

// Inline writes a value as one line of YAML, without comments.
func Inline(value any) string { return inline(reflect.ValueOf(value)) }

// pair is a key and its value, on the way out. The field is zero for the entries of a Map.
type pair struct {
	field
	value reflect.Value
}

func (m Map[T]) pairs() []pair {
	pairs := make([]pair, len(m))
	for i, entry := range m {
		pairs[i] = pair{field{key: entry.Name}, reflect.ValueOf(entry.Value)}
	}
	return pairs
}

// resolve follows pointers and Marshalers. A nil gives the invalid value.
func resolve(value reflect.Value) reflect.Value {
	for value.Kind() == reflect.Pointer || value.Kind() == reflect.Interface {
		value = value.Elem()
	}
	if value.IsValid() {
		if hook, ok := reflect.TypeAssert[Marshaler](value); ok {
			return resolve(reflect.ValueOf(hook.MarshalFile()))
		}
	}
	return value
}

func entriesOf(value reflect.Value) (entries []pair, isMap bool) {
	if !value.IsValid() {
		return nil, false
	}
	if named, ok := reflect.TypeAssert[interface{ pairs() []pair }](value); ok {
		return named.pairs(), true
	}
	if value.Kind() != reflect.Struct {
		return nil, false
	}
	for _, f := range fieldsOf(value.Type()) {
		if child := value.FieldByIndex(f.Index); !f.has("omitempty") || !child.IsZero() {
			entries = append(entries, pair{f, child})
		}
	}
	return entries, true
}

func writeBlock(out *strings.Builder, entries []pair, indent string, rows bool) {
	afterSection := false
	for i, entry := range entries {
		children, _ := entriesOf(resolve(entry.value))
		section := len(children) > 0 && !rows && !entry.has("flow")
		if indent == "" && i > 0 && (section || afterSection) {
			out.WriteString("\n")
		}
		afterSection = section
		for line := range strings.Lines(entry.Tag.Get("note")) {
			fmt.Fprintf(out, "%s# %s\n", indent, strings.TrimSpace(line))
		}
		if section {
			fmt.Fprintf(out, "%s%s:\n", indent, quote(entry.key))
			writeBlock(out, children, indent+"  ", entry.has("rows"))
		} else {
			fmt.Fprintf(out, "%s%s: %s\n", indent, quote(entry.key), inline(entry.value))
		}
	}
}

func inline(value reflect.Value) string {
	value = resolve(value)
	var parts []string
	if entries, isMap := entriesOf(value); isMap {
		for _, entry := range entries {
			parts = append(parts, quote(entry.key)+": "+inline(entry.value))
		}
		return "{" + strings.Join(parts, ", ") + "}"
	}
	switch value.Kind() {
	case reflect.Invalid:
		return "null"
	case reflect.String:
		return quote(value.String())
	case reflect.Slice, reflect.Array:
		for i := range value.Len() {
			parts = append(parts, inline(value.Index(i)))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	}
	return fmt.Sprint(value.Interface())
}

var (
	// Text that starts with a digit needs a later word, or it might be a number or a date.
	plainForm     = regexp.MustCompile(`^(\pL|\d[\d-]* \pL)[\pL\d_.' -]*$`)
	reservedWords = []string{"null", "true", "false", "yes", "no", "on", "off", "y", "n"}
)

// quote quotes whatever some YAML reader might take for anything but text.
func quote(text string) string {
	if plainForm.MatchString(text) && !strings.HasSuffix(text, " ") && !slices.Contains(reservedWords, strings.ToLower(text)) {
		return text
	}
	return strconv.Quote(text)
}
