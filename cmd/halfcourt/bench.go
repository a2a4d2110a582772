package main

import (
	"cmp"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/bench"
	"github.com/halfcourt-rl/halfcourt/internal/kernel"
	"github.com/halfcourt-rl/halfcourt/internal/parallel"
	"github.com/halfcourt-rl/halfcourt/train"
)

func init() { commands = append(commands, newBenchCommand) }

type benchResult struct {
	EnvSteps   float64 `json:"env_steps_per_s"`
	Inference  float64 `json:"inference_per_s"`
	TrainSteps float64 `json:"train_steps_per_s"`
	// The rest says what was measured, so that a peer can be set up alike.
	Workers int    `json:"workers"`
	Kernel  string `json:"kernel"`
	// Instructions differs from Kernel where wider ones give the same bits.
	Instructions string       `json:"instructions"`
	Network      policy.Shape `json:"network"`
	Envs         int          `json:"envs"`
	Horizon      int          `json:"horizon"`
	Minibatch    int          `json:"minibatch"`
	Epochs       int          `json:"epochs"`
}

func newBenchCommand() *cobra.Command {
	var asJSON bool
	var load loadFlags
	cmd := &cobra.Command{
		Use:     "bench",
		Short:   "Measure the speed of the environment, of inference and of training, or of the server",
		Example: "  halfcourt bench --workers 1\n  halfcourt bench --config coach",
		Args:    argsBetween(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			settings, err := resolveSettings(cmd)
			if err != nil {
				return err
			}
			if load.serve {
				return load.run(cmd, settings.Seed, asJSON)
			}
			if err := refuseFlags(cmd, loadFlagNames, "the server's measurement; add --serve"); err != nil {
				return err
			}
			b, err := runBench(cmd, settings)
			if err != nil {
				return err
			}
			if asJSON {
				return printJSON(cmd, b)
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "environment %9.0f steps/s      one core; random play with mask and flat observation\n"+
				"inference   %9.0f decisions/s  one core; one View at a time, encoding included\n"+
				"training    %9.0f steps/s      workers: %d; %s network; hidden layers %v; %s instructions\n",
				b.EnvSteps, b.Inference, b.TrainSteps, b.Workers, cmp.Or(b.Network.Kind, "flat"), b.Network.Hidden, b.Instructions)
			return err
		},
	}
	settingFlags(cmd, "rules", "seed", "workers", "time", "network", "hidden", "row_hidden", "envs", "horizon", "minibatch", "epochs")
	cmd.Flag("time").Usage = "length of each of the three measurements (default 3s)"
	cmd.Flag("network").Usage = "the network whose inference and training to measure: flat or lookahead (default: that of --config)"
	load.register(cmd)
	jsonFlag(cmd, &asJSON)
	return cmd
}

func runBench(cmd *cobra.Command, settings train.Settings) (b benchResult, err error) {
	defer showWaiting(cmd, "measuring").finish()
	settings.Time = cmp.Or(settings.Time, 3*time.Second)
	trainer, err := train.NewTrainer(settings, nil)
	if err != nil {
		return b, err
	}
	b = benchResult{
		Workers: parallel.Workers(settings.Workers), Kernel: kernel.Name(), Instructions: kernel.Instructions(),
		Network: trainer.Checkpoint().Network.Shape,
		Envs:    settings.Envs, Horizon: settings.Horizon, Minibatch: settings.Minibatch, Epochs: settings.Epochs,
	}
	if b.EnvSteps, err = bench.Env(cmd.Context(), trainer.Rules(), settings.Seed, settings.Time); err != nil {
		return b, err
	}
	if b.TrainSteps, err = bench.Training(cmd.Context(), trainer); err != nil {
		return b, err
	}
	bot, err := trainer.Bot("bench")
	if err == nil {
		b.Inference, err = bench.Inference(cmd.Context(), trainer.Rules(), bot, settings.Seed, settings.Time)
	}
	return b, err
}
