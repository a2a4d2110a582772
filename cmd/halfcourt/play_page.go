package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"net"
	"os"
	"os/exec"
	"runtime"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/table"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/server"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/webui"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/shipped"
)

// pageFlags are the flags of the commands that open the page.
type pageFlags struct {
	coach  string
	port   int
	noOpen bool
}

func (f *pageFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.coach, "coach", "", "the `BOT` that gives hints and reviews (default: pro)")
	countFlag(cmd, &f.port, "port", 0, 0, math.MaxUint16, "the port of the page, on 127.0.0.1 (default: any free one)")
	cmd.Flags().BoolVar(&f.noOpen, "no-open", false, "only print the page's address")
}

// coachFor returns the named coach, or else the shipped pro, which plays any ruleset.
func (f *pageFlags) coachFor(cmd *cobra.Command, r *rules.Ruleset) (agents.Bot, error) {
	specifier := cmp.Or(f.coach, shipped.Source(generalist))
	coach, err := loadBot(cmd, specifier, r)
	if err == nil && coach.ID == "" {
		err = badinput.Errorf("a review makes too many decisions for a bot at an address; give --coach a checkpoint or a built-in bot")
	}
	coach.Name, _ = servedName(specifier)
	return coach, err
}

// sitting is what the page offers.
type sitting struct {
	rules  *rules.Ruleset
	rivals []agents.Bot
	seat   int
	team   string
	seed   *uint64
	// replay, if set, is a file's text, whose review the page opens with.
	replay string
}

// serve runs the page until the command is interrupted.
func (f *pageFlags) serve(cmd *cobra.Command, s sitting) error {
	coachFor := func(r *rules.Ruleset) (agents.Bot, error) { return f.coachFor(cmd, r) }
	coach, err := coachFor(s.rules)
	if err != nil {
		return err
	}
	setup := webui.Setup{Ruleset: table.Describe(s.rules), Bot: s.rivals[0].Name, Seat: s.seat, Replay: s.replay}
	for _, rival := range s.rivals {
		setup.Bots = append(setup.Bots, rival.Name)
	}
	handler, err := server.New(server.Options{
		Rules: s.rules, Bots: s.rivals, Adviser: coach, CallerTeam: s.team, Seed: s.seed, Page: webui.Handler(setup, coachFor),
		Idle: math.MaxInt64, // A person may leave a game for as long as the command runs.
	})
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", "127.0.0.1:"+strconv.Itoa(f.port))
	if cause, failed := errors.AsType[*net.OpError](err); failed {
		return badinput.Errorf("cannot use port %d: %w; choose another --port, or leave it out", f.port, cause.Err)
	} else if err != nil {
		return err
	}
	address := fmt.Sprintf("http://%s/", listener.Addr())
	fmt.Fprintf(cmd.OutOrStdout(), "Halfcourt is at %s (Ctrl-C stops it)\n", address)
	if !f.noOpen && !openBrowser(address) {
		fmt.Fprintln(cmd.ErrOrStderr(), "No browser could be opened. Open that address in one, or use play --terminal or replay --text.")
	}
	return server.Serve(cmd.Context(), listener, handler)
}

// openBrowser reports whether the system's opener could be started.
func openBrowser(address string) bool {
	var opener *exec.Cmd
	switch {
	case runtime.GOOS == "darwin":
		opener = exec.Command("open", address)
	case runtime.GOOS == "windows":
		opener = exec.Command("rundll32", "url.dll,FileProtocolHandler", address)
	case os.Getenv("DISPLAY")+os.Getenv("WAYLAND_DISPLAY")+os.Getenv("BROWSER") != "":
		opener = exec.Command("xdg-open", address)
	}
	if opener == nil || opener.Start() != nil {
		return false
	}
	go opener.Wait() //nolint:errcheck // The address is printed, whatever becomes of the opener.
	return true
}
