# A gentle fine-tune of a lookahead network such as pro, in about a minute. train --init takes it by itself.
extends: coach
steps: 2_000_000
minibatch: 4096

learning_rate: 0.0001
final_learning_rate: 0.00001
entropy: 0.005
call_entropy: 0.01
upkeep_entropy: 0.02
final_entropy: 0.004
final_upkeep_entropy: 0.02
points_weight: 0.1
drills: 0.15
sparring: 0.25

checkpoints: 4
eval_games: 100
