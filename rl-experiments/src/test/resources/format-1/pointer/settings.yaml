description: A pointer network chooses and orders half of 50 sensor clusters, and the UAV homes on each by signal strength.
steps: 16000
seed: 1
engine: simd
workflow:
  type: data-collection
  problem: clusters
  sites: 4
  share: 0.5
  lengthWeight: 0.9
  prizeWeight: 0.1
  homing: rss-homing
  drone:
    speedMetresPerSecond: 10.0
    flightWatts: 125.0
    hoverWatts: 170.0
    hoverSeconds: 10.0
  sensorsPerCluster: 10
  width: 2
  choiceFeatures: true
  problemsPerUpdate: 4
  learningRate:
    from: 0.01
    to: 1.0E-4
    share: 1.0
    exponential: false
  rollouts: 8
  maxGradientNorm: 1.0
  baseline: shared
  decoding: symmetric
  samples: 128
  activeSearch:
    learningRate: 0.02
    rollouts: 16
    maxGradientNorm: 1.0
    baseline: shared
    updates: 100
  search:
    moves: 20000
evaluation:
  episodes: 1
  seed: 0
  baselines: []
  policy: last
validation:
  everySteps: 10000
  episodes: 20
  metric: return
  goal: max
logEverySteps: 80
checkpoint:
  everySeconds: 30.0
  maxShare: 0.01
