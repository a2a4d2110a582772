package main

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/results"
	"github.com/halfcourt-rl/halfcourt/internal/rulelist"
	"github.com/halfcourt-rl/halfcourt/internal/shipped"
	"github.com/halfcourt-rl/halfcourt/internal/userpath"
)

// pathKind is what a flag or an argument names.
type pathKind int

const (
	inputPath pathKind = iota + 1
	botPath
	rulesetPath
	presetPath
	outputFile
	outputFolder
)

// pathFlags holds every flag that can name a path. A name means the same in all commands.
var pathFlags = map[string]pathKind{
	"source": inputPath, "position": inputPath, "nats-creds": inputPath, "nats-ca": inputPath, "nats-cert": inputPath, "nats-key": inputPath,
	"bot": botPath, "init": botPath, "opponent": botPath, "judge": botPath, "anchor": botPath, "coach": botPath,
	"rules": rulesetPath, "more-rules": rulesetPath, "against": rulesetPath, "config": presetPath,
	"report": outputFile, "csv": outputFile, "suggestion": outputFile,
	"out": outputFolder, "replays": outputFolder, "results": outputFolder, "saves": outputFolder,
}

// argumentKind reads from a command's usage line what its arguments name.
func argumentKind(cmd *cobra.Command) pathKind {
	switch {
	case strings.Contains(cmd.Use, "BOT"):
		return botPath
	case strings.Contains(cmd.Use, "NAME|FILE"):
		return rulesetPath
	case strings.Contains(cmd.Use, "FILE"):
		return inputPath
	}
	return 0
}

// namedPath is a path that a command reads or writes.
type namedPath struct {
	kind pathKind
	// flag is empty for an argument.
	flag, path string
}

func (p namedPath) String() string {
	if p.flag == "" {
		return p.path
	}
	return "--" + p.flag + " " + p.path
}

// preparePaths runs before every command. It expands "~" in the flags and, in place, in the arguments,
// warns of built-in names that hide a file, and refuses outputs that collide.
func preparePaths(cmd *cobra.Command, args []string) (err error) {
	for i := range args {
		args[i] = argumentKind(cmd).expand(args[i])
	}
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		lines := pathsIn(flag)
		for i := range lines {
			lines[i] = pathFlags[flag.Name].expand(lines[i])
		}
		if text := strings.Join(lines, "\n"); err == nil && lines != nil && text != flag.Value.String() {
			if repeatable, ok := flag.Value.(*settingValue); ok {
				repeatable.text = ""
			}
			err = flag.Value.Set(text)
		}
	})
	if err != nil {
		return err
	}
	paths := namedPaths(cmd)
	for i, p := range paths {
		if !slices.ContainsFunc(paths[:i], func(earlier namedPath) bool { return earlier.kind == p.kind && earlier.path == p.path }) {
			warn(cmd, p.ambiguity(cmd))
		}
	}
	return refuseCollisions(cmd)
}

// pathsIn returns the paths that the user gave a flag. A repeated flag holds one on each line.
func pathsIn(flag *pflag.Flag) []string {
	text := flag.Value.String()
	switch {
	case pathFlags[flag.Name] == 0 || text == "" || !flag.Changed && text == flag.DefValue:
		return nil
	case flag.Name == "opponent" || flag.Name == "more-rules":
		return strings.Split(text, "\n")
	}
	if _, isSetting := flag.Value.(*settingValue); isSetting && flag.Name == "rules" {
		return rulelist.Split(text)
	}
	return []string{text}
}

// namedPaths lists what the command's arguments, flags and variables name. Bots come without their options.
func namedPaths(cmd *cobra.Command) (paths []namedPath) {
	add := func(kind pathKind, flag string, texts []string) {
		for _, text := range texts {
			if kind == botPath {
				_, text = cutBotName(text)
				text, _ = spec.Split(text)
			}
			paths = append(paths, namedPath{kind, flag, text})
		}
	}
	if kind := argumentKind(cmd); kind != 0 {
		add(kind, "", cmd.Flags().Args())
	}
	cmd.Flags().VisitAll(func(flag *pflag.Flag) { add(pathFlags[flag.Name], flag.Name, pathsIn(flag)) })
	return paths
}

func (k pathKind) expand(text string) string {
	switch k {
	case 0:
		return text
	case botPath:
		name, specifier := cutBotName(text)
		source, _, _ := strings.Cut(specifier, ",")
		return name + userpath.Expand(source) + specifier[len(source):]
	}
	return userpath.Expand(text)
}

// cutBotName parts serve's NAME=BOT after the equals sign. Any other specifier has no name.
func cutBotName(text string) (name, specifier string) {
	_, specifier = servedName(text)
	if name, found := strings.CutSuffix(text, specifier); found {
		return name, specifier
	}
	return "", text
}

// builtIn reports whether a name means something that ships with Halfcourt, whatever the disk holds.
func (k pathKind) builtIn(name string) bool {
	return k == botPath && shipped.IsBot(name) || k == rulesetPath && shipped.IsRuleset(name) || k == presetPath && shipped.IsPreset(name)
}

// ambiguity returns a warning if the path is a built-in name too.
func (p namedPath) ambiguity(cmd *cobra.Command) string {
	all := cmd.Flag("all-checkpoints")
	listsRuns := all != nil && p.flag == "" && (all.Value.String() == "true" || cmd.Flags().NArg() == 1)
	if listsRuns && p.kind.builtIn(p.path) && results.Expands(p.path) {
		return fmt.Sprintf("%s stands for the checkpoints in the folder %s here, not for the built-in bot", p.path, hintPath(p.path))
	}
	return p.kind.hidden(p.path)
}

// hidden returns a warning if a built-in name is also that of a file or a folder.
func (k pathKind) hidden(name string) string {
	info, err := os.Stat(name)
	if err != nil || !k.builtIn(name) {
		return ""
	}
	what := "file"
	if info.IsDir() {
		what = "folder"
	}
	return fmt.Sprintf("%s means the built-in %s, not the %s of that name; for the %[3]s, write %[4]s", name,
		map[pathKind]string{botPath: "bot", rulesetPath: "ruleset", presetPath: "preset"}[k], what, userpath.ShellWord(hintPath(name)))
}

// hintPath writes a path so that a command reads it back as that path, and not as a built-in name, a flag or
// the home folder. Hand the result to commandLine or userpath.ShellWord, which quote it.
func hintPath(path string) string {
	if botPath.builtIn(path) || rulesetPath.builtIn(path) || presetPath.builtIn(path) || strings.IndexAny(path, "~- \t") == 0 {
		return "./" + path
	}
	return path
}
