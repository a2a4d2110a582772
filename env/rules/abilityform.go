package rules

import (
	"github.com/halfcourt-rl/halfcourt/internal/block"
	"github.com/halfcourt-rl/halfcourt/internal/yamlfile"
)

// holderForm is what a player, a Scheme, a team or a Status may carry.
type holderForm struct {
	Text      string                      `yaml:",omitempty"`
	Modifiers yamlfile.List[modifierForm] `yaml:",omitempty"`
	Triggers  yamlfile.List[triggerForm]  `yaml:",omitempty"`
}

type statusForm struct {
	holderForm
	// Until is nil if the file leaves it out, which means a Timeout.
	Until *yamlfile.List[block.Event] `yaml:",omitempty"`
	// Lasts is another way to write Until.
	Lasts block.Span `yaml:",omitempty"`
}

type limitForm struct {
	Uses  int        `yaml:",omitempty" range:"1,20"`
	Per   block.Unit `yaml:",omitempty"`
	Lasts block.Span `yaml:",omitempty"`
}

type modifierForm struct {
	Roll   yamlfile.List[block.Roll] `yaml:",required"`
	By     block.Who                 `yaml:",omitempty"`
	Bonus  int                       `yaml:",omitempty" range:"-20,20"`
	Points int                       `yaml:",omitempty" range:"-3,3"`
	Reroll bool                      `yaml:",omitempty"`
	If     *block.Condition          `yaml:",omitempty,flow"`
	limitForm
}

// whenForm is what a trigger or a reaction waits for.
type whenForm struct {
	When     yamlfile.List[block.Event] `yaml:",omitempty"`
	Statuses yamlfile.List[string]      `yaml:",omitempty" also:"status"`
	By       block.Who                  `yaml:",omitempty"`
	If       *block.Condition           `yaml:",omitempty,flow"`
}

type triggerForm struct {
	whenForm
	Effects   yamlfile.List[effectForm]   `yaml:",omitempty"`
	Modifiers yamlfile.List[modifierForm] `yaml:",omitempty"`
	limitForm
}
