package policy

import (
	"cmp"
	"fmt"

	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/carry"
)

// Fit tells whether the checkpoint's own network can play a ruleset. A lookahead network plays any. With other numbers
// a flat one can, and the warning says so. With other actions or features it cannot, and the error names the difference;
// [Checkpoint.NetworkFor] gives a network that can.
func (c *Checkpoint) Fit(r *rules.Ruleset) (warning string, err error) {
	if c.Network.Shape.Actions == 0 { // No weight belongs to an action, so it plays any ruleset.
		return "", nil
	}
	move, err := carry.New(c.Network, c.Rules, r)
	if err != nil {
		return "", err
	}
	if move.Needed() {
		return "", badinput.Errorf("it was trained on ruleset %q and cannot play %q: %s; carry it over with NetworkFor or train --init",
			c.Rules.Name, r.Name, cmp.Or(c.Rules.InterfaceDiff(r), "their observations have different features"))
	}
	return c.otherNumbers(r), nil
}

// NetworkFor returns the network with which the bot plays a ruleset: its own where [Checkpoint.Fit] allows, with the same
// warning, or else a copy that is carried over by the names of features and actions, with a warning of what it cannot see.
func (c *Checkpoint) NetworkFor(r *rules.Ruleset) (network *Network, warning string, err error) {
	if c.Network.Shape.Actions == 0 {
		return c.Network, "", nil
	}
	if _, err := NewModel(c.Network, c.Rules); err != nil {
		return nil, "", err
	}
	move, err := carry.New(c.Network, c.Rules, r)
	if err != nil {
		return nil, "", err
	}
	if !move.Needed() {
		return c.Network, c.otherNumbers(r), nil
	}
	network, misses, err := move.ToPlay()
	if err != nil {
		return nil, "", fmt.Errorf("it cannot be carried over to ruleset %q: %w", r.Name, err)
	}
	return network, fmt.Sprintf("it was trained on ruleset %q and is carried over to %q by name: %s", c.Rules.Name, r.Name, misses), nil
}

func (c *Checkpoint) otherNumbers(r *rules.Ruleset) string {
	if c.Rules.SameGame(r) {
		return ""
	}
	return fmt.Sprintf("it was trained on ruleset %q (%s), whose numbers differ from those of %q (%s)",
		c.Rules.Name, c.Rules.Fingerprint(), r.Name, r.Fingerprint())
}
