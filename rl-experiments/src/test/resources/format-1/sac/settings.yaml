description: ''
steps: 1000000
seed: 1
engine: simd
environment:
  type: cartpole
  stepLimit: 500
agent:
  type: sac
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
  replay:
    type: uniform
    capacity: 100
  loss: huber
  batchSize: 4
  warmupSteps: 20
  trainEverySteps: 4
  updatesPerTraining: 1
  targetSoftRate: 0.005
  temperature: 0.2
  targetEntropyShare: 0.7
  temperatureLearningRate: 3.0E-4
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
