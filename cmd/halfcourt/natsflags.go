package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/cluster"
	"github.com/halfcourt-rl/halfcourt/cmd/internal/cluster/job"
)

// natsFlags are the flags of every command that can reach a cluster.
type natsFlags struct{ cluster.Options }

var natsSecurityFlags = []string{"nats-creds", "nats-ca", "nats-cert", "nats-key"}

func (f *natsFlags) register(cmd *cobra.Command, usage string) {
	flags := cmd.Flags()
	flags.StringVar(&f.URL, "nats", "", usage+" the NATS server at `URL`, such as nats://HOST:4222")
	flags.StringVar(&f.Credentials, "nats-creds", "", "a NATS credentials `FILE`, or one with an NKey seed")
	flags.StringVar(&f.CA, "nats-ca", "", "the `FILE` of the authority that signed the server's TLS certificate")
	flags.StringVar(&f.Cert, "nats-cert", "", "this client's TLS certificate `FILE`")
	flags.StringVar(&f.Key, "nats-key", "", "the key `FILE` of --nats-cert")
}

func (f *natsFlags) options(cmd *cobra.Command) cluster.Options {
	options := f.Options
	options.Log = func(line string) { fmt.Fprintln(cmd.ErrOrStderr(), oneLine(line)) }
	return options
}

// wanted is also true for an empty --nats, such as an unset shell variable leaves, so that it is refused.
func (f *natsFlags) wanted(cmd *cobra.Command) bool {
	return f.URL != "" || cmd.Flags().Changed("nats")
}

// connect returns a nil Runner without --nats. Call disconnect after the last job.
func (f *natsFlags) connect(cmd *cobra.Command) (remote job.Runner, disconnect func(), err error) {
	if !f.wanted(cmd) {
		return nil, func() {}, refuseFlags(cmd, natsSecurityFlags, "a cluster; add --nats URL")
	}
	submitter, err := cluster.NewSubmitter(cmd.Context(), f.options(cmd))
	if err != nil {
		return nil, nil, err
	}
	return submitter.Run, submitter.Close, nil
}

// withoutSecrets returns a command's arguments without the password or token in --nats.
func withoutSecrets(args []string) []string {
	args = slices.Clone(args)
	for i, arg := range args {
		if url, joined := strings.CutPrefix(arg, "--nats="); joined {
			args[i] = "--nats=" + cluster.Redact(url)
		} else if i > 0 && args[i-1] == "--nats" {
			args[i] = cluster.Redact(arg)
		}
	}
	return args
}
