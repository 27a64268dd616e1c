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
    type: recurrent
    of:
      type: mlp
      widths: [4]
      activation: relu
      layerNorm: false
    units: 2
  discount: 0.99
  frameHistory: 1
  rewardScale: 1.0
  normalizeRewards: false
  learningRate: 5.0E-4
  maxGradientNorm: 10.0
  adamEpsilon: 1.0E-8
  replay:
    type: n-step
    steps: 3
    of:
      type: prioritized
      capacity: 100
      exponent: 0.6
      correction:
        from: 0.4
        to: 1.0
        share: 1.0
        exponential: false
  loss: huber
  batchSize: 4
  warmupSteps: 20
  trainEverySteps: 4
  updatesPerTraining: 1
  targetSyncUpdates: 250
  target:
    type: munchausen
    of:
      type: plain
    alpha: 0.9
    clip: -1.0
    temperature: 0.03
    targetEntropy: 0.3
    temperatureLearningRate: 3.0E-4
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
  everySteps: 1000
  episodes: 1
  metric: return
  goal: max
logEverySteps: 500
checkpoint:
  everySeconds: 30.0
  maxShare: 0.01
