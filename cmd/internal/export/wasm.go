package export

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/wasmbuild"
)

const (
	modulePath  = "github.com/halfcourt-rl/halfcourt"
	wasmName    = "halfcourt.wasm"
	wasmPackage = "./bindings/js/wasm"
)

// findSource returns the given checkout, else the one that this program was built from, else the working folder's.
func findSource(ctx context.Context, given string) (string, error) {
	if _, err := exec.LookPath("go"); err != nil {
		return "", badinput.Errorf("a site's WebAssembly is built with Go, which is not on the path; install it from https://go.dev/dl/, " +
			"or use the command in the archive of make dist, which needs none")
	}
	if given != "" {
		if !isSource(given) {
			return "", badinput.Errorf("--source %s is not a checkout of Halfcourt; name the folder that holds its go.mod", given)
		}
		return given, nil
	}
	if _, thisFile, _, ok := runtime.Caller(0); ok && filepath.IsAbs(thisFile) {
		if origin := filepath.Join(thisFile, "..", "..", "..", ".."); isSource(origin) {
			return origin, nil
		}
	}
	listed, _ := exec.CommandContext(ctx, "go", "list", "-m", "-f", "{{.Dir}}", modulePath).Output() // It fails outside a module.
	if here := strings.TrimSpace(string(listed)); here != "" && isSource(here) {
		return here, nil
	}
	return "", badinput.Errorf("a site's WebAssembly is built from Halfcourt's source, which is no longer where this program was built; " +
		"run this in a checkout, or name one with --source DIR")
}

func isSource(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, wasmPackage, "main.go"))
	return err == nil
}

func buildWasm(ctx context.Context, source string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "halfcourt-wasm-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	path := filepath.Join(scratch, wasmName)
	build := wasmbuild.Command(ctx, path)
	build.Dir, build.Env = source, append(build.Env, "GOTMPDIR="+scratch)
	build.WaitDelay = time.Second
	stopWithChildren(build)
	if output, err := build.CombinedOutput(); ctx.Err() != nil {
		return nil, ctx.Err()
	} else if err != nil {
		return nil, fmt.Errorf("cannot build the WebAssembly in %s: %w: %.1000s", source, err, output)
	}
	module, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return wasmbuild.Pack(module)
}
