package version

import (
	"os"
	"regexp"
	"testing"
)

func TestEveryPackageHasTheSameVersion(t *testing.T) {
	for path, pattern := range map[string]string{
		"bindings/js/package.json":       `"version": "(.*)"`,
		"bindings/python/pyproject.toml": `(?m)^version = "(.*)"`,
	} {
		text, err := os.ReadFile("../../" + path)
		if err != nil {
			t.Fatal(err)
		}
		if found := regexp.MustCompile(pattern).FindSubmatch(text); found == nil || string(found[1]) != Number {
			t.Errorf("%s has %q, want version %s", path, found, Number)
		}
	}
}
