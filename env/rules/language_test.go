package rules

import (
	"fmt"
	"strings"
	"testing"
)

func cardX(body string) string { return "cards: {X: {copies: 1, " + body + "}}" }

func center(body string) string { return "players: {Center: {" + body + "}}" }

func lastCard(r *Ruleset) *Card { return &r.Cards[len(r.Cards)-1] }

func TestConditionsInEnglish(t *testing.T) {
	for condition, want := range map[string]string{
		"on_break: false, zone: true":                      "it is not a Fast Break and the defense is in a zone",
		"attacking: false":                                 "you are on defense",
		"not: {attacking: false}":                          "you are on offense",
		"rhythm: true, set: false":                         "the offense is in Rhythm and the defense is not Set",
		"succeeded: true":                                  "the roll succeeded",
		"succeeded: false":                                 "the roll failed",
		"not: {succeeded: true}":                           "the roll did not succeed",
		"min_natural: 16":                                  "the natural roll is at least 16",
		"not: {max_pass_length: 5}":                        "the pass covers at least 6 hexes",
		"max_shot_clock: 2, break_clock: 1":                "the Shot Clock shows at most 2 and the break clock shows 1",
		"game_clock: 1, max_seconds_left: 8":               "the period has 1 second left and the game has at most 8 seconds left",
		"not: {period: 2}":                                 "the period's number is other than 2",
		"trailing: true":                                   "you trail",
		"trailing: false":                                  "you do not trail",
		"leading: true":                                    "you lead",
		"leading: false":                                   "you do not lead",
		"not: {leading: true}":                             "you do not lead",
		"lead: 0":                                          "the score is tied",
		"not: {lead: 0}":                                   "the score is not tied",
		"max_lead: -6":                                     "you trail by at least 6",
		"min_lead: 6":                                      "you lead by at least 6",
		"max_hand: 1, rival_hand: 2, min_discards: 3":      "your hand has at most 1 card and the rival's hand has 2 cards and your discard pile has at least 3 cards",
		"fouls: 1, rival_fouls: 5, timeouts: 0":            "your team has 1 foul and the rival has 5 fouls and you have 0 Timeouts left",
		"scheme: post, not: {rival_scheme: [man, press]}":  "your Scheme is Post and the rival's Scheme is not Man or Press",
		"guarded: false, three: true":                      "the Ball Handler is not Guarded and is behind the arc",
		"at_rim: true, statuses: hot":                      "the Ball Handler is at the rim and this player is Hot",
		"who: actor, max_to_ball: 1, min_speed: 3":         "the player who acts is at most 1 hex from the ball and has a speed rating of at least 3",
		"who: opponent, player: bench big":                 "the opposing player is Bench Big",
		"not: {who: rivals, status: beaten}":               "no rival player is Beaten",
		"not: {who: team, at_rim: true, status: tired}":    "it is not so that (one of your players is at the rim and is Tired)",
		"is: ball_defender":                                "this player is the ball's defender",
		"set: true, any: [{on_break: true}, {zone: true}]": "the defense is Set and (it is a Fast Break or the defense is in a zone)",
		"not: {any: [{on_break: true}, {zone: true}]}":     "it is not a Fast Break and the defense is not in a zone",
	} {
		r := variant(t, center("triggers: {when: catch, effects: draw, if: {"+condition+"}}"))
		if got := r.Book.Players[4].Abilities[0].If.Text(); got != want {
			t.Errorf("%s\n got: %s\nwant: %s", condition, got, want)
		}
	}
}

