package compat

import (
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var renew = flag.Bool("renew", false, "add what is new to each baseline that has lost nothing")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func digest(data []byte) string { return fmt.Sprintf("%.8x", sha256.Sum256(data)) }

func lines(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == '\n' })
}

// keeps fails unless every line of baseline/NAME.txt is among the current ones. A line is "name = value",
// or a name alone, which any value keeps.
func keeps(t *testing.T, name string, current []string) {
	t.Helper()
	path := filepath.Join("baseline", name+".txt")
	current = slices.Compact(slices.Sorted(slices.Values(current)))
	released := lines(string(read(path)))
	if len(released) == 0 && !*renew {
		t.Errorf("%s is empty", path)
	}
	for _, line := range released {
		if _, kept := slices.BinarySearch(current, line); kept {
			continue
		}
		key, was, hasValue := strings.Cut(line, " = ")
		switch i := slices.IndexFunc(current, func(other string) bool { return strings.HasPrefix(other, key+" = ") }); {
		case i < 0:
			t.Errorf("%s: lost: %s", path, line)
		case hasValue:
			t.Errorf("%s: changed: %s, released as %s", path, current[i], was)
		}
	}
	if *renew && !t.Failed() {
		check(t, os.WriteFile(path, []byte(strings.Join(current, "\n")+"\n"), 0o644))
	}
}

// jsonKeys lists the path of each key in a document, with the type of its value unless that is null.
func jsonKeys(name string, document []byte) []string {
	var value any
	if err := json.Unmarshal(document, &value); err != nil {
		return []string{name + " = not JSON"}
	}
	return appendKeys(nil, name+": ", value)
}

func appendKeys(keys []string, path string, value any) []string {
	name := strings.TrimSuffix(path, ": ")
	switch value := value.(type) {
	case map[string]any:
		for key, part := range value {
			if strings.HasSuffix(path, ".probabilities") {
				key = "ACTION"
			}
			keys = appendKeys(keys, path+"."+key, part)
		}
		return append(keys, name+" = object")
	case []any:
		for _, part := range value {
			keys = appendKeys(keys, path+"[]", part)
		}
		return append(keys, name+" = array")
	case float64:
		return append(keys, name+" = number")
	case nil:
		return append(keys, name)
	}
	return append(keys, fmt.Sprintf("%s = %T", name, value))
}

func read(path ...string) []byte { return must(os.ReadFile(filepath.Join(path...))) }

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
