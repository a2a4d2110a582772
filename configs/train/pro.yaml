# The first stage of the shipped pro: coach-long learns to play any ruleset. checkpoints/README.md has the commands.
extends: coach-long
steps: 50_000_000
more_rules: [league]
generated: 0.6
drills: 0.25
sparring: 0.35

learning_rate: 0.0006
final_learning_rate: 0.0002
entropy: 0.012
call_entropy: 0.03
upkeep_entropy: 0.05
final_entropy: 0.008
final_upkeep_entropy: 0.03
points_weight: 0.1
final_points_weight: 0.05
eval_games: 0
