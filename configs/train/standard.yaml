# A longer run of a wider flat network: the recipe of the shipped bot hard.
extends: quick
steps: 300_000_000
hidden: [256, 128]
envs: 512
minibatch: 4096
learning_rate: 0.001
final_learning_rate: 0.00005
checkpoints: 10
eval_games: 500
