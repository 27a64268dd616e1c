description: ''
steps: 1000000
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
      widths: [4]
      activation: relu
      layerNorm: false
  discount: 0.99
  frameHistory: 1
  rewardScale: 1.0
  normalizeRewards: true
  learningRate: 5.0E-4
  maxGradientNorm: 0.5
  adamEpsilon: 1.0E-5
  environments: 2
  rolloutSteps: 8
  minibatchSize: 8
  epochs: 4
  lambda: 0.95
  entropyWeight: 0.0
  objective: clipped
  clipRange: 0.2
evaluation:
  episodes: 1
  seed: 0
  baselines: []
  policy: last
validation:
  everySteps: 1000
  episodes: 1
  metric: return
  goal: max
logEverySteps: 500
checkpoint:
  everySeconds: 30.0
  maxShare: 0.01
