package rules

import "github.com/halfcourt-rl/halfcourt/internal/yamlfile"

// sheetSections are those that a file may take from spreadsheets.
var sheetSections = yamlfile.Sections[fileForm]("players", "cards")

// checkSize refuses a ruleset that a checkpoint or a replay could hold and not read back. Several files can add up to one.
func (c compiler) checkSize() error {
	const surelyFits = 100_000 // bytes, and so fewer values than the reader's limit
	written := c.rules.YAML()
	if len(written) <= surelyFits {
		return nil
	}
	if _, err := yamlfile.Parse("written out in full", written); err != nil {
		return c.doc.Errorf(nil, "the ruleset is too large for a checkpoint or a replay to carry, so use fewer players or less text (%v)", err)
	}
	return nil
}
