package main

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/checkpoints"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/server"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/shipped"
)

func init() { commands = append(commands, newServeCommand) }

const (
	mostServedBots  = 256
	mostServedGames = 100_000
)

type serveFlags struct {
	options        server.Options
	rules, address string
}

func newServeCommand() *cobra.Command {
	var f serveFlags
	cmd := &cobra.Command{
		Use:   "serve [[NAME=]BOT...]",
		Short: "Serve bots and games as a JSON API",
		Long:  "Serve the named bots, or else easy, medium, hard and pro, as a JSON API. /v1/openapi.json describes it.",
		Example: "  halfcourt serve\n  halfcourt serve mine=checkpoints/RUN deep=hard,search=32 --cors http://localhost:5173\n" +
			"  HALFCOURT_TOKEN=$(openssl rand -hex 16) halfcourt serve --addr :8128",
		Args: argsBetween(0, mostServedBots),
		RunE: f.run,
	}
	flags := cmd.Flags()
	flags.StringVar(&f.address, "addr", "127.0.0.1:8128", "the `HOST:PORT` to listen on; any but loopback needs a token")
	flags.StringVar(&f.options.Token, "token", "", "the bearer `TOKEN` that every call must bring; HALFCOURT_TOKEN keeps it off the command line")
	flags.StringSliceVar(&f.options.Origins, "cors", nil, "let the pages of an `ORIGIN` call the API, or * for any; may be repeated")
	flags.StringSliceVar(&f.options.Hosts, "allow-host", nil, "also answer to this host `NAME`; may be repeated")
	countFlag(cmd, &f.options.MaxGames, "max-games", server.DefaultMaxGames, 1, mostServedGames, "the most games kept at once")
	flags.DurationVar(&f.options.Idle, "idle", server.DefaultIdle, "drop a game after this `TIME` without a call")
	flags.StringVar(&f.rules, "rules", "", "ruleset `NAME|FILE` (default: that of the first checkpoint, else standard)")
	return cmd
}

func (f *serveFlags) run(cmd *cobra.Command, args []string) (err error) {
	if f.options.Idle < time.Second {
		return badinput.Errorf("--idle cannot be %s: use 1s or more", f.options.Idle)
	}
	if len(args) == 0 {
		for _, name := range checkpoints.Names() {
			args = append(args, shipped.Source(name))
		}
	}
	names, specifiers := make([]string, len(args)), make([]string, len(args))
	for i, arg := range args {
		names[i], specifiers[i] = servedName(arg)
	}
	if f.options.Rules, f.options.Bots, err = loadBots(cmd, f.rules, specifiers); err != nil {
		return err
	}
	for i, name := range names {
		f.options.Bots[i].Name = name
	}
	listener, err := server.Listen(f.address, f.options.Token)
	if err != nil {
		return err
	}
	defer listener.Close()
	if host, _, _ := net.SplitHostPort(f.address); host != "" && net.ParseIP(host) == nil {
		f.options.Hosts = append(f.options.Hosts, host)
	}
	handler, err := server.New(f.options)
	if err != nil {
		return err
	}
	fmt.Fprintf(cmd.OutOrStdout(), "serving %s at http://%s/v1/\n", oneLine(strings.Join(names, ", ")), listener.Addr())
	return server.Serve(cmd.Context(), listener, handler)
}

var namedBot = regexp.MustCompile(`^(\w[\w.-]*)=(.+)$`)

// servedName parts NAME=BOT. Without a NAME it takes the end of a path, which keeps the rest of it from the callers.
func servedName(arg string) (name, specifier string) {
	source, options := spec.Split(arg)
	if _, err := os.Stat(source); err != nil {
		if match := namedBot.FindStringSubmatch(strings.TrimSpace(arg)); match != nil {
			return match[1], match[2]
		}
	}
	if strings.Contains(source, "://") {
		return "remote", arg
	}
	if _, found := shipped.Trained(source); found {
		source = strings.TrimPrefix(source, shipped.Prefix)
	}
	if whole, err := filepath.Abs(source); err == nil {
		source = whole // "." has a name too.
	}
	return strings.Join(append([]string{strings.TrimSuffix(filepath.Base(source), ".safetensors")}, options...), ","), arg
}
