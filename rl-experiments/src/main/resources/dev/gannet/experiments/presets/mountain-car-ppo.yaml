description: Gymnasium's MountainCar-v0, by PPO.
steps: 800_000
seed: 1
environment: {type: mountain-car}
agent:
  type: ppo
  network: {type: standardized, of: {type: mlp, widths: [64, 64], activation: tanh}}
  environments: 16
  rolloutSteps: 64
  minibatchSize: 256
  epochs: 4
  lambda: 0.98
  normalizeRewards: true
  learningRate: {from: 0.002, to: 0, share: 1}
  normalizeObservations: false
  normalizeAdvantages: minibatch
  heldDraws: 0
  maxGradientNorm: 0.5
  entropyWeight: 0
evaluation: {episodes: 100, seed: 0}
