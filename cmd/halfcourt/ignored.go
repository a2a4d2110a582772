package main

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/suggest"
	"github.com/halfcourt-rl/halfcourt/internal/userpath"
)

// warnOfUnknownVariables names each HALFCOURT_ variable that no command reads. One that ends in TOKEN is for a bot's token_env.
func warnOfUnknownVariables(cmd *cobra.Command) {
	known := variablesOf(cmd.Root())
	for _, entry := range slices.Sorted(slices.Values(os.Environ())) {
		name, value, _ := strings.Cut(entry, "=")
		upper := strings.ToUpper(name)
		if value == "" || !strings.HasPrefix(suggest.Fold(name), strings.ToLower(variablePrefix)+"_") {
			continue
		}
		isRead := slices.Contains(known, upper) || strings.HasSuffix(upper, "TOKEN")
		if !isRead || os.Getenv(upper) != value { // Only Windows ignores a name's case.
			warn(cmd, fmt.Sprintf("the variable %.100s is unknown and has no effect; %s", name, suggest.Fix(name, known)))
		}
	}
}

func variablesOf(cmd *cobra.Command) (names []string) {
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		if hasVariable(flag) {
			names = append(names, variableName(flag.Name))
		}
	})
	for _, child := range cmd.Commands() {
		names = append(names, variablesOf(child)...)
	}
	return names
}

// warnOfIdleFlags warns of flags on the command line that have no effect, for the reason given.
func warnOfIdleFlags(cmd *cobra.Command, reason string, names ...string) {
	for _, name := range names {
		if cmd.Flags().Changed(name) {
			warn(cmd, "--"+name+" has no effect "+reason)
		}
	}
}

// checkPathValues finds the slips that lose an output or a bot without a word: a value that was
// forgotten, one that an unset shell variable left empty, and one that a second use of its flag replaces.
func checkPathValues(cmd *cobra.Command) error {
	args, _ := cmd.Context().Value(argsKey{}).([]string)
	again, earlier := pflag.NewFlagSet("", pflag.ContinueOnError), map[string]string{}
	again.AddFlagSet(cmd.Flags())
	return again.ParseAll(args, func(flag *pflag.Flag, value string) error {
		kind := pathFlags[flag.Name]
		_, isSetting := flag.Value.(*settingValue)
		next, dashed := strings.CutPrefix(value, "--")
		next, _, _ = strings.Cut(next, "=")
		switch before := earlier[flag.Name]; {
		case kind != 0 && dashed && cmd.Flag(next) != nil:
			return badinput.Errorf("--%s has no value before %s; give it one, or for a file of that name write %s", flag.Name, value, userpath.ShellWord(hintPath(value)))
		case value == "" && before == "" && !isSetting && (kind == outputFile || kind == rulesetPath || flag.Name == "replays") && os.Getenv(variableName(flag.Name)) == "":
			warn(cmd, "--"+flag.Name+" is empty, which is the same as leaving it out")
		case before != "" && before != value && value != "" && !isSetting && (kind == outputFile || kind == botPath):
			warn(cmd, fmt.Sprintf("--%s takes one value, so %s replaces %s", flag.Name, value, before))
		}
		earlier[flag.Name] = value
		return nil
	})
}
