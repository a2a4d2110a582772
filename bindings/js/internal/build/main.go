// Command build writes halfcourt.wasm in the working folder, for build.js.
package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/halfcourt-rl/halfcourt/internal/safefile"
	"github.com/halfcourt-rl/halfcourt/internal/wasmbuild"
)

const name = "halfcourt.wasm"

func main() {
	if err := build(); err != nil {
		fmt.Fprintln(os.Stderr, "cannot build "+name+":", err)
		os.Exit(1)
	}
}

func build() error {
	scratch, err := os.MkdirTemp("", "halfcourt-wasm-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	path := filepath.Join(scratch, name)
	if output, err := wasmbuild.Command(context.Background(), path).CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, output)
	}
	module, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if module, err = wasmbuild.Pack(module); err != nil {
		return err
	}
	return safefile.Write(name, module)
}
