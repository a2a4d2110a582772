package job

import (
	"testing"

	"github.com/halfcourt-rl/halfcourt/agents/spec"
	"github.com/halfcourt-rl/halfcourt/env/rules"
)

func TestAJobCarriesAnyTeam(t *testing.T) {
	r := must(rules.Load("../../../../eval/testdata/teams.yaml"))
	for _, team := range r.TeamNames() {
		named := must(must(spec.Load("scripted", r)).WithTeam(r, team))
		packed := must(NewBot(named.Name + ",subs=never"))
		if unpacked := must(spec.Load(packed.specifier(t.TempDir()), r)); unpacked.Team != team || unpacked.ID != named.ID+",subs=never" {
			t.Errorf("%s came back as %s", named.Name, unpacked.ID)
		}
	}
}
