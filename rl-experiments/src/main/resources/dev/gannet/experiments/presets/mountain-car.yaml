description: Gymnasium's MountainCar-v0, by double dueling DQN with 5-step returns.
steps: 400_000
seed: 1
environment: {type: mountain-car}
agent:
  type: dqn
  network:
    type: scaled
    low: [-0.9, -0.03]
    high: [0.1, 0.03]
    of: {type: dueling, of: {type: mlp, widths: [64, 64]}}
  target: double
  replay: {type: n-step, steps: 5, of: {type: uniform, capacity: 100_000}}
  rewardScale: 0.1
  batchSize: 128
  # A policy that holds still for a swing of the car explores far better than one that changes every few steps.
  trainEverySteps: 64
  updatesPerTraining: 8
  targetSyncUpdates: 100
  learningRate: {from: 0.002, to: 0, share: 1}
  epsilon: {from: 1, to: 0.02, share: 0.0075}
  normalizeObservations: false
  normalizeRewards: false
  loss: huber
  exploration: epsilon-greedy
evaluation: {episodes: 100, seed: 0}
