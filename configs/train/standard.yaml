# A longer run for a stronger coach.
extends: quick
steps: 600_000_000
hidden: [256, 128]
envs: 512
minibatch: 4096
checkpoints: 30
eval_games: 1000
