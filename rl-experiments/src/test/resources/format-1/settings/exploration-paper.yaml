description: The paper's explorer; double DQN with an LSTM and PER, on images of the fan, trained on one map.
steps: 300000
seed: 1
engine: simd
environments: 8
environment:
  type: exploration
  size: 200
  blockedShare: 0.25
  longestWaveCells: 96.0
  strideCells: 4.0
  maxTurnDegrees: 30.0
  turns: 5
  viewRangeCells: 25.0
  viewAngleDegrees: 120.0
  stepLimit: 800
  sight: fan
  masked: false
  handOverSteps: 0
  cellReward: 0.01
  frontierReward: 0.0
  collisionReward: -10.0
  trainingTerrainSeed: -1
agent:
  type: dqn
  network:
    type: recurrent
    of:
      type: layers
      branches: []
      layers:
      - type: convolution
        size: 4
        filters: 16
        stride: 4
        padding: 0
      - type: relu
      - type: convolution
        size: 2
        filters: 16
        stride: 2
        padding: 0
      - type: relu
      - type: dense
        units: 64
      - type: relu
    units: 64
  discount: 0.95
  frameHistory: 1
  rewardScale: 0.25
  normalizeRewards: false
  learningRate:
    from: 0.001
    to: 1.0E-4
    share: 1.0
    exponential: false
  maxGradientNorm: 10.0
  adamEpsilon: 1.0E-8
  replay:
    type: prioritized
    capacity: 50000
    exponent: 0.6
    correction:
      from: 0.4
      to: 1.0
      share: 0.8
      exponential: false
  loss: squared
  batchSize: 8
  warmupSteps: 1000
  trainEverySteps: 16
  updatesPerTraining: 1
  targetSyncUpdates: 100
  target:
    type: double
  exploration: epsilon-greedy
  epsilon:
    from: 1.0
    to: 0.02
    share: 0.2
    exponential: false
evaluation:
  episodes: 300
  seed: 0
  baselines: [nearest-frontier, lookahead-frontier, likely-frontier, most-in-view, random]
  policy: last
validation:
  everySteps: 100000
  episodes: 10
  metric: return
  goal: max
logEverySteps: 1500
checkpoint:
  everySeconds: 30.0
  maxShare: 0.01
