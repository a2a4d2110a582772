# A gentle fine-tune of a trained network, for train --init and for exploit.
# The opening step size and entropy of quick would undo what that network knows.
extends: quick
steps: 10_000_000

learning_rate: 0.0003
final_learning_rate: 0.00003
entropy: 0.02
call_entropy: 0.05
upkeep_entropy: 0.05
final_entropy: 0.005
points_weight: 0.3
final_points_weight: 0.1

eval_games: 500
