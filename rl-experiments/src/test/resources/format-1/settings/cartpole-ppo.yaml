description: Gymnasium's CartPole-v1, by PPO.
steps: 100000
seed: 1
engine: simd
environment:
  type: cartpole
  stepLimit: 500
agent:
  type: ppo
  network:
    type: standardized
    of:
      type: mlp
      widths: [64, 64]
      activation: tanh
      layerNorm: false
  discount: 0.99
  frameHistory: 1
  rewardScale: 1.0
  normalizeRewards: true
  learningRate:
    from: 0.002
    to: 0.0
    share: 1.0
    exponential: false
  maxGradientNorm: 0.5
  adamEpsilon: 1.0E-5
  environments: 16
  rolloutSteps: 64
  minibatchSize: 256
  epochs: 4
  lambda: 0.95
  entropyWeight: 0.0
  objective: clipped
  clipRange: 0.2
evaluation:
  episodes: 100
  seed: 0
  baselines: [random]
  policy: last
validation:
  everySteps: 10000
  episodes: 20
  metric: return
  goal: max
logEverySteps: 500
checkpoint:
  everySeconds: 30.0
  maxShare: 0.01
