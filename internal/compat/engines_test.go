package compat

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	csharpType   = regexp.MustCompile(`^    (public|internal) .*?(?:class|struct|enum) (\w+)`)
	csharpMember = regexp.MustCompile(`^        (?:\[.*?\] )?public (.*?)(?: =>.*| \{ get; internal set; \})?$|^        ([A-Z]\w*),$`)
	scriptCall   = regexp.MustCompile(`(?m)^func(?:tion)? ([a-zA-Z][\w.:]*\(.*\))`)
)

// These are read from the source, so that the guard needs only Go.
func TestCSharpLuaAndGDScriptDeclarations(t *testing.T) {
	var names []string
	for _, path := range must(filepath.Glob("../../bindings/csharp/src/*.cs")) {
		owner := ""
		for _, line := range lines(string(read(path))) {
			if found := csharpType.FindStringSubmatch(line); found != nil {
				if owner = ""; found[1] == "public" {
					owner, names = found[2], append(names, "C# "+strings.TrimSpace(line))
				}
			} else if found := csharpMember.FindStringSubmatch(line); found != nil && owner != "" {
				names = append(names, "C# "+owner+": "+found[1]+found[2])
			}
		}
	}
	for _, path := range []string{"love/halfcourt.lua", "godot/halfcourt.gd"} {
		for _, found := range scriptCall.FindAllStringSubmatch(string(read("../../bindings", path)), -1) {
			names = append(names, path+": "+found[1])
		}
	}
	keeps(t, "engines", names)
}
