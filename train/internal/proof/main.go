// Command proof trains Halfcourt's learner on Kuhn or Leduc poker, and prints how far it ends from perfect play.
package main

import (
	"flag"
	"fmt"
	"io"
	"os"

	"github.com/halfcourt-rl/halfcourt/internal/parallel"
	"github.com/halfcourt-rl/halfcourt/train/internal/poker"
)

const usage = "use: go run ./train/internal/proof kuhn|leduc [--seed N] [--workers N]"

func main() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr)) }

func run(args []string, stdout, stderr io.Writer) (status int) {
	flags := flag.NewFlagSet("proof", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	seed, workers := flags.Uint64("seed", 1, ""), flags.Int("workers", 0, "")
	if len(args) == 0 || proofs[args[0]].variant == nil || flags.Parse(args[1:]) != nil || flags.NArg() > 0 {
		fmt.Fprintln(stderr, usage)
		return 2
	}
	p := proofs[args[0]]
	learned, err := p.train(*seed, parallel.Workers(*workers), func(steps int64, learned poker.Policy) {
		fmt.Fprintf(stderr, "%9d steps  exploitability %.4f\n", steps, p.variant.Exploitability(learned))
	})
	if err != nil {
		fmt.Fprintln(stderr, "proof:", err)
		return 1
	}
	fmt.Fprintf(stdout, "%s, seed %d: exploitability %.4f chips a hand; value to the first player %.4f\n",
		p.variant.Name, *seed, p.variant.Exploitability(learned), p.variant.Value(learned))
	return 0
}
