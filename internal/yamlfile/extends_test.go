package yamlfile

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"testing/fstest"
)

var builtins = fstest.MapFS{
	"base.yaml":  {Data: []byte("title: base\nsteps: 1\nwidths: [1, 2]\nplaces:\n  Alpha: {x: 1, y: 1}\n  Beta: {x: 2}\n  Gamma: {x: 3}\n")},
	"short.yaml": {Data: []byte("extends: base\nsteps: 2\n")},
}

// inFolder makes the test's working directory a new one that holds the files.
func inFolder(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for path, text := range files {
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func loadSettings(name string) (s settings, err error) {
	doc, err := Load(name, builtins)
	if err == nil {
		err = doc.CheckVersion(0)
	}
	if err == nil {
		err = doc.Decode(&s)
	}
	return s, err
}

func TestExtendsMerges(t *testing.T) {
	inFolder(t, map[string]string{
		"a/child.yaml":  "extends: ..\\b\\parent.json\nwidths: [9]\nplaces: {Beta: {y: 8}, ALPHA: {y: 7}, Gamma: null}",
		"b/parent.json": `{"extends": "SHORT", "places": {"New": {"x": 4}, "Beta": null}}`,
		"blank.yaml":    "extends: base\nplaces:\n  # Alpha: null\n",
	})
	got, err := loadSettings("a/child.yaml")
	want := settings{Title: "base", Steps: 2, Widths: []int{9}, Places: Map[point]{{"Alpha", point{1, 7}}, {"New", point{4, 0}}, {"Beta", point{0, 8}}}}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v; want %+v", got, err, want)
	}
	if got, err = loadSettings("blank.yaml"); err != nil || len(got.Places) != 3 {
		t.Errorf("a blank section left %v, %v; want all three places", got.Places, err)
	}
	doc, err := Load("a/child.yaml", builtins)
	if err != nil || doc.Name() != "child" || doc.Owns("title") || !doc.Owns("widths") {
		t.Fatalf("the child's name or own keys are wrong: %+v, %v", doc, err)
	}
	wantError(t, doc.Errorf([]string{"places", "alpha", "x"}, "odd"), "built-in base:5: places.alpha.x: odd")
}

func TestExtendsMistakes(t *testing.T) {
	files := map[string]string{
		"child.yaml":  "extends: bad.yaml\nfast: true",
		"bad.yaml":    "extends: base\n\nsteps: 0",
		"a.yaml":      "extends: b.yaml",
		"b.yaml":      "\nextends: ./a.yaml",
		"typo.yaml":   "extends: bsae",
		"key.yaml":    "extend: base",
		"list.yaml":   "extends: [base]",
		"lost.yaml":   "extends: gone.yaml",
		"remove.yaml": "extends: base\nplaces: {Alpah: null}",
		"old.yaml":    "version: 0\nextends: new.yaml",
		"new.yaml":    "novelty: 1\nversion: 1",
	}
	for i := range maxChain {
		files[fmt.Sprintf("deep%d.yaml", i)] = fmt.Sprintf("extends: deep%d.yaml", i+1)
	}
	inFolder(t, files)
	for name, want := range map[string]string{
		"child.yaml":  "bad.yaml:3: steps:",
		"a.yaml":      "b.yaml:2: extends: a loop: a.yaml -> b.yaml -> a.yaml",
		"typo.yaml":   `typo.yaml:1: extends: "bsae" is neither a built-in nor a file; did you mean "base"?`,
		"key.yaml":    `did you mean "extends"?`,
		"list.yaml":   "found a list",
		"lost.yaml":   "lost.yaml:1: extends: there is no file gone.yaml",
		"remove.yaml": `remove.yaml:2: places.Alpah: nothing of this name is inherited, so null removes nothing; did you mean "Alpha"?`,
		"old.yaml":    "new.yaml:2: version: version 1 is newer",
		"deep0.yaml":  "more than 16 files",
		"shrot":       `did you mean "short"?`,
		".":           "cannot read .",
	} {
		_, err := loadSettings(name)
		wantError(t, err, want)
	}
}

func TestParseExtendingStaysOffTheDisk(t *testing.T) {
	inFolder(t, map[string]string{"there.yaml": "steps: 1"})
	_, err := ParseExtending("inner", []byte("extends: there.yaml"), builtins)
	wantError(t, err, "inner:1: extends:", "not a built-in")
	if _, err := ParseExtending("base", []byte("extends: short"), builtins); err != nil {
		t.Errorf("a file named like a built-in is no loop: %v", err)
	}
}
