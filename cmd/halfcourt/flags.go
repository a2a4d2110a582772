package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"github.com/spf13/viper"

	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/parallel"
	"github.com/halfcourt-rl/halfcourt/internal/suggest"
)

const variablePrefix = "HALFCOURT"

// newViper returns a registry in which the key of flag --some-name reads HALFCOURT_SOME_NAME.
func newViper() *viper.Viper {
	v := viper.New()
	v.SetEnvPrefix(variablePrefix)
	v.SetEnvKeyReplacer(strings.NewReplacer("-", "_"))
	v.AutomaticEnv()
	return v
}

func variableName(flag string) string {
	return variablePrefix + "_" + strings.ToUpper(strings.ReplaceAll(flag, "-", "_"))
}

func hasVariable(flag *pflag.Flag) bool { return flag.Name != "help" && flag.Name != "version" }

// applyEnvironment gives each flag that was left out the value of its variable. The flag still counts as not Changed.
func applyEnvironment(cmd *cobra.Command) (err error) {
	v := newViper()
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		if err != nil || flag.Changed || !hasVariable(flag) || !v.IsSet(flag.Name) {
			return
		}
		value := strings.TrimSpace(v.GetString(flag.Name))
		if cause := flag.Value.Set(value); cause != nil {
			err = badinput.Errorf("%s cannot be %.40q: %s", variableName(flag.Name), value, explainValue(flag, cause))
		}
	})
	return err
}

func explainValue(flag *pflag.Flag, cause error) string {
	var parseErr *strconv.NumError
	switch {
	case flag.Value.Type() == "duration":
		return "use a time with its unit, such as 30s or 2h"
	case !errors.As(cause, &parseErr):
		return cause.Error()
	case flag.Value.Type() == "bool":
		return "use true or false"
	case flag.Value.Type() == "float64":
		return "use a number"
	}
	return "use a whole number, 0 or more"
}

func explainFlagError(cmd *cobra.Command, err error) error {
	var unknown *pflag.NotExistError
	var invalid *pflag.InvalidValueError
	switch {
	case errors.As(err, &unknown):
		var names []string
		cmd.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, "--"+flag.Name) })
		return fmt.Errorf("%w; %s", err, suggest.Fix(unknown.GetSpecifiedName(), names))
	case errors.As(err, &invalid):
		flag := invalid.GetFlag()
		return fmt.Errorf("--%s cannot be %.40q: %s", flag.Name, invalid.GetValue(), explainValue(flag, invalid.Unwrap()))
	}
	return err
}

// argsBetween checks the number of arguments, and shows the usage line if it is wrong.
func argsBetween(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < least || len(args) > most {
			return fmt.Errorf("wrong number of arguments (%d); use: %s", len(args), cmd.UseLine())
		}
		return nil
	}
}

// count is a decimal flag with bounds.
type count struct {
	value       *int
	least, most int
}

func countFlag(cmd *cobra.Command, value *int, name string, initial, least, most int, usage string) {
	*value = initial
	cmd.Flags().Var(count{value, least, most}, name, usage)
}

func (c count) Type() string   { return "N" }
func (c count) String() string { return strconv.Itoa(*c.value) }

func (c count) Set(text string) error {
	n, err := strconv.Atoi(strings.ReplaceAll(text, "_", ""))
	if err != nil || n < c.least || n > c.most {
		return fmt.Errorf("use a whole number from %d to %d", c.least, c.most)
	}
	*c.value = n
	return nil
}

// seedValue is a decimal flag, so that 010 is ten, as it is in a file.
type seedValue uint64

func (s *seedValue) Type() string   { return "N" }
func (s *seedValue) String() string { return strconv.FormatUint(uint64(*s), 10) }

func (s *seedValue) Set(text string) error {
	n, err := strconv.ParseUint(text, 10, 64)
	*s = seedValue(n)
	return err
}

// playFlags are the flags of every command that plays games.
type playFlags struct {
	rules   string
	seed    uint64
	workers int
	json    bool
}

func (f *playFlags) register(cmd *cobra.Command) {
	f.seed = 1
	cmd.Flags().StringVar(&f.rules, "rules", "", "ruleset `NAME|FILE` (default: that of the first checkpoint, else standard)")
	cmd.Flags().Var((*seedValue)(&f.seed), "seed", "root seed of the deals and the bots")
	countFlag(cmd, &f.workers, "workers", 0, 0, parallel.MaxWorkers, "parallel workers (default: one a core)")
	jsonFlag(cmd, &f.json)
}

func jsonFlag(cmd *cobra.Command, value *bool) {
	cmd.Flags().BoolVar(value, "json", false, "print one JSON object")
}
