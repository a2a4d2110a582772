# A lookahead network, which reads what each action does and so plays any ruleset.
extends: quick
network: lookahead
steps: 10_000_000

# Previews make a step dear, so each is learned from twice, in small batches.
horizon: 32
minibatch: 1024
epochs: 2

learning_rate: 0.0015
final_learning_rate: 0.00003
entropy: 0.015
final_entropy: 0.003
steady: dice
lambda: 0.75
value_lambda: 0.9
value_weight: 2
