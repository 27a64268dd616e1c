description: A pointer network for the orienteering problem, the most prize within a length, on 20 sites.
steps: 160000
seed: 1
engine: simd
workflow:
  type: data-collection
  problem: orienteering
  sites: 20
  budget: 2.0
  width: 32
  choiceFeatures: true
  problemsPerUpdate: 8
  learningRate:
    from: 0.01
    to: 1.0E-4
    share: 1.0
    exponential: false
  rollouts: 8
  maxGradientNorm: 1.0
  baseline: shared
  decoding: greedy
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
  episodes: 1000
  seed: 0
  baselines: [search, tsiligirides, random]
  policy: last
validation:
  everySteps: 16000
  episodes: 20
  metric: return
  goal: max
logEverySteps: 800
checkpoint:
  everySeconds: 30.0
  maxShare: 0.01