func TestCardsInEnglish(t *testing.T) {
	for body, want := range map[string]string{
		"needs: {min_hand: 2}, effects: [{effect: discard, count: 2}, shoot]":            "offense: Discard 2 cards at random, then shoot. Only if your hand has at least 2 other cards.",
		"side: either, free: true, effects: {effect: draw, coach: rival}":                "either: The rival draws a card. Free: it takes no second, and you act again.",
		"side: either, effects: {effect: move, from: discards, to: deck, count: 128}":    "either: Move all cards from your discard pile to your deck.",
		"side: offense, effects: {effect: draw, card: slash}":                            "offense: Move a card named Slash from your deck to your hand.",
		"side: defense, effects: {effect: clock, clock: game, seconds: -3}":              "defense: The game clock loses 3 seconds.",
		"side: defense, effects: {effect: free_throw, coach: rival, count: 2}":           "defense: The rival takes 2 Free Throws.",
		"side: offense, effects: {effect: give, status: beaten}":                         "offense: The ball's defender becomes Beaten.",
		"effects: [{effect: dribble, to: arc}, {effect: shoot, points: 1, reroll: yes}]": "offense: Dribble up to a run to the arc, then shoot (worth a point more, re-roll a failure once).",
		"effects: [{effect: cut, to: away}, {effect: pass, to: second}]":                 "offense: A teammate cuts away from the basket, then pass to another teammate.",
		"effects: [help, {effect: help, who: second, to: basket}]":                       "defense: A defender runs to help, then another defender runs toward the basket.",
		"effects: pass, modifiers: {roll: shot, bonus: 3, uses: 1, lasts: possession}":   "offense: Pass to a teammate. For this Possession, once only, your shots get +3.",
		"modifiers: {roll: [drive, fake], by: rivals, bonus: -2, lasts: 3 actions}":      "defense: Through the next 3 offensive Actions, the rival's drives and fakes get -2.",
		"modifiers: {roll: steal, by: team, bonus: 2, lasts: 2 periods}":                 "defense: For this period and 1 more, your tries to steal get +2.",
		"when: miss, by: team, effects: draw":                                            "offense: Reaction, laid face down. When one of your players misses a shot: draw a card.",

		"effects: {effect: read, guess: shot, strength: 3}, triggers: {when: miss, effects: draw}": "defense: Face down: a shot in the next Action gets -3. " +
			"Through the next offensive Action, when a rival player misses a shot: draw a card.",
		"modes: {Go: {effects: shoot}, Stay: {effects: help}}":                     "either: Go (on offense): Shoot. Stay (on defense): A defender runs to help.",
		"side: either, effects: {effect: clear, status: tired}":                    "either: On offense: Clear Tired from the Ball Handler. On defense: Clear Tired from a defender.",
		"modes: {A: {effects: shoot}, B: {effects: pass, needs: {guarded: true}}}": "offense: Choose one. A: Shoot. B: Pass to a teammate. Needs a Guarded Ball Handler.",
	} {
		card := lastCard(variant(t, cardX(body)))
		if got := card.Side() + ": " + card.Text(); got != want {
			t.Errorf("%s\n got: %s\nwant: %s", body, got, want)
		}
	}
}

func TestOtherSpellingsAreTheSameRuleset(t *testing.T) {
	const status = "custom_statuses: {Up: {modifiers: {roll: shot, bonus: 1}, %s}}"
	for _, pair := range [][2]string{
		{cardX("side: offense, effects: {effect: give, Status: HOT}"), cardX("side: offense, effects: [{effect: give, statuses: [hot]}]")},
		{cardX("needs: {statuses: [hot], trailing: yes}, effects: shoot"), cardX("needs: {max_lead: -1, status: Hot}, effects: [shoot]")},
		{center("triggers: {when: gains, status: hot, effects: draw}"), center("triggers: [{when: [gains], statuses: [hot], effects: [draw]}]")},
		{fmt.Sprintf(status, "lasts: possession"), fmt.Sprintf(status, "until: possession_end")},
		{fmt.Sprintf(status, "lasts: game"), fmt.Sprintf(status, "until: []")},
	} {
		if a, b := variant(t, pair[0]), variant(t, pair[1]); string(a.YAML()) != string(b.YAML()) {
			t.Errorf("%s differs from %s", pair[0], pair[1])
		}
	}
}

