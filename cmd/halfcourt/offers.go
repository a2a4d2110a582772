package main

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/halfcourt-rl/halfcourt/agents"
	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/agents/table"
	"github.com/halfcourt-rl/halfcourt/checkpoints"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/cardsheet"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/webui"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/safefile"
	"github.com/halfcourt-rl/halfcourt/internal/shipped"
	"github.com/halfcourt-rl/halfcourt/internal/textfile"
)

const (
	// generalist is the shipped bot that plays any ruleset.
	generalist      = "pro"
	maxPositionSize = 1 << 20
)

// shippedRivals returns the shipped bots that fit a ruleset, the default first. That is the weakest under the
// rulesets that the flat bots know, and the generalist under any other.
func shippedRivals(r *rules.Ruleset) (rivals []agents.Bot, err error) {
	mini, err := rules.Load("mini")
	if err != nil {
		return nil, err
	}
	familiar := r.SameGame(rules.Standard()) || r.SameGame(mini)
	for _, name := range checkpoints.Names() {
		bot, err := spec.Load(shipped.Source(name), r)
		switch bot.Name = name; {
		case name == generalist && err != nil:
			return nil, err
		case name == generalist && !familiar:
			rivals = slices.Insert(rivals, 0, bot)
		case err == nil:
			rivals = append(rivals, bot)
		}
	}
	return rivals, nil
}

// rivalsUnder returns those of the named bots that can play a ruleset, or the shipped ones if none is named.
// A bot at an address plays only the ruleset that it was named for.
func rivalsUnder(cmd *cobra.Command, specifiers []string, r *rules.Ruleset) (rivals []agents.Bot, err error) {
	if len(specifiers) == 0 {
		return shippedRivals(r)
	}
	for _, specifier := range specifiers {
		if bot, err := loadBot(cmd, specifier, r); err == nil && bot.ID != "" {
			bot.Name, _ = servedName(specifier)
			rivals = append(rivals, bot)
		}
	}
	return rivals, cmd.Context().Err()
}

// firstOffer returns the ruleset that a command was given, with its bots.
func firstOffer(cmd *cobra.Command, rulesName string, specifiers []string) (offer webui.Offer, err error) {
	if offer.Rules, offer.Rivals, err = loadBots(cmd, rulesName, specifiers); err != nil {
		return offer, err
	}
	for i, specifier := range specifiers {
		offer.Rivals[i].Name, _ = servedName(specifier)
	}
	if len(specifiers) == 0 {
		offer.Rivals, err = shippedRivals(offer.Rules)
	}
	return offer, err
}

func withPictures(cmd *cobra.Command, offer webui.Offer) webui.Offer {
	var warning string
	offer.Pictures, warning = cardsheet.Pictures(offer.Rules)
	warn(cmd, warning)
	return offer
}

// withBuiltinRules adds standard and league to an offer, where its bots can play them.
func withBuiltinRules(cmd *cobra.Command, first webui.Offer, specifiers []string) ([]webui.Offer, error) {
	offers := []webui.Offer{first}
	for _, name := range []string{"standard", "league"} {
		r, err := rules.Parse(name, fmt.Appendf(nil, "extends: %s\nname: %[1]s", name))
		if err != nil {
			return nil, err
		}
		if r.Name == first.Rules.Name {
			continue
		}
		rivals, err := rivalsUnder(cmd, specifiers, r)
		if err != nil {
			return nil, err
		}
		if len(rivals) > 0 {
			offers = append(offers, webui.Offer{Rules: r, Rivals: rivals})
		}
	}
	return offers, nil
}

// readPosition returns the text of a drill's file, if one is named and it fits the ruleset.
func readPosition(path string, r *rules.Ruleset) (string, error) {
	if path == "" {
		return "", nil
	}
	data, err := safefile.Read(path, maxPositionSize)
	if err != nil {
		return "", err
	}
	if _, err := table.FromPosition(r, data, 0, [2]string{}); err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	return string(textfile.UTF8(data)) + "\n", nil // An empty file is a position too.
}
