description: AUV traversal as in the paper; AMDQN on a pooled chart, a local map and the pose, with no mask.
steps: 300000
seed: 1
engine: simd
environment:
  type: auv-traversal
  strideMetres: 1.5
  scene: mixed
  sideMetres: 50.0
  mostObstacles: 6
  gapMetres: 3.0
  sonarMetres: 4.0
  currentMetres: 0.0
  gustMetres: 0.0
  targetCoverage: 0.99
  charted: true
  masked: false
  rewards:
    newArea: 0.15
    step: -1.0
    success: 50.0
    collision: -5.0
    sharpTurn: -2.0
    gentleTurn: -1.0
    idle: -0.75
    edge: -0.1
    shore: 0.0
  observation: maps
  pooledSize: 20
  localSize: 24
agent:
  type: dqn
  network:
    type: dueling
    of:
      type: cnn
      filters: [16, 16, 16]
      poolSize: 2
      widths: [128]
      activation: relu
      layerNorm: false
    streams: []
  discount: 0.99
  frameHistory: 1
  rewardScale: 1.0
  normalizeRewards: false
  learningRate: 3.0E-4
  maxGradientNorm: 10.0
  adamEpsilon: 1.0E-8
  replay:
    type: n-step
    steps: 3
    of:
      type: uniform
      capacity: 60000
  loss: huber
  batchSize: 32
  warmupSteps: 1000
  trainEverySteps: 8
  updatesPerTraining: 1
  targetSoftRate: 0.001
  target:
    type: munchausen
    of:
      type: plain
    alpha: 0.9
    clip: -1.0
    temperature: 0.3
    targetEntropy: 0.25
    temperatureLearningRate: 3.0E-4
  exploration: soft-policy
  softReset:
    everyEpisodes: 20
    keep: 0.95
    layers: [dense]
evaluation:
  episodes: 100
  seed: 0
  baselines: [back-and-forth, greedy, random]
  policy: last
validation:
  everySteps: 30000
  episodes: 20
  metric: return
  goal: max
logEverySteps: 1500
checkpoint:
  everySeconds: 30.0
  maxShare: 0.01
