description: Finds a sensor by its signal strength. PQN on an estimate filtered from all readings.
steps: 3_000_000
seed: 1
environment: {type: rss-homing}
agent:
  type: pqn
  network: {type: mlp, widths: [64, 64], layerNorm: true}
  discount: 1
  environments: 64
  rolloutSteps: 16
  minibatchSize: 128
  epochs: 2
  lambda: 0.3
  learningRate: {from: 0.002, to: 0.00001, share: 1}
  epsilon: {from: 1, to: 0.1, share: 0.2}
  normalizeObservations: false
  normalizeRewards: false
  advantageLearning: 0
  correctExploration: false
  exploration: epsilon-greedy
evaluation: {episodes: 100_000, seed: 0}
