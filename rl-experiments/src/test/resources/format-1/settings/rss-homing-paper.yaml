description: Finds a sensor by its signal strength, as in the paper. DQN on the eight readings.
steps: 100000
seed: 1
engine: simd
environment:
  type: rss-homing
  sideMetres: 100.0
  stepMetres: 5.0
  successMetres: 7.0
  stepLimit: 200
  fadingDb: 4.0
  beamDegrees: 70.0
  view: readings
  rewards:
    step: 0.0
    progress: 0.0
    rise: 0.1
    fall: -1.0
    success: 10.0
agent:
  type: dqn
  network:
    type: mlp
    widths: [64, 64]
    activation: relu
    layerNorm: false
  discount: 0.9
  frameHistory: 1
  rewardScale: 1.0
  normalizeRewards: false
  learningRate:
    from: 0.001
    to: 5.0E-5
    share: 1.0
    exponential: false
  maxGradientNorm: 10.0
  adamEpsilon: 1.0E-8
  replay:
    type: uniform
    capacity: 100000
  loss: huber
  batchSize: 64
  warmupSteps: 1000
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
  episodes: 100000
  seed: 0
  baselines: [strongest-signal, strongest-reading, towards-estimate, known-position, random]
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
