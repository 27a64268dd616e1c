description: Flies to a goal among unknown boxes, as in the paper. Dueling DQN with no mask and no memory.
steps: 8000000
seed: 1
engine: simd
environments: 20
environment:
  type: navigation-3d
  worlds: complex
  sideMetres: 200
  heightMetres: 50
  boxes: 25
  leastSideMetres: 10
  mostSideMetres: 30
  leastRoofMetres: 20
  mostRoofMetres: 45
  uavsPerWorld: 10
  leastApartMetres: 0.0
  goalRadius: 5
  stepLimit: 0
  battery: 5000.0
  energyPerMetre: 8.0
  view: paper
  rewards:
    goal: 100.0
    collision: -100.0
    stay: -500.0
    stepLimit: -10.0
    flatBattery: -10.0
    perHeightMetre: -0.07
    perDistanceMetre: -0.005
    perWastedMetre: 0.0
  curriculum:
    levels: 10
    flights: 20
    success: 0.8
  bound: false
agent:
  type: dqn
  network:
    type: dueling
    of:
      type: mlp
      widths: [128, 128]
      activation: relu
      layerNorm: false
    streams: []
  discount: 0.99
  frameHistory: 1
  rewardScale: 0.02
  normalizeRewards: false
  learningRate:
    from: 7.0E-4
    to: 3.0E-5
    share: 1.0
    exponential: false
  maxGradientNorm: 10.0
  adamEpsilon: 1.0E-8
  replay:
    type: uniform
    capacity: 200000
  loss: squared
  batchSize: 128
  warmupSteps: 1000
  trainEverySteps: 20
  updatesPerTraining: 1
  targetSyncUpdates: 100
  target:
    type: plain
  exploration: epsilon-greedy
  epsilon:
    from: 0.2
    to: 0.003
    share: 0.08
    exponential: false
evaluation:
  episodes: 10000
  seed: 0
  baselines: [straight, greedy, replanning-a-star]
  policy: last
validation:
  everySteps: 800000
  episodes: 20
  metric: return
  goal: max
logEverySteps: 40000
checkpoint:
  everySeconds: 30.0
  maxShare: 0.01
