package rules

import (
	"flag"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/internal/yamlfile"
)

var update = flag.Bool("update", false, "rewrite the English of the cookbook in docs/rulesets.md")

const manualPath = "../../docs/rulesets.md"

// english returns the text of a card, player, Status, Scheme or team.
func english(r *Ruleset, name string) string {
	if index, err := r.CardIndex(name); err == nil {
		return r.Cards[index].Text()
	}
	holders := slices.Concat(r.Book.Players, r.Book.Statuses, r.Book.Offenses, r.Book.Defenses)
	for _, team := range r.Book.Teams {
		holders = append(holders, team.Holder)
	}
	for _, holder := range holders {
		if holder.Name == name {
			return holder.Text()
		}
	}
	return ""
}

func TestTheCookbookReadsBackAsItSays(t *testing.T) {
	manual := readFile(t, manualPath)
	recipe, quote := regexp.MustCompile("(?s)```yaml\nextends: standard\n(.*?)```\n(?:\n>[^\n]*)*"), regexp.MustCompile(`> \*\*(.*?):\*\*.*`)
	if found := len(recipe.FindAllString(manual, -1)); found == 0 || found != strings.Count(manual, "```yaml") {
		t.Fatalf("found %d recipes", found)
	}
	fresh := recipe.ReplaceAllStringFunc(manual, func(written string) string {
		r := variant(t, recipe.FindStringSubmatch(written)[1])
		if len(r.Warnings()) > 0 || r.Fingerprint() == Standard().Fingerprint() {
			t.Errorf("changes nothing, or warns %q:\n%s", r.Warnings(), written)
		}
		return quote.ReplaceAllStringFunc(written, func(line string) string {
			name := quote.FindStringSubmatch(line)[1]
			if english(r, name) == "" {
				t.Errorf("%s has no text", name)
			}
			return "> **" + name + ":** " + english(r, name)
		})
	})
	if *update {
		if err := os.WriteFile(manualPath, []byte(fresh), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if fresh != manual {
		t.Errorf("%s is out of date; run go test ./env/rules -run Cookbook -update and read the diff", manualPath)
	}
}

func TestTheManualHasEveryKey(t *testing.T) {
	manual := readFile(t, manualPath) + readFile(t, "../../docs/language.md")
	wordStart, seen := regexp.MustCompile(`(.)([A-Z])`), map[reflect.Type]bool{}
	var visit func(form reflect.Type)
	visit = func(form reflect.Type) {
		for form.Kind() == reflect.Pointer || form.Kind() == reflect.Slice {
			form = form.Elem()
		}
		if form.Kind() != reflect.Struct || seen[form] || strings.HasSuffix(form.PkgPath(), "/block") {
			return
		}
		seen[form] = true
		isEntry := form.PkgPath() == reflect.TypeFor[yamlfile.Value]().PkgPath()
		for field := range form.Fields() {
			visit(field.Type)
			if isEntry || field.Anonymous || !field.IsExported() {
				continue
			}
			key := strings.ToLower(wordStart.ReplaceAllString(field.Name, "${1}_$2"))
			for _, word := range strings.FieldsFunc(key+","+field.Tag.Get("oneof"), func(r rune) bool { return r == ',' }) {
				if !strings.Contains(manual, "`"+word+"`") {
					t.Errorf("the manual does not explain %s", word)
				}
			}
		}
	}
	visit(reflect.TypeFor[fileForm]())
	if len(seen) < 30 {
		t.Errorf("looked at only %d forms", len(seen))
	}
}
