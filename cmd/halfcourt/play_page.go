package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/server"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/webui"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/shipped"
)

// usualPort is tried first, so that a page that is still open finds a command that was started again.
const usualPort = 8129

// pageFlags are the flags of the commands that open the page.
type pageFlags struct {
	coach, saves string
	port         int
	noOpen       bool
}

func (f *pageFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.coach, "coach", "", "the `BOT` that gives hints and reviews (default: pro)")
	countFlag(cmd, &f.port, "port", 0, 0, math.MaxUint16, "the port of the page, on 127.0.0.1 (default: 8129, or any free one if that is taken)")
	cmd.Flags().StringVar(&f.saves, "saves", "", "the `DIR` that keeps the page's games (default: halfcourt/games in your configuration folder)")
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

// savesFolder returns where the page's games are kept, or nothing on a system that has no such place.
func (f *pageFlags) savesFolder(cmd *cobra.Command) string {
	if f.saves != "" {
		return f.saves
	}
	base, err := os.UserConfigDir()
	if err != nil {
		warn(cmd, "games will end with this command, since "+err.Error()+"; name a folder for them with --saves DIR")
		return ""
	}
	return filepath.Join(base, "halfcourt", "games")
}

func (f *pageFlags) listen(cmd *cobra.Command) (net.Listener, error) {
	if !cmd.Flags().Changed("port") {
		if listener, err := net.Listen("tcp", "127.0.0.1:"+strconv.Itoa(usualPort)); err == nil {
			return listener, nil
		}
	}
	return net.Listen("tcp", "127.0.0.1:"+strconv.Itoa(f.port))
}

// serve runs the page until the command is interrupted. The specifiers are those of the offer's bots, if any was named.
func (f *pageFlags) serve(cmd *cobra.Command, first webui.Offer, specifiers []string, opening webui.Opening, seed *uint64) error {
	coach, err := f.coachFor(cmd, first.Rules)
	if err != nil {
		return err
	}
	offers, err := withBuiltinRules(cmd, first, specifiers)
	if err != nil {
		return err
	}
	page := webui.Handler(webui.Options{
		Offers: offers, Opening: opening, Seed: seed, Saves: f.savesFolder(cmd),
		RivalsFor: func(r *rules.Ruleset) ([]agents.Bot, error) { return rivalsUnder(cmd, specifiers, r) },
		CoachFor: func(r *rules.Ruleset) (agents.Bot, error) {
			if coach, err := f.coachFor(cmd, r); err == nil {
				return coach, nil
			}
			return new(pageFlags).coachFor(cmd, r) // The named coach does not fit these rules.
		},
	})
	handler, err := server.New(server.Options{
		Rules: first.Rules, Bots: first.Rivals, Adviser: coach, CallerTeam: opening.Team, Seed: seed, Page: page,
		Idle: math.MaxInt64, // A person may leave a game for as long as the command runs.
	})
	if err != nil {
		return err
	}
	listener, err := f.listen(cmd)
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
