description: Flies to a goal among unknown boxes, as in the paper. Dueling DQN with no mask and no memory.
steps: 8_000_000
seed: 1
environments: 20
environment:
  type: navigation-3d
  worlds: complex
  view: paper
  curriculum: {levels: 10, flights: 20, success: 0.8}
  rewards:
    goal: 100
    collision: -100
    stay: -500
    stepLimit: -10
    flatBattery: -10
    perHeightMetre: -0.07
    perDistanceMetre: -0.005
    perWastedMetre: 0
agent:
  type: dqn
  network: {type: dueling, of: {type: mlp, widths: [128, 128]}}
  loss: squared
  discount: 0.99
  rewardScale: 0.02
  replay: {type: uniform, capacity: 200_000}
  batchSize: 128
  trainEverySteps: 20
  targetSyncUpdates: 100
  learningRate: {from: 0.0007, to: 0.00003, share: 1}
  epsilon: {from: 0.2, to: 0.003, share: 0.08}
  normalizeObservations: false
  normalizeRewards: false
  target: plain
  exploration: epsilon-greedy
evaluation:
  episodes: 10_000 # 1,000 worlds
  seed: 0
  baselines: [straight, greedy, replanning-a-star] # whole-map-a-star takes minutes, so ask for it by name
