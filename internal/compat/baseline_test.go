package compat

import (
	"crypto/sha256"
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

// keeps fails unless every line of baseline/NAME.txt is among the current ones. A line is a name, or "name = value".
func keeps(t *testing.T, name string, current []string) {
	t.Helper()
	path := filepath.Join("baseline", name+".txt")
	current = slices.Compact(slices.Sorted(slices.Values(current)))
	released := lines(string(must(os.ReadFile(path))))
	if len(released) == 0 && !*renew {
		t.Errorf("%s is empty", path)
	}
	for _, line := range released {
		if _, kept := slices.BinarySearch(current, line); kept {
			continue
		}
		key, was, _ := strings.Cut(line, " = ")
		if i := slices.IndexFunc(current, func(other string) bool { return strings.HasPrefix(other, key+" = ") }); i >= 0 {
			t.Errorf("%s: changed: %s, released as %s", path, current[i], was)
		} else {
			t.Errorf("%s: lost: %s", path, line)
		}
	}
	if *renew && !t.Failed() {
		if err := os.WriteFile(path, []byte(strings.Join(current, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}
