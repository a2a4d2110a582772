// Package configs embeds the built-in rulesets and training presets.
package configs

import "embed"

// FS holds rules/NAME.yaml for each built-in ruleset and train/NAME.yaml for each preset.
//
//go:embed rules/*.yaml train/*.yaml
var FS embed.FS
