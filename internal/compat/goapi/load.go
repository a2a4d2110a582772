package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"strings"
)

type listed struct {
	ImportPath, Name, Export string
	Module                   struct{ Path string }
}

// load returns the path of the module in dir, and those of its packages that other modules can import.
func load(dir string) (module string, packages []*types.Package, err error) {
	all, err := list(dir, "./...")
	if err != nil {
		return "", nil, err
	}
	var public []string
	for _, p := range all {
		if module = p.Module.Path; p.Name != "main" && !isInternal(strings.TrimPrefix(p.ImportPath, module)) {
			public = append(public, p.ImportPath)
		}
	}
	compiled, err := list(dir, append([]string{"-export"}, public...)...)
	if err != nil {
		return "", nil, err
	}
	exports := map[string]string{}
	reader := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })
	for _, p := range compiled {
		exports[p.ImportPath] = p.Export
		read, err := reader.Import(p.ImportPath)
		if err != nil {
			return "", nil, err
		}
		packages = append(packages, read)
	}
	return module, packages, nil
}

func isInternal(path string) bool { return strings.Contains("/"+path+"/", "/internal/") }

func list(dir string, args ...string) (packages []listed, err error) {
	command := exec.Command("go", append([]string{"list", "-json=ImportPath,Name,Export,Module"}, args...)...)
	command.Dir, command.Stderr = dir, os.Stderr
	output, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("go list: %w", err)
	}
	for decoder := json.NewDecoder(bytes.NewReader(output)); decoder.More(); {
		var p listed
		if err := decoder.Decode(&p); err != nil {
			return nil, err
		}
		packages = append(packages, p)
	}
	return packages, nil
}
