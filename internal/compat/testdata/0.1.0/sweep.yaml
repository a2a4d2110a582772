settings: {rules: mini, hidden: [4], envs: 32, horizon: 8, minibatch: 128, steps: 512, checkpoints: 1, eval_games: 2}
grid:
  opponent: [[checkpoint.safetensors]]
seeds: [1]
against: [scripted, random]
games: 10
