package export

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

func TestAnExportThatFailsLeavesTheFolderAsItWas(t *testing.T) {
	unwritable := []file{{"first", []byte("new")}, {"sub/folder/" + strings.Repeat("x", 300), nil}}
	old, fresh := t.TempDir(), t.TempDir()
	must(siteKind.write(t.Context(), old, "old", []file{{"first", []byte("old")}}))
	writeFile(t, old, "notes.txt", "mine")
	for dir, out := range map[string]string{old: old, fresh: filepath.Join(fresh, "new", "site")} {
		before := contents(dir)
		if _, err := siteKind.write(t.Context(), out, "new", unwritable); err == nil || !maps.Equal(before, contents(dir)) {
			t.Errorf("got %v and %q, want an error and %q", err, contents(dir), before)
		}
	}
}

func TestAKilledExportCanBeRunAgain(t *testing.T) {
	dir := t.TempDir()
	must(0, os.Mkdir(filepath.Join(dir, packageFolder), 0o777))
	writeFile(t, dir, packageFolder+".unfinished-1", "")
	if err := siteKind.check(dir); err != nil {
		t.Error(err)
	}
	writeFile(t, dir, packageFolder+"mine.js", "")
	if err := siteKind.check(dir); !badinput.Is(err) {
		t.Errorf("a folder with the user's file: %v", err)
	}
}

func TestABundleIsHeldToItsHashes(t *testing.T) {
	stored := contents(storedBundle)
	other := string(must(must(spec.Parse("easy")).Checkpoint.Encode()))
	for _, test := range []struct{ name, text, want string }{
		{"model.safetensors", other, "model.safetensors does not have the hash"},
		{"model.onnx", "another bot's", "model.onnx does not have the hash"},
		{"golden.json", "{}", "golden.json does not have the hash"},
		{"manifest.json", stored["manifest.json"][:200], "damaged manifest.json"},
		{"golden.json", "\uFEFF" + strings.ReplaceAll(stored["golden.json"], "\n", "\r\n"), ""},
		{"manifest.json", `{"name": "a web app"}`, ""},
		{"model.onnx", "", ""},
	} {
		dir := t.TempDir()
		must(0, os.CopyFS(dir, os.DirFS(storedBundle)))
		if must(0, os.Remove(filepath.Join(dir, test.name))); test.text != "" {
			writeFile(t, dir, test.name, test.text)
		}
		_, err := spec.Parse(dir)
		if test.want == "" && err != nil || test.want != "" && (!badinput.Is(err) || !strings.Contains(err.Error(), test.want)) {
			t.Errorf("with another %s: got %v, want %q", test.name, err, test.want)
		}
	}
}
