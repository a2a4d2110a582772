package yamlfile

import (
	"reflect"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/halfcourt-rl/halfcourt/internal/suggest"
)

// field is a struct field as a file sees it.
type field struct {
	reflect.StructField
	key     string
	options []string
}

func (f field) has(option string) bool { return slices.Contains(f.options, option) }

func (f field) isAlso(key string) bool {
	also, has := f.Tag.Lookup("also")
	return has && also == suggest.Fold(key)
}

// knownFields spares the reflection for each of a file's many entries of one type.
var knownFields sync.Map

// fieldsOf lists a struct's exported fields, with those of embedded structs in their place.
func fieldsOf(t reflect.Type) []field {
	if known, ok := knownFields.Load(t); ok {
		return known.([]field)
	}
	var fields []field
	for _, f := range reflect.VisibleFields(t) {
		options := strings.Split(f.Tag.Get("yaml"), ",")
		key := options[0]
		if !f.IsExported() || f.Anonymous || key == "-" {
			continue
		}
		if key == "" {
			key = snakeCase(f.Name)
		}
		fields = append(fields, field{f, key, options[1:]})
	}
	knownFields.Store(t, fields)
	return fields
}

// snakeCase turns ShotClock into shot_clock, and GAELambda into gae_lambda.
func snakeCase(name string) string {
	var key strings.Builder
	runes := []rune(name)
	for i, r := range runes {
		if i > 0 && unicode.IsUpper(r) && (!unicode.IsUpper(runes[i-1]) || i+1 < len(runes) && unicode.IsLower(runes[i+1])) {
			key.WriteByte('_')
		}
		key.WriteRune(unicode.ToLower(r))
	}
	return key.String()
}
