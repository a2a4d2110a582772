// Package terminal plays a game against a bot in plain lines of text, so that any terminal or pipe will do.
package terminal

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/table"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/textfile"
)

// Options sets up a game.
type Options struct {
	Rules *rules.Ruleset
	Bot   agents.Bot
	// Adviser gives the hints. The default is Bot if it has a network, else scripted.
	Adviser agents.Bot
	// Seat is the person's: 0 is home, 1 away.
	Seat int
	// Team, if set, is the person's.
	Team string
	// Position, if set, is the text of the position to start from.
	Position []byte
	Seed     uint64
	In       io.Reader
	Out      io.Writer
}

// errLeft ends a game that the person walks away from.
var errLeft = errors.New("left the game")

type session struct {
	Options
	described *table.Description
	table     *table.Table
	// state is the person's, with the events since the one before.
	state *table.State
	lines <-chan string
	out   *bufio.Writer
}

// Play plays one game. It returns nil at the end of the game or of the input, and the context's error if that ends first.
func Play(ctx context.Context, options Options) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	if options.Adviser.New == nil {
		if options.Adviser = options.Bot; options.Bot.NewJudge == nil {
			options.Adviser = agents.Scripted()
		}
	}
	options.Bot, options.Adviser = options.Bot.WithContext(ctx), options.Adviser.WithContext(ctx)
	names := [2]string{options.Bot.Name, options.Bot.Name}
	names[options.Seat&1] = "You"
	teams := [2]string{options.Bot.Team, options.Bot.Team}
	teams[options.Seat&1] = options.Team
	matchup, err := options.Rules.Bring(teams[0], teams[1])
	if err != nil {
		return err
	}
	started := table.New(matchup, options.Seed, names)
	if options.Position != nil {
		if started, err = table.FromPosition(matchup, options.Position, options.Seed, names); err != nil {
			return err
		}
	}
	options.Rules = started.Rules()
	s := &session{
		Options: options, described: table.Describe(options.Rules), table: started,
		state: new(table.State), lines: readLines(ctx, options.In), out: bufio.NewWriter(options.Out),
	}
	err = s.play(ctx)
	if errors.Is(err, errLeft) {
		s.say("You leave the game at %s.", s.score())
		err = nil
	}
	return cmp.Or(err, s.out.Flush())
}

func (s *session) play(ctx context.Context) (err error) {
	s.say("You coach %s against %s. Type help for the commands and the game in brief.", s.side(s.Seat&1), s.Bot.Name)
	s.showMatchup()
	for err == nil {
		if s.state, err = s.table.Seat(s.Seat, s.state.Next); err != nil {
			return err
		}
		s.showEvents()
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case s.state.Over:
			s.showBox()
			s.showResult()
			return nil
		case s.state.Mover != s.Seat:
			if err = s.out.Flush(); err == nil {
				err = s.table.BotAct(s.Bot)
			}
		case len(s.state.Legal) == 1:
			err = s.table.Act(s.Seat, s.state.Legal[0].Name)
		default:
			err = s.takeTurn(ctx)
		}
	}
	return err
}

// takeTurn answers commands until the person names an action.
func (s *session) takeTurn(ctx context.Context) error {
	s.showTurn()
	for {
		line, err := s.prompt(ctx)
		if err != nil {
			return err
		}
		if command := findCommand(line); command != nil {
			if command.show == nil {
				return errLeft
			}
			command.show(s)
		} else if option := s.findOption(line); option != nil {
			return s.table.Act(s.Seat, option.Name)
		} else if word, asked, _ := strings.Cut(line, " "); strings.EqualFold(word, "why") {
			s.answerWhy(strings.TrimSpace(asked))
		} else if line != "" {
			s.say("%.40q is no action here; type a number from 1 to %d, or help.", line, len(s.state.Legal))
		}
	}
}

func (s *session) prompt(ctx context.Context) (string, error) {
	fmt.Fprintf(s.out, "1-%d, hint or help> ", len(s.state.Legal))
	if err := s.out.Flush(); err != nil {
		return "", err
	}
	select {
	case line, open := <-s.lines:
		if open {
			return strings.TrimSpace(line), nil
		}
	case <-ctx.Done():
	}
	s.line("")
	if ctx.Err() != nil {
		return "", ctx.Err()
	}
	return "", errLeft
}

// readLines lets a wait for input end with the context. It keeps the start of a line that is too long.
func readLines(ctx context.Context, in io.Reader) <-chan string {
	lines := make(chan string)
	go func() {
		defer close(lines)
		reader := bufio.NewReader(in)
		for {
			start, more, err := reader.ReadLine()
			if err != nil {
				return
			}
			line := string(textfile.UTF8(start))
			for more && ctx.Err() == nil {
				_, more, _ = reader.ReadLine() // An error ends the line, and comes again.
			}
			select {
			case lines <- line:
			case <-ctx.Done():
				return
			}
		}
	}()
	return lines
}
