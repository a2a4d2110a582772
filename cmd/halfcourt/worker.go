package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/cluster"
	"github.com/halfcourt-rl/halfcourt/internal/parallel"
)

func init() { commands = append(commands, newWorkerCommand) }

func newWorkerCommand() *cobra.Command {
	var server natsFlags
	var workers, jobs int
	cmd := &cobra.Command{
		Use:   "worker --nats URL",
		Short: "Do the jobs of sweep and eval on this machine",
		Long: "Take jobs from a NATS server, where sweep --nats and eval --nats put them, until Ctrl-C.\n" +
			"Workers may come and go at any time. They need no files.",
		Example: "  nats-server -js\n  halfcourt worker --nats nats://HOST:4222",
		Args:    argsBetween(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			c, err := cluster.Connect(cmd.Context(), server.options(cmd))
			if err != nil {
				return err
			}
			defer c.Close()
			cores := parallel.Workers(workers)
			atOnce := cmp.Or(jobs, cores)
			return c.Work(cmd.Context(), atOnce, max(1, cores/atOnce))
		},
	}
	server.register(cmd, "take jobs from")
	countFlag(cmd, &workers, "workers", 0, 0, parallel.MaxWorkers, "cores to use (default: all)")
	countFlag(cmd, &jobs, "jobs", 0, 0, parallel.MaxWorkers, "jobs at a time, which share those cores (default: one a core)")
	return cmd
}
