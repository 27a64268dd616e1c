description: An AUV sweeps an unknown arena with its sonar; PPO on features seen from the vehicle, with unsafe turns masked.
steps: 3_000_000
seed: 1
environment: {type: auv-traversal, scene: mixed}
agent:
  type: ppo
  network: {type: mlp, widths: [128, 128], activation: relu}
  environments: 64
  rolloutSteps: 64
  minibatchSize: 256
  epochs: 2
  discount: 0.99
  lambda: 0.88
  learningRate: {from: 0.001, to: 0, share: 1}
  entropyWeight: {from: 0.01, to: 0, share: 1}
  normalizeObservations: false
  normalizeRewards: false
  normalizeAdvantages: minibatch
  heldDraws: 0
  maxGradientNorm: 0.5
evaluation: {episodes: 200, seed: 0}
