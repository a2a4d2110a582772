version: 0
config: quick
settings:
  hidden: [16]
  envs: 32
  horizon: 4
  minibatch: 64
  steps: 1024
  eval_games: 2
grid:
  rules: [mini, short.yaml]
  opponent: [[], [random, "scripted,breaks=never"]]
seeds: [7, 18446744073709551615]
against: [scripted, random]
games: 20
