# A long run of a wider lookahead network, for the strongest coach.
extends: coach
steps: 120_000_000
hidden: [256, 128]
row_hidden: 64
envs: 512
minibatch: 2048
learning_rate: 0.001
final_learning_rate: 0.00002
entropy: 0.03
final_entropy: 0.004
eval_games: 500