func TestMistakesInTheLanguageGiveTheFix(t *testing.T) {
	needs := func(keys string) string { return cardX("effects: shoot, needs: {" + keys + "}") }
	deed := func(keys string) string { return cardX("side: defense, effects: {" + keys + "}") }
	for text, want := range map[string]string{
		needs("guarded: false"):               "write not: {guarded: true}",
		needs("hot: true"):                    "needs.hot: unknown key; write status: hot",
		needs("against: Press"):               "write rival_scheme: NAME",
		needs("rival_scheme: zone"):           "for any zone, write zone: true",
		needs("status: hott"):                 `did you mean "Hot"?`,
		needs("player: Centre"):               `did you mean "Center"?`,
		needs("min_lead: 3, max_lead: 1"):     "cannot both hold",
		needs("trailing: true, max_lead: -4"): "two keys here stand for max_lead",
		needs("any: []"):                      "any lists nothing",
		needs("not: {}"):                      "asks for nothing",
		needs("succeeded: true"):              "nothing is rolled before",

		deed("draw: 2"): "write {effect: draw, count: ...}",
		deed("effect: give, status: hot, lasts: period"):   "until under custom_statuses",
		deed("effect: give, status: hot, statuses: [hot]"): "is the same key as statuses",
		deed("effect: give, status: hot, who: shooter"):    "write ball_handler",
		deed("effect: give, status: hot, who: teammate"):   "the chosen player is the defender",
		deed("effect: clock, seconds: 0"):                  "0 seconds change nothing",
		deed("effect: move, from: hand, to: hand"):         "from one pile to another",
		deed("effect: discard, coach: rival, card: Block"): "that would show what the rival holds",
		deed("effect: free_throw, count: 5"):               "at most 4",

		cardX("effects: draw"):                                                     "write side: offense, defense or either",
		cardX("when: shot, effects: draw"):                                         "by: team or rivals",
		cardX("when: fast_break, by: rivals, effects: draw"):                       "side: missing",
		cardX("when: missed_shot, side: offense, effects: draw"):                   "write miss",
		cardX("when: pass, side: defense, effects: steal"):                         "a trigger or a reaction cannot steal",
		cardX("when: shot, side: defense, by: chosen_rival, effects: draw"):        "give the chosen_rival a Status",
		cardX("if: {on_break: true}, effects: shoot"):                              "use needs",
		cardX("effects: [shoot, pass]"):                                            "shoot ends the Action",
		cardX("free: true, effects: {effect: read, guess: shot, strength: 1}"):     "a read ends the defense's turn",
		cardX("effects: [{effect: cut, who: second}, dribble]"):                    "at most two targets",
		cardX("effects: {effect: screen, for: teammate}"):                          "cannot screen for themselves",
		cardX("modes: {A: {effects: shoot}}"):                                      "list from 2 to 6 modes",
		cardX("effects: shoot, modes: {A: {effects: shoot}, B: {effects: pass}}"):  "has this in each mode",
		cardX("effects: shoot, modifiers: {roll: shot, bonus: 1, per: period}"):    "remove per",
		cardX("effects: shoot, modifiers: {roll: shot, bonus: 1, lasts: forever}"): "is no span",
		"fundamentals: {X: {side: defense, when: shot, effects: draw}}":            "move it to cards",

		center("modifiers: {roll: three, bonus: 1}"):                               "write roll: shot, if: {three: true}",
		center("modifiers: {roll: shot}"):                                          "changes nothing",
		center("modifiers: {roll: pass, points: 1}"):                               "only a shot has points",
		center("modifiers: {roll: shot, bonus: 1, lasts: period}"):                 "remove lasts",
		center("modifiers: {roll: shot, bonus: 1, by: teammate}"):                  "which only a card has",
		center("triggers: {when: gains, effects: draw}"):                           "gains goes with statuses",
		"defenses: {Man: {modifiers: {roll: shot, bonus: 1, by: this_player}}}":    "means nobody in a Scheme",
		"custom_statuses: {hot: {}}":                                               "that Status is built in",
		"custom_statuses: {Up: {lasts: 2 actions}}":                                "a Status lasts a possession",
		"teams: {Owls: {offenses: [Spraid]}}":                                      `did you mean "Spread"?`,
		"teams: {Owls: {}, Hawks: {}}\nmatchup: {home: Owl}":                       `did you mean "Owls"?`,
		cardX("effects: shoot, text: " + strings.Repeat("long ", maxTextLength/4)): "the text is too long",
	} {
		_, err := Parse("f.yaml", []byte("extends: standard\n"+text))
		if err == nil {
			t.Errorf("%s is accepted", text)
			continue
		}
		wantError(t, err, "f.yaml:", want)
	}
}

