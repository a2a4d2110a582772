package train

import (
	"flag"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the table of settings in docs/training.md")

const manualPath = "../docs/training.md"

func settingsTable() string {
	quick, others := must(LoadSettings("quick")), []Settings{must(LoadSettings("coach")), must(LoadSettings("standard"))}
	ranges := map[string]string{}
	for field := range reflect.TypeFor[Settings]().Fields() {
		key, _, _ := strings.Cut(field.Tag.Get("yaml"), ",")
		if least, most, bounded := strings.Cut(field.Tag.Get("range"), ","); bounded && most != "" {
			ranges[key] = least + " to " + most
		}
	}
	table := "| setting | `quick` | `coach`, if other | `standard`, if other | range | meaning |\n| --- | --- | --- | --- | --- | --- |\n"
	for i, setting := range quick.List() {
		cells, mark := []string{setting.Value}, ""
		for _, preset := range others {
			if cells = append(cells, ""); preset.List()[i].Value != setting.Value {
				cells[len(cells)-1] = preset.List()[i].Value
			}
		}
		if setting.free {
			mark = " †"
		}
		table += fmt.Sprintf("| `%s`%s | %s | %s | %s |\n", setting.Key, mark, strings.Join(cells, " | "), ranges[setting.Key], strings.ReplaceAll(setting.Help, "|", `\|`))
	}
	return table
}

func TestTheManualListsEverySetting(t *testing.T) {
	const begin, end = "<!-- settings: go test ./train -run Manual -update -->\n", "<!-- end -->\n"
	manual := strings.ReplaceAll(string(must(os.ReadFile(manualPath))), "\r\n", "\n")
	before, rest, _ := strings.Cut(manual, begin)
	table, after, found := strings.Cut(rest, end)
	switch want := settingsTable(); {
	case !found:
		t.Fatal("the table's markers are missing")
	case *update:
		writeFile(t, manualPath, before+begin+want+end+after)
	case table != want:
		t.Error("the table of settings is out of date; run: go test ./train -run Manual -update")
	}
}

func TestTheManualNamesEveryMetricAndFile(t *testing.T) {
	manual, run := string(must(os.ReadFile(manualPath))), finish(t, must(Start(tinySettings(t))))
	names := []string{settingsName, rulesName, stateName, metricsName}
	for name := range run.Metrics()[len(run.Metrics())-1].Values {
		names = append(names, name)
	}
	for _, name := range names {
		if !strings.Contains(manual, "`"+name+"`") {
			t.Errorf("%s is not in the manual", name)
		}
	}
}
