package export

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/env/rules"
	"github.com/halfcourt-rl/halfcourt/internal/recipe"
)

// optionsBundle is storedBundle with storedOptions.
const optionsBundle, storedOptions = "testdata/bundle1", ",temperature=0.5,search=2,level=4,style=inside,timeouts=never,defense=2-3 Zone"

func exportWith(t *testing.T, specifier string) string {
	t.Helper()
	source, options := spec.Split(specifier)
	dir := t.TempDir()
	must(Bundle(t.Context(), dir, must(Playing(checkpointOf(source), "", options)), MinCases))
	return dir
}

func wantSameBot(t *testing.T, got, want string) {
	t.Helper()
	r := checkpointOf(storedBundle).Rules
	if a, b := must(spec.Load(got, r)), must(spec.Load(want, r)); a.ID != b.ID {
		t.Errorf("%s is %s, and %s is %s", got, a.ID, want, b.ID)
	}
}

func TestAVersion1BundleOpensWithItsOptions(t *testing.T) {
	checkBundle(t, optionsBundle)
	wantSameBot(t, optionsBundle, storedBundle+storedOptions)
	wantSameBot(t, optionsBundle+"/model.safetensors", storedBundle+storedOptions)
	if name := must(spec.Load(optionsBundle, checkpointOf(storedBundle).Rules)).Name; name != optionsBundle+storedOptions {
		t.Errorf("its name is %s", name)
	}
}

func TestGivenOptionsGoOverABundlesOwn(t *testing.T) {
	const given, want = ",Level=10,search=0,Timeouts=random", ",temperature=0.5,style=inside,defense=2-3 Zone,timeouts=random"
	wantSameBot(t, optionsBundle+given, storedBundle+want)
	again := exportWith(t, optionsBundle+given)
	checkBundle(t, again)
	wantSameBot(t, again, storedBundle+want)
	if readme := contents(again)[ReadmeName]; !strings.Contains(readme, "level        10\n    style        inside\n    temperature  0.5\n") {
		t.Errorf("the README does not list the options:\n%.700s", readme)
	}
}

func TestAHandicapThatAnotherRulesetLacksIsLeftOutWithAWarning(t *testing.T) {
	r := must(rules.Parse("renamed", []byte(strings.ReplaceAll(string(checkpointOf(storedBundle).Rules.YAML()), "2-3 Zone", "Box"))))
	bot, warning, err := must(spec.Parse(optionsBundle)).Bot(r)
	if err != nil || !strings.Contains(warning, `"defense=2-3 Zone" does not fit`) || !strings.HasSuffix(bot.ID, "timeouts=never") {
		t.Errorf("got %s, %q and %v", bot.ID, warning, err)
	}
}

func TestASiteKeepsABundlesOptionsAndNoOtherSetting(t *testing.T) {
	c := checkpointOf(optionsBundle)
	if got := public(c).Origin.Settings; len(c.Origin.Settings) < 2 || !maps.Equal(got, map[string]string{recipe.OptionsSetting: c.Origin.Settings[recipe.OptionsSetting]}) {
		t.Errorf("got %v", got)
	}
}

func TestANewerBundleIsRefused(t *testing.T) {
	dir := exportWith(t, optionsBundle)
	writeFile(t, dir, "manifest.json", strings.Replace(contents(dir)["manifest.json"], `"version": 1`, `"version": 2`, 1))
	if _, err := spec.Parse(dir); err == nil || !strings.Contains(err.Error(), "upgrade Halfcourt") {
		t.Errorf("got %v", err)
	}
}

func TestAReadmeIsReplacedUnlessItWasEdited(t *testing.T) {
	dir := exportWith(t, optionsBundle)
	written := contents(dir)[ReadmeName]
	for text, kept := range map[string]bool{
		"\ufeff" + strings.ReplaceAll(written, "\n", "\r\n"): false, "mine": true, written + "mine": true, "mine" + written: true,
	} {
		writeFile(t, dir, ReadmeName, text)
		names := must(Bundle(t.Context(), dir, checkpointOf(storedBundle), MinCases))
		if now := string(must(os.ReadFile(filepath.Join(dir, ReadmeName)))); (now == text) != kept || slices.Contains(names, ReadmeName) == kept {
			t.Errorf("%.20q: wrote %v, and the README is %.20q", text, names, now)
		}
		checkBundle(t, dir)
	}
}
