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
)

const (
	modulePath  = "github.com/halfcourt-rl/halfcourt"
	wasmName    = "halfcourt.wasm"
	wasmPackage = "./bindings/js/wasm"
)

// findSource returns the given checkout, else the one that this program was built from, else the working folder's.
func findSource(ctx context.Context, given string) (string, error) {
	if _, err := exec.LookPath("go"); err != nil {
		return "", badinput.Errorf("a site's WebAssembly is built with Go, which is not on the path; install it from https://go.dev/dl/")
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

// buildWasm uses the flags of bindings/js/build.js, so the two share Go's build cache.
func buildWasm(ctx context.Context, source string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "halfcourt-wasm-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	path := filepath.Join(scratch, wasmName)
	build := exec.CommandContext(ctx, "go", "build", "-buildmode=c-shared", "-buildvcs=false", "-trimpath", "-ldflags=-s -w", "-o", path, wasmPackage)
	build.Dir, build.Env = source, append(os.Environ(), "GOOS=wasip1", "GOARCH=wasm", "GOTMPDIR="+scratch)
	build.WaitDelay = time.Second
	stopWithChildren(build)
	if output, err := build.CombinedOutput(); ctx.Err() != nil {
		return nil, ctx.Err()
	} else if err != nil {
		return nil, fmt.Errorf("cannot build the WebAssembly in %s: %w: %.1000s", source, err, output)
	}
	return os.ReadFile(path)
}
