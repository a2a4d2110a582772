package checkpoints_test

import (
	"debug/buildinfo"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestAProgramOutsideTheCheckoutPlaysHardWithoutGorgonia(t *testing.T) {
	const module = "github.com/halfcourt-rl/halfcourt"
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	checkout, err := filepath.Abs("..")
	check(err)
	read := func(name string) string {
		data, err := os.ReadFile(filepath.Join(checkout, name))
		check(err)
		return strings.ReplaceAll(string(data), "\r\n", "\n")
	}
	_, program, _ := strings.Cut(read("docs/frontends.md"), "```go\n// main.go\n")
	program, _, _ = strings.Cut(program, "```")
	// Our own requirements stand in for go mod tidy, which would need the network.
	goMod := strings.Replace(read("go.mod"), module, "example.com/mygame", 1) +
		fmt.Sprintf("require %s v0.0.0\nreplace %[1]s => %q\n", module, checkout)

	dir := t.TempDir()
	for name, text := range map[string]string{"main.go": program, "go.mod": goMod, "go.sum": read("go.sum")} {
		check(os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
	}
	run := func(name string, args ...string) string {
		cmd := exec.CommandContext(t.Context(), name, args...)
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "GOWORK=off")
		output, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%s: %v\n%s", name, err, output)
		}
		return string(output)
	}
	binary := filepath.Join(dir, "mygame.exe")
	run("go", "build", "-o", binary)
	if score := run(binary); !regexp.MustCompile(`^\d+ [1-9]\d*\n$`).MatchString(score) {
		t.Errorf("it printed %q, and not a final score", score)
	}

	info, err := buildinfo.ReadFile(binary)
	check(err)
	if linked := info.String(); !strings.Contains(linked, module) || regexp.MustCompile(`gorgonia|spf13|progressbar|nats`).MatchString(linked) {
		t.Errorf("it links:\n%s", linked)
	}
}
