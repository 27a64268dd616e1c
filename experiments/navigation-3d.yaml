description: DQN against Dueling DQN, trained in worlds that grow complex, and scored in complex and simple ones.
extends: navigation-3d-paper
seeds: 3
columns: [success, collisions, overStepLimit, flatBattery, metres]
variants:
  DQN: {agent.network: {type: mlp, widths: [128, 128]}}
  Dueling DQN: {}
tests:
  simple: {environment.worlds: simple}
evaluation: {episodes: 5000, baselines: [greedy, replanning-a-star]}
