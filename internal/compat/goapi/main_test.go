package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const (
	point = `type Point struct{ X int }; func (Point) Norm() int { return 0 }`
	user  = `package use; import "m/shape"; func Draw(shape.Point) {}`
	alias = `package shape; import "m/internal/flat"; type Point = flat.Dot`
)

func writeModule(t *testing.T, shape, internal string) string {
	dir := t.TempDir()
	files := map[string]string{"go.mod": "module m\ngo 1.26", "shape/a.go": shape, "use/a.go": user, "internal/flat/a.go": "package flat;" + internal}
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestOnlyBreaksAreRefused(t *testing.T) {
	module, packages, err := load(writeModule(t, "package shape;"+point, ""))
	if err != nil {
		t.Fatal(err)
	}
	released := outline(module, packages)
	edited := func(from, to string) string { return "package shape;" + strings.Replace(point, from, to, 1) }
	for _, c := range []struct{ name, shape, internal, want string }{
		{"additions", edited("X int }", "X, Y int }; const Half = 0.5; type Pair[T any] struct{ A T }; func (Pair[T]) Get(T) {}"), "", ""},
		{"moved behind an alias", alias, strings.ReplaceAll(point, "Point", "Dot"), ""},
		{"moved without its method", alias, "type Dot struct{ X int }", "Norm"},
		{"field of another type", edited("X int", "X uint"), "", "shape.Point.X: changed from int to uint"},
		{"field only promoted", edited("X int }", "inner }; type inner struct{ X int }"), "", "shape.Point.X: removed"},
		{"no longer comparable", edited("X int", "X int; hidden []int"), "", "comparable"},
		{"method needs a pointer", edited("(Point)", "(*Point)"), "", "shape.Point.Norm: removed"},
	} {
		t.Run(c.name, func(t *testing.T) {
			baseline := filepath.Join(t.TempDir(), "go.txt")
			if err := os.WriteFile(baseline, []byte(released), 0o644); err != nil {
				t.Fatal(err)
			}
			err := check(writeModule(t, c.shape, c.internal), baseline, true)
			if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
				t.Errorf("got %v, want %q", err, c.want)
			}
			if kept, _ := os.ReadFile(baseline); (string(kept) == released) != (err != nil) {
				t.Error("the baseline must be renewed exactly when nothing is broken")
			}
		})
	}
}
