package rules

import (
	"cmp"

	"github.com/halfcourt-rl/halfcourt/internal/block"
	"github.com/halfcourt-rl/halfcourt/internal/suggest"
	"github.com/halfcourt-rl/halfcourt/internal/yamlfile"
)

// holders reads the abilities of Statuses, players and Schemes.
func (c compiler) holders() error {
	book := &c.rules.Book
	book.Abilities = []*block.Ability{nil}
	numbers := c.rules.Statuses
	copy(c.appraiser.Statuses[:], []float32{-0.06 * float32(numbers.TiredPenalty), -0.03 * float32(numbers.ColdPenalty), 0.03 * float32(numbers.HotBonus), -0.08})
	for i := range c.form.CustomStatuses {
		if err := c.customStatus(&c.form.CustomStatuses[i]); err != nil {
			return err
		}
		c.appraiser.Statuses[block.BuiltInStatuses+i] = book.Statuses[i].Worth
	}
	book.StatusWorth = c.appraiser.Statuses
	var err error
	add := func(list *[]block.Holder, s scope, key string, form holderForm) {
		if s.keyPath = at(key, s.source); err == nil {
			var holder block.Holder
			holder, err = c.holder(s, form)
			*list = append(*list, holder)
		}
	}
	for _, entry := range c.form.Players {
		add(&book.Players, scope{source: entry.Name, personal: true}, "players", entry.Value.holderForm)
	}
	for _, entry := range c.form.Offenses {
		add(&book.Offenses, scope{source: entry.Name, side: block.Offense}, "offenses", entry.Value.holderForm)
	}
	for _, entry := range c.form.Defenses {
		add(&book.Defenses, scope{source: entry.Name, side: block.Defense}, "defenses", entry.Value.holderForm)
	}
	return err
}

func (c compiler) holder(s scope, form holderForm) (h block.Holder, err error) {
	h = block.Holder{Name: s.source, Note: form.Text}
	if h.Abilities, err = c.abilities(s, form.Modifiers, form.Triggers); err != nil {
		return h, err
	}
	for _, ability := range h.Abilities {
		c.appraiser.Appraise(ability, s.side)
		h.Worth += ability.Worth
	}
	return h, c.checkText(s.at("text").keyPath, form.Text)
}

// statusSpans holds the events that end a Status of each span.
var statusSpans = map[block.Span]yamlfile.List[block.Event]{
	{Unit: block.Possessions, Count: 1}: {block.PossessionEnd}, {Unit: block.Periods, Count: 1}: {block.PeriodEnd}, {Unit: block.Game, Count: 1}: {},
}

func (c compiler) customStatus(entry *yamlfile.Entry[statusForm]) error {
	s := scope{keyPath: at("custom_statuses", entry.Name), source: entry.Name, personal: true}
	if suggest.Index(entry.Name, AllStatuses().Names()) >= 0 {
		return c.doc.Errorf(s.keyPath, "that Status is built in; rename this one, or change its numbers under statuses")
	}
	if form := &entry.Value; form.Lasts != (block.Span{}) {
		until, known := statusSpans[form.Lasts]
		if !known || form.Until != nil {
			return c.doc.Errorf(s.at("lasts").keyPath, "a Status lasts a possession, a period or the game, or else until some events; write one of those, as in until: [make, timeout]")
		}
		form.Until, form.Lasts = &until, block.Span{}
	}
	holder, err := c.holder(s, entry.Value.holderForm)
	if until := *cmp.Or(entry.Value.Until, &yamlfile.List[block.Event]{block.Timeout}); err == nil && len(until) > 0 {
		ending := effectForm{Effect: kindForm(Clear), Statuses: []string{entry.Name}}
		holder.Until, err = c.trigger(s.at("until"), &triggerForm{whenForm: whenForm{When: until}, Effects: []effectForm{ending}})
	}
	c.rules.Book.Used, c.rules.Book.Statuses = true, append(c.rules.Book.Statuses, holder)
	return err
}

// lineUp lists all the abilities that a team can bring into play.
func (c compiler) lineUp(team *Team, form holderForm) (err error) {
	book, keyPath := &c.rules.Book, at("teams", team.Name)
	var lineup block.Lineup
	if lineup.Holder, err = c.holder(scope{keyPath: keyPath, source: team.Name}, form); err != nil {
		return err
	}
	lineup.Add(&lineup.Holder, block.OfTeam, 0)
	for place, player := range team.Roster {
		index := c.players[suggest.Fold(player.Name)]
		lineup.Players, lineup.PlayerWorth = append(lineup.Players, index), append(lineup.PlayerWorth, book.Players[index].Worth)
		lineup.Add(&book.Players[index], block.OfPlayer, place)
	}
	for i := range MaxSchemes {
		if team.Offenses>>i&1 != 0 {
			lineup.Add(&book.Offenses[i], block.OfOffense, i)
		}
		if team.Defenses>>i&1 != 0 {
			lineup.Add(&book.Defenses[i], block.OfDefense, i)
		}
	}
	for i := range book.Statuses {
		lineup.Add(&book.Statuses[i], block.OfStatus, i)
	}
	if count := len(lineup.Counted); count > block.MaxCounters {
		return c.doc.Errorf(keyPath, "the team has %d abilities with a limit of uses; keep to %d", count, block.MaxCounters)
	}
	book.Teams = append(book.Teams, lineup)
	return nil
}
