// Package wasmbuild makes the WebAssembly of the npm package and the static site small to download.
package wasmbuild

import (
	"context"
	"os"
	"os/exec"
)

const module = "github.com/halfcourt-rl/halfcourt/"

// hot lists the packages in which a bot spends its time. The others are compiled without inlining, which makes them smaller.
var hot = []string{"math", "math/bits", module + "env/hex", module + "env/game", module + "env/internal/...", module + "internal/kernel", module + "internal/rng"}

// Command returns the go build that writes the module to a path. Run it in a checkout, and give the result to [Pack].
func Command(ctx context.Context, path string) *exec.Cmd {
	args := []string{"build", "-buildmode=c-shared", "-buildvcs=false", "-trimpath", "-ldflags=-s -w", "-gcflags=all=-l"}
	for _, pattern := range hot {
		args = append(args, "-gcflags="+pattern+"=")
	}
	build := exec.CommandContext(ctx, "go", append(args, "-o", path, module+"bindings/js/wasm")...)
	build.Env = append(os.Environ(), "GOOS=wasip1", "GOARCH=wasm")
	return build
}
