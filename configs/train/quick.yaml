# The default preset: a flat network that beats the scripted coach in a few minutes.
# docs/training.md explains every key. Any file is laid over this one.
version: 0
rules: standard
seed: 1
steps: 40_000_000
hidden: [128, 128]

envs: 256
horizon: 64
minibatch: 2048
epochs: 1

learning_rate: 0.0017
final_learning_rate: 0.0001
entropy: 0.07
call_entropy: 2
upkeep_entropy: 0.7
final_entropy: 0.01
points_weight: 1
final_points_weight: 0.1
drills: 0.2
clip: 0.2
lambda: 0.8
value_lambda: 0.8
value_weight: 0.5
max_grad_norm: 1
averaging: 0.03

checkpoints: 10
eval_games: 200