func TestLikelySlipsDrawOneWarning(t *testing.T) {
	const lucky = "{modifiers: {roll: shot, points: 1, if: {min_natural: 19}}}"
	for text, want := range map[string]string{
		cardX("effects: [help, {effect: give, status: hot}]"):                     "gives that to the rival's Ball Handler",
		cardX("side: defense, effects: {effect: clear, status: hot}"):             "clears Hot from your own player",
		cardX("side: either, when: timeout, effects: draw"):                       `"cards.X.when": waits for your own team`,
		cardX("effects: [help, {effect: draw, if: {succeeded: false}}]"):          "no effect before it rolls",
		"players: {Center: " + lucky + ", Bench Big: " + lucky + "}":              `"players.Center.modifiers.0.if" and "players.Bench Big.modifiers.0.if": is judged before the roll`,
		cardX("effects: [help, {effect: give, status: tired}]"):                   "",
		cardX("side: defense, when: timeout, by: team, effects: draw"):            "",
		cardX("effects: [steal, {effect: draw, if: {succeeded: true}}]"):          "",
		cardX("side: defense, effects: {effect: give, status: hot, who: rivals}"): "",
	} {
		if got := variant(t, text).Warnings(); len(got) != one(want != "") || want != "" && !strings.Contains(got[0], want) {
			t.Errorf("%s warns %q, want %q", text, got, want)
		}
	}
}

func TestOnlyWhatIsNewRaisesTheVersion(t *testing.T) {
	for text, want := range map[string]int{
		cardX("effects: shoot"): 0, cardX("effects: {effect: clear, status: tired}"): 0, "teams: {home: {deck: {Block: 1}}}": 0, "switches: {repeated_timeouts: false}": 0,
		cardX("effects: [pass, draw]"): 1, cardX("effects: shoot, text: Hi"): 1, "teams: {Owls: {}}": 1, "switches: {repeated_timeouts: true}": 1,
	} {
		if r := variant(t, text); r.Version() != want || !strings.Contains(string(r.YAML()), fmt.Sprintf("version: %d\n", want)) {
			t.Errorf("%s is of version %d", text, r.Version())
		}
	}
}

func TestCellsTakeTheWholeLanguage(t *testing.T) {
	wantSameAs(t, `extends: mini
players:
  Center: {text: "Big, and: slow", modifiers: [{roll: shot, by: opponent, bonus: -2, if: {at_rim: true}}, {roll: [rebound, steal], bonus: 1}],
    triggers: {when: steal, effects: [draw], per: period}}
cards:
  Either: {copies: 1, modes: {Shoot: {effects: [shoot]}, Pass: {effects: [{effect: pass, bonus: 3}]}}}
  Swat: {copies: 1, side: defense, free: true, when: [shot, drive], by: rivals, if: {at_rim: true}, modifiers: {roll: any, bonus: -8}, text: "No!"}
  Spark: {copies: 1, needs: {not: {guarded: true}, max_lead: -1}, effects: [shoot], triggers: {when: make, effects: [draw, {effect: give, statuses: [hot]}]}}`,
		"players.csv", `name,text,modifiers,triggers
Center,"Big, and: slow","roll: shot, by: opponent, bonus: -2, if: {at_rim: true}
roll: [rebound, steal], bonus: 1","when: steal, effects: draw, per: period"`,
		"cards.csv", `name,copies,side,free,needs,when,by,if,effects,modifiers,triggers,modes,text
Either,1,,,,,,,,,,"Shoot: {effects: shoot}
Pass: {effects: [{effect: pass, bonus: 3}]}",
Swat,1,Defense,TRUE,,"shot, drive",rivals,at_rim: true,,"roll: any, bonus: -8",,,No!
Spark,1,,,"not: {guarded: true}, trailing: true",,,,shoot,,"when: make, effects: [draw, {effect: give, status: hot}]",,`)
}
