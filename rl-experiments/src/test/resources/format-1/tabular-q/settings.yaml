description: ''
steps: 1000000
seed: 1
engine: simd
environment:
  type: cartpole
  stepLimit: 500
agent:
  type: tabular-q
  discount: 0.99
  frameHistory: 1
  rewardScale: 1.0
  normalizeRewards: false
  learningRate: 0.1
  exploration: epsilon-greedy
  epsilon:
    from: 1.0
    to: 0.05
    share: 0.1
    exponential: false
  cellWidths: [0.5]
  maxStates: 1000000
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
