package halfcourt_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/halfcourt-rl/halfcourt/"

// layers runs from the ground floor up. A package may import its own layer and those before it.
var layers = []string{
	"internal", "configs", "env/hex", "env/rules", "internal/rulegen", "env/game", "internal/luck", "env", "internal/belief", "internal/world", "internal/carry", "agents/policy", "checkpoints", "agents", "internal/recipe", "internal/shipped", "agents/spec", "eval", "internal/suite", "bindings",
	"train", "cmd/internal", "cmd", "benchmarks",
}

// confined names the one top folder that may import each heavy library.
var confined = map[string]string{
	"gorgonia.org/": "train", "github.com/spf13/": "cmd", "github.com/schollz/progressbar": "cmd", "github.com/nats-io/": "cmd",
}

// layerOf goes by the longest folder that holds the path.
func layerOf(path string) int {
	for ; path != "." && !slices.Contains(layers, path); path = filepath.ToSlash(filepath.Dir(path)) {
	}
	return slices.Index(layers, path)
}

func TestImportsRunOneWay(t *testing.T) {
	checked := 0
	err := filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && (path != "." && strings.HasPrefix(entry.Name(), ".") || entry.Name() == "node_modules") {
			return filepath.SkipDir
		}
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		dir := filepath.ToSlash(filepath.Dir(path))
		for _, spec := range file.Imports {
			checked++
			imported := strings.Trim(spec.Path.Value, `"`)
			if own, ours := strings.CutPrefix(imported, module); ours && layerOf(own) > layerOf(dir) {
				t.Errorf("%s imports %s, which stands above it", path, own)
			}
			for library, home := range confined {
				if strings.HasPrefix(imported, library) && !strings.HasPrefix(dir+"/", home+"/") {
					t.Errorf("%s imports %s, which only %s may", path, imported, home)
				}
			}
		}
		return nil
	})
	if err != nil || checked == 0 {
		t.Fatalf("checked %d imports: %v", checked, err)
	}
}
