# Teaches a strong coach, given by init, to play any ruleset. checkpoints/README.md has the commands that made pro.
extends: coach-long
steps: 90_000_000
more_rules: [league]
generated: 0.65
drills: 0.25
sparring: 0.35

minibatch: 4096
learning_rate: 0.0007
final_learning_rate: 0.00002
entropy: 0.014
call_entropy: 0.03
upkeep_entropy: 0.05
final_entropy: 0.005
final_upkeep_entropy: 0.015
points_weight: 0.15
final_points_weight: 0.1
eval_games: 0
