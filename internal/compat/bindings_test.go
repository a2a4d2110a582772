package compat

import (
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
)

// TestCHeader holds each function's types, each constant's value and each struct's layout. TestPython looks the symbols up.
func TestCHeader(t *testing.T) {
	header := regexp.MustCompile(`(?s:/\*.*?\*/)|//.*|(?m:^#.*)`).ReplaceAllString(string(read(checkout, "bindings/c/halfcourt.h")), "")
	header = strings.Join(strings.Fields(header), " ")
	parameterName := regexp.MustCompile(`(?: |(\*))\w+(,|$)`)
	var names []string
	for _, f := range regexp.MustCompile(`HC_API ([\w *]+?) ?(hc_\w+)\( ?([^)]*)\);`).FindAllStringSubmatch(header, -1) {
		names = append(names, fmt.Sprintf("function %s = %s(%s)", f[2], f[1], parameterName.ReplaceAllString(f[3], "$1$2")))
	}
	for _, constant := range regexp.MustCompile(`HC_\w+ = -?\w+`).FindAllString(header, -1) {
		names = append(names, "constant "+constant)
	}
	for _, typedef := range regexp.MustCompile(`typedef (struct \{.*?\}|\w+) (hc_\w+);`).FindAllStringSubmatch(header, -1) {
		names = append(names, "type "+typedef[2]+" = "+typedef[1])
	}
	keeps(t, "c", names)
}

func TestTypeScriptDeclarations(t *testing.T) {
	source := regexp.MustCompile(`(?s:/\*.*?\*/)`).ReplaceAllString(string(read(checkout, "bindings/js/types.d.ts")), "")
	declaration := regexp.MustCompile(`^(?:export (?:interface|class|type|function) |(  )(?:readonly )?)(\w+)(\??)(?:\((.*)\))?`)
	parameter := regexp.MustCompile(`(?:^|, )(\w+)(\??):`)
	var names []string
	var owner string
	for _, line := range lines(source) {
		found := declaration.FindStringSubmatch(line)
		if found == nil {
			continue
		}
		name := owner + "." + found[2]
		if found[1] == "" {
			name, owner = found[2], found[2]
		}
		names = append(names, name)
		if found[3] != "" {
			names = append(names, name+" is optional")
		}
		for i, p := range parameter.FindAllStringSubmatch(found[4], -1) {
			names = append(names, fmt.Sprintf("%s parameter %d = %s", name, i+1, p[1]))
			if p[2] != "" {
				names = append(names, fmt.Sprintf("%s parameter %d is optional", name, i+1))
			}
		}
	}
	keeps(t, "typescript", names)
}

func TestPython(t *testing.T) { survey(t, "python", "PYTHON", "make test-python", "survey.py") }

func TestJavaScript(t *testing.T) { survey(t, "javascript", "NODE", "make test-js", "survey.js") }

// survey runs a script that uses a built binding, with the interpreter that a variable names.
func survey(t *testing.T, baseline, variable, target, script string) {
	interpreter := os.Getenv("COMPAT_" + variable)
	if interpreter == "" {
		t.Skipf("COMPAT_%s is not set; %s sets it", variable, target)
	}
	var found struct {
		Names   []string
		Samples map[string]json.RawMessage
	}
	output, _ := run(t, ".", interpreter, script, stored)
	check(t, json.Unmarshal(output, &found))
	for name, sample := range found.Samples {
		found.Names = append(found.Names, jsonKeys(name, sample)...)
	}
	keeps(t, baseline, found.Names)
}
