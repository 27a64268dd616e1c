description: ''
steps: 1000000
seed: 1
engine: simd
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
  view: goal
  rewards:
    goal: 0.0
    collision: -100.0
    stay: -1.0
    stepLimit: 0.0
    flatBattery: 0.0
    perHeightMetre: 0.0
    perDistanceMetre: 0.0
    perWastedMetre: -0.1
  curriculum:
    levels: 3
    flights: 2
    success: 0.8
  bound: false
agent:
  type: pqn
  network:
    type: mlp
    widths: [1]
    activation: relu
    layerNorm: false
  discount: 0.99
  frameHistory: 1
  rewardScale: 1.0
  normalizeRewards: false
  learningRate: 5.0E-4
  maxGradientNorm: 10.0
  adamEpsilon: 1.0E-8
  environments: 2
  rolloutSteps: 2
  minibatchSize: 4
  epochs: 4
  lambda: 0.65
  exploration: epsilon-greedy
  epsilon:
    from: 1.0
    to: 0.05
    share: 0.1
    exponential: false
  loss: squared
evaluation:
  episodes: 1
  seed: 0
  baselines: []
  policy: last
validation:
  everySteps: 100000
  episodes: 20
  metric: return
  goal: max
logEverySteps: 5000
checkpoint:
  everySeconds: 30.0
  maxShare: 0.01
