description: Explore unknown mountains; PPO on a summary of the chart, masked, with a frontier planner to take over when it is lost.
steps: 2_000_000
seed: 1
environment:
  type: exploration
  trainingStepLimit: [150, 400]
  handOverSteps: 20
  frontierReward: -0.04
agent:
  type: ppo
  network: {type: standardized, of: {type: mlp, widths: [64, 64], activation: relu}}
  discount: 0.98
  lambda: 0.85
  normalizeRewards: true
  environments: 64
  rolloutSteps: 64
  minibatchSize: 512
  epochs: 3
  learningRate: {from: 0.0015, to: 0.00002, share: 1}
  entropyWeight: {from: 0.02, to: 0.002, share: 1}
  normalizeObservations: false
  normalizeAdvantages: minibatch
  heldDraws: 0
  maxGradientNorm: 0.5
validation: {episodes: 5}
evaluation: {episodes: 300, seed: 0}
