extends: quick
network: lookahead
steps: 4_000_000
