// Command goapi fails if a module's exported API has changed incompatibly from a baseline.
//
//	goapi [-renew] MODULE_DIR BASELINE
//
// It is a module of its own, so that programs which import Halfcourt do not inherit its requirements.
package main

import (
	"errors"
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"strings"

	"golang.org/x/exp/apidiff"
)

func main() {
	renew := flag.Bool("renew", false, "if nothing is broken, make today's API the baseline")
	flag.Parse()
	if flag.NArg() != 2 {
		fmt.Fprintln(os.Stderr, "usage: goapi [-renew] MODULE_DIR BASELINE")
		os.Exit(2)
	}
	if err := check(flag.Arg(0), flag.Arg(1), *renew); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func check(dir, baseline string, renew bool) error {
	released, err := os.ReadFile(baseline)
	if err != nil {
		return err
	}
	module, packages, err := load(dir)
	if err != nil {
		return err
	}
	current := outline(module, packages)
	broken, err := breaks(string(released), current)
	switch {
	case err != nil:
		return err
	case len(broken) > 0:
		return errors.New("the released Go API is broken (see docs/compatibility.md):\n  " + strings.Join(broken, "\n  "))
	case renew:
		return os.WriteFile(baseline, []byte(current), 0o644)
	}
	return nil
}

// breaks lists the incompatible changes from one outline to another.
func breaks(released, current string) (messages []string, err error) {
	before, err := compile("the baseline", released)
	if err != nil {
		return nil, err
	}
	after, err := compile("the outline", current)
	if err != nil {
		return nil, err
	}
	for _, change := range apidiff.Changes(before, after).Changes {
		if !change.Compatible {
			messages = append(messages, readable(change.Message))
		}
	}
	return messages, nil
}

func compile(name, source string) (*types.Package, error) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, name, source, 0)
	if err != nil {
		return nil, err
	}
	config := types.Config{IgnoreFuncBodies: true}
	return config.Check("api", files, []*ast.File{file}, nil)
}
