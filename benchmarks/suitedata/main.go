// Command suitedata makes the data of a new version of the suite: its transfer rulesets and its coaching positions.
// A released version's files are never made again. docs/suite.md has the method.
package main

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/halfcourt-rl/halfcourt/internal/rulegen"
	"github.com/halfcourt-rl/halfcourt/internal/safefile"
	"github.com/halfcourt-rl/halfcourt/internal/suite"
)

const transferRulesets = 20

func main() {
	seed := flag.Uint64("seed", 1001, "seed of the first ruleset, and of the positions")
	each := flag.Int("each", 50, "positions of each call and right answer")
	workers := flag.Int("workers", 0, "parallel workers (default: one a core)")
	if flag.Parse(); flag.NArg() != 1 {
		log.Fatal("use: suitedata [flags] DIR")
	}
	if err := write(flag.Arg(0), *seed, *each, *workers); err != nil {
		log.Fatal(err)
	}
}

func write(dir string, seed uint64, each, workers int) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	// Training hashes its seeds over 64 bits, so it does not meet these small ones.
	for end, seed := seed+transferRulesets, seed; seed < end; seed++ {
		if err := safefile.Write(filepath.Join(dir, fmt.Sprintf("generated-%d.yaml", seed)), rulegen.YAML(seed)); err != nil {
			return err
		}
	}
	positions, err := findPositions(seed, each, workers)
	var lines []byte
	for _, position := range positions {
		line, failure := json.Marshal(position)
		lines, err = append(append(lines, line...), '\n'), cmp.Or(err, failure)
	}
	if err != nil {
		return err
	}
	return safefile.Write(filepath.Join(dir, suite.PositionsFile), lines)
}
