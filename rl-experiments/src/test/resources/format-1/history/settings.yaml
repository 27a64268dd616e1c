description: ''
steps: 1000000
seed: 1
engine: simd
environment:
  type: cartpole
  stepLimit: 500
agent:
  type: dqn
  network:
    type: mlp
    widths: [4]
    activation: relu
    layerNorm: false
  discount: 0.99
  frameHistory: 3
  rewardScale: 1.0
  normalizeRewards: true
  learningRate: 5.0E-4
  maxGradientNorm: 10.0
  adamEpsilon: 1.0E-8
  replay:
    type: uniform
    capacity: 100
  loss: huber
  batchSize: 4
  warmupSteps: 20
  trainEverySteps: 4
  updatesPerTraining: 1
  targetSyncUpdates: 250
  target:
    type: plain
  exploration: epsilon-greedy
  epsilon:
    from: 1.0
    to: 0.05
    share: 0.1
    exponential: false
evaluation:
  episodes: 1
  seed: 0
  baselines: []
  policy: last
validation:
  everySteps: 100000
  episodes: 0
  metric: return
  goal: max
logEverySteps: 100000
checkpoint:
  everySeconds: 30.0
  maxShare: 0.01
