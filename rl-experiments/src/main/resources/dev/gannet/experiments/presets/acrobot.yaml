description: Gymnasium's Acrobot-v1, by double dueling DQN with 16-step returns.
steps: 600_000
seed: 1
environments: 16
environment: {type: acrobot}
agent:
  type: dqn
  network:
    type: scaled
    low: [-1, -1, -1, -1, -4, -8]
    high: [1, 1, 1, 1, 4, 8]
    of: {type: dueling, of: {type: mlp, widths: [64, 64]}}
  target: double
  replay: {type: n-step, steps: 16, of: {type: uniform, capacity: 20_000}}
  rewardScale: 0.1
  batchSize: 128
  trainEverySteps: 16
  targetSyncUpdates: 50
  learningRate: {from: 0.001, to: 0, share: 1}
  epsilon: {from: 1, to: 0.01, share: 0.1}
  normalizeObservations: false
  normalizeRewards: false
  loss: huber
  exploration: epsilon-greedy
evaluation: {episodes: 100, seed: 0}
