package main

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/cardsheet"
	"github.com/halfcourt-rl/halfcourt/internal/rulegen"
)

func TestAShownRulesetIsTheSameRulesetUnderItsFilesName(t *testing.T) {
	var builtIn, copied, standard rulesetSummary
	succeed(t, &builtIn, "rules", "check", "mini")
	succeed(t, &copied, "rules", "check", "--rules", tempYAML(t, succeed(t, nil, "rules", "show", "mini")))
	succeed(t, &standard, "rules", "check")
	if copied != (rulesetSummary{"mine", builtIn.Fingerprint, builtIn.Interface}) || standard.Fingerprint == builtIn.Fingerprint || standard.Interface != builtIn.Interface {
		t.Errorf("mini %+v, its copy %+v, standard %+v", builtIn, copied, standard)
	}
}

func TestRulesCheckNamesWhatIsWrongOrNew(t *testing.T) {
	added := tempYAML(t, "extends: standard\ncards: {Heave: {copies: 1, effects: [shoot]}}")
	wantInText(t, succeed(t, nil, "rules", "check", added), "is valid", "carried over", "Heave")
	wantRefusal(t, []string{"rules", "check", tempYAML(t, "extends: standard\nperiods: {secnds: 3}")}, "mine.yaml:2", `"seconds"`)
	wantRefusal(t, []string{"rules", "show", "minj"}, `"mini"`)
}

func TestRulesShowKeepsADesignersName(t *testing.T) {
	wantInText(t, succeed(t, nil, "rules", "show", tempYAML(t, "extends: standard\nname: house")), "name: house\n")
}

func TestRulesCheckCountsNamedTeams(t *testing.T) {
	wantInText(t, succeed(t, nil, "rules", "check", "league"), "6 teams (Comets, ", " and Soloists), decks of ")
	many := "extends: standard\nteams:\n"
	for i := range 64 {
		many += fmt.Sprintf("  Club %d: {deck: {Block: %d}}\n", i, 3+i%2)
	}
	wantInText(t, succeed(t, nil, "rules", "check", tempYAML(t, many)), "64 teams (Club 0, ", "Club 4 and 59 more), decks of ")
}

func TestRulesGeneratePrintsTheSeedsRuleset(t *testing.T) {
	text := succeed(t, nil, "rules", "generate", "--seed", "7")
	if text != string(rulegen.YAML(7)) || text == succeed(t, nil, "rules", "generate") {
		t.Error("the ruleset does not follow the seed")
	}
	wantInText(t, succeed(t, nil, "rules", "cards", tempYAML(t, text)), "\nCards\n", "\nTeams\n")
}

func TestRulesCardsReadsLeagueBack(t *testing.T) {
	var sheet cardsheet.Sheet
	succeed(t, &sheet, "rules", "cards", "league")
	sides := map[string]string{}
	for _, card := range sheet.Cards {
		if sides[card.Name] = card.Side; card.Text == "" || len(card.Copies) != len(sheet.Teams) {
			t.Errorf("%+v lacks its text or copies", card)
		}
	}
	if sides["Ice the Shooter"] != "defense" || sides["Tip-In"] != "offense" || len(sheet.Teams) != 6 || sheet.Teams[0].Roster[0] != "The Spark" {
		t.Errorf("sides %v, teams %+v", sides, sheet.Teams)
	}
	wantInText(t, succeed(t, nil, "rules", "cards", "league"), "Triple Threat (offense; ", "The Wall\n", "Rattled\n", "Five Out (offense)", "Contest (defense)")
	wantInText(t, succeed(t, nil, "rules", "cards", tempYAML(t, "extends: standard\nstatuses: {hot_bonus: 5, hot_from: 17}")), "+5 on shots. Comes with a make on a natural 17 ")
}

func TestTheCardSheetEmbedsOnlyImagesAndKeepsTextAsText(t *testing.T) {
	inScratchFolder(t)
	const png = "\x89PNG\r\n\x1a\n"
	prepare(t, os.WriteFile("art.png", []byte(png), 0o600), os.WriteFile("secret.png", []byte("a password"), 0o600),
		os.WriteFile("huge.png", []byte(png+strings.Repeat("x", 4<<20)), 0o600), os.WriteFile("house.yaml", []byte(`extends: standard
cards:
  Block: {picture: art.png, text: "<script>alert(1)</script>"}
  Slash: {picture: secret.png}
  Outlet: {picture: gone.png}
  Box Out: {picture: huge.png}`), 0o600))
	_, stderr, status := halfcourt(t, "rules", "cards", "house.yaml", "--report", "cards.html")
	wantInText(t, stderr, "lacks 3 pictures", "secret.png is not a PNG", "gone.png is missing", "huge.png")
	page, err := os.ReadFile("cards.html")
	if text := string(page); err != nil || status != 0 || strings.Count(stderr, "warning:") != 1 || strings.Count(text, "<img") != 1 || strings.Contains(text, "<script") {
		t.Errorf("status %d, %v, stderr %q, page %s", status, err, stderr, page)
	}
	wantInText(t, string(page), `src="data:image/png;base64,`, "&lt;script&gt;alert(1)", "×3 in each deck")
}

func TestAFileNamedLeagueWinsOverTheBuiltIn(t *testing.T) {
	inScratchFolder(t)
	prepare(t, os.WriteFile("league", []byte("extends: mini\nname: ours"), 0o600))
	wantWarning(t, "", "rules", "show", "league")
	wantInText(t, succeed(t, nil, "rules", "show", "league"), "name: ours\n")
	wantInText(t, succeed(t, nil, "rules", "check", "--rules", "league"), "ours is valid")
	succeed(t, nil, tinyTraining("run", "--rules", "league", "--steps", "128", "--checkpoints", "1")...)
	succeed(t, nil, "train", "--resume", "--out", "run", "--steps", "256")
	prepare(t, os.Remove("league"))
	succeed(t, nil, "train", "--resume", "--out", "run", "--steps", "384")
	wantInText(t, succeed(t, nil, "rules", "check", "run/rules.yaml"), "ours is valid")
	wantInText(t, succeed(t, nil, "rules", "check", "league"), "6 teams")
}

func TestAWarningIsGivenOnce(t *testing.T) {
	_, stderr, status := halfcourt(t, "eval", "easy", "medium", "easy,temperature=0", "--rules", "mini", "--games", "2", "--results", "off")
	if status != 0 || strings.Count(stderr, "warning:") != 1 {
		t.Errorf("status %d, stderr %q", status, stderr)
	}
	wantInText(t, stderr, "each of the bots easy", "medium", "whose numbers differ")
}
