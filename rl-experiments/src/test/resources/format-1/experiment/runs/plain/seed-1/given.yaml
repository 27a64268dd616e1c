description: One short run.
steps: 100
environment: cartpole
agent:
  type: dqn
  warmupSteps: 10
  network:
    type: mlp
    widths: [4]
  target: plain
evaluation:
  episodes: 2
  baselines: []
seed: 1
