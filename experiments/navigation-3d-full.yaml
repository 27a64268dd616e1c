description: DQN against Dueling DQN for about the paper's 50,000 worlds of ten flights, in complex and simple worlds.
extends: navigation-3d-paper
steps: 80_000_000
seeds: 3
columns: [success, collisions, overStepLimit, flatBattery, metres]
variants:
  DQN: {agent.network: {type: mlp, widths: [128, 128]}}
  Dueling DQN: {}
tests:
  simple: {environment.worlds: simple}
evaluation: {episodes: 5000, baselines: [greedy, replanning-a-star]}
