description: The paper's improved DQN (double, dueling, prioritized) on its 7.1 M-parameter network, with no mask. Slow.
steps: 1000000
seed: 1
engine: simd
environments: 4
environment:
  type: grid-coverage
  size: [10]
  obstacleShare: 0.1
  start: [random]
  stepLimit: auto
  view: planes
  nearRadius: 3
  farRadius: 1
  mask: none
  rewards:
    newCell: 1.0
    coveredCell: -1.0
    obstacle: -20.0
    offMap: -20.0
    fullCoverage: 20.0
    sameDirection: 0.25
  trainingShaping:
    edgeCost: 0.0
    pieceCost: 0.0
    deadEndCost: 0.0
agent:
  type: dqn
  network:
    type: dueling
    of:
      type: layers
      branches: []
      layers:
      - type: spatial-attention
        size: 7
      - type: channel-attention
        units: 4
      - type: parallel
        branches:
        - layers:
          - type: convolution
            size: 1
            filters: 32
            stride: 1
            padding: 0
          - type: batch-norm
            momentum: 0.1
          - type: relu
        - layers:
          - type: convolution
            size: 3
            filters: 64
            stride: 1
            padding: 1
          - type: batch-norm
            momentum: 0.1
          - type: relu
        - layers:
          - type: convolution
            size: 5
            filters: 32
            stride: 1
            padding: 2
          - type: batch-norm
            momentum: 0.1
          - type: relu
      - type: convolution
        size: 3
        filters: 128
        stride: 1
        padding: 1
      - type: batch-norm
        momentum: 0.1
      - type: relu
      - type: convolution
        size: 3
        filters: 96
        stride: 1
        padding: 1
      - type: batch-norm
        momentum: 0.1
      - type: relu
      - type: convolution
        size: 3
        filters: 64
        stride: 1
        padding: 1
      - type: batch-norm
        momentum: 0.1
      - type: relu
    streams: [512, 256]
  discount: 0.99
  frameHistory: 1
  rewardScale: 1.0
  normalizeRewards: false
  learningRate: 1.0E-4
  maxGradientNorm: 10.0
  adamEpsilon: 1.0E-8
  replay:
    type: prioritized
    capacity: 100000
    exponent: 0.6
    correction:
      from: 0.4
      to: 1.0
      share: 1.0
      exponential: false
  loss: squared
  batchSize: 32
  warmupSteps: 1000
  trainEverySteps: 16
  updatesPerTraining: 1
  targetSyncUpdates: 250
  target:
    type: double
  exploration: epsilon-greedy
  epsilon:
    from: 1.0
    to: 0.05
    share: 0.8
    exponential: false
evaluation:
  episodes: 30
  seed: 0
  baselines: [nearest-cell, fewest-neighbours, tidiest-cell, random]
  policy: last
validation:
  everySteps: 4000
  episodes: 5
  metric: return
  goal: max
logEverySteps: 5000
checkpoint:
  everySeconds: 30.0
  maxShare: 0.01
