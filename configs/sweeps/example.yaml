# Which step size and which network learn the most from a short run? docs/sweeps.md explains every key.
#   halfcourt sweep configs/sweeps/example.yaml
version: 0
config: quick
settings:
  steps: 4_000_000
grid:
  learning_rate: [0.0005, 0.002]
  hidden: [[64], [128, 128]]
seeds: [1, 2, 3]
against: [scripted]
games: 2000
