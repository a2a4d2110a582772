// Package halfcourt is a training environment for a two-coach basketball board game. It holds no code itself:
//
//   - env is the Reset/Step environment, over the engine in env/game and the rulesets in env/rules
//   - agents holds the bots, and agents/spec makes one from its name or file
//   - checkpoints holds the shipped bots, and agents/table runs one game for a frontend
//   - eval plays matches and tournaments
//   - train teaches a network by self-play
//   - cmd/halfcourt is the command
package halfcourt
