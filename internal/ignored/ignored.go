// Package ignored words warnings about input that is accepted but plays no part.
package ignored

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/halfcourt-rl/halfcourt/internal/suggest"
	"github.com/halfcourt-rl/halfcourt/internal/textfile"
)

// Name warns of an unknown name, with the nearest of the known ones. The kind is "key", say.
func Name(kind, name string, known []string) string {
	if len(known) == 0 {
		return fmt.Sprintf("%s %+.40q is ignored; this call takes none", kind, name)
	}
	return fmt.Sprintf("%s %+.40q is ignored; %s", kind, name, suggest.Fix(name, known))
}

// Keys warns of the first key of a JSON object for which struct T has no field. It returns "" if there is none.
func Keys[T any](object []byte) string {
	var given map[string]json.RawMessage
	if json.Unmarshal(textfile.UTF8(object), &given) != nil {
		return "" // Whoever reads it says what is wrong.
	}
	var known []string
	for field := range reflect.TypeFor[T]().Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		known = append(known, name)
	}
	for _, key := range slices.Sorted(maps.Keys(given)) {
		if !slices.ContainsFunc(known, func(name string) bool { return strings.EqualFold(name, key) }) {
			return Name("key", key, known)
		}
	}
	return ""
}
