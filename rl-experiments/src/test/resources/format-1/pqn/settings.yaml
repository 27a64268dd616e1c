description: ''
steps: 1000000
seed: 1
engine: simd
environment:
  type: cartpole
  stepLimit: 500
agent:
  type: pqn
  network:
    type: mlp
    widths: [4]
    activation: relu
    layerNorm: false
  discount: 0.99
  frameHistory: 1
  rewardScale: 1.0
  normalizeRewards: false
  learningRate: 5.0E-4
  maxGradientNorm: 10.0
  adamEpsilon: 1.0E-8
  environments: 2
  rolloutSteps: 8
  minibatchSize: 8
  epochs: 4
  lambda: 0.65
  exploration: epsilon-greedy
  epsilon:
    from: 1.0
    to: 0.05
    share: 0.1
    exponential: false
  loss: squared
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
