description: Gymnasium's CartPole-v1, by double dueling DQN with 5-step returns.
steps: 60_000
seed: 1
environment: {type: cartpole}
agent:
  type: dqn
  network:
    type: scaled
    low: [-2.4, -2, -0.2, -2]
    high: [2.4, 2, 0.2, 2]
    of: {type: dueling, of: {type: mlp, widths: [64, 64]}}
  target: double
  replay: {type: n-step, steps: 5, of: {type: uniform, capacity: 100_000}}
  rewardScale: 0.1
  batchSize: 128
  trainEverySteps: 8
  targetSyncUpdates: 50
  learningRate: {from: 0.002, to: 0, share: 1}
  epsilon: {from: 1, to: 0.05, share: 0.2}
  normalizeObservations: false
  normalizeRewards: false
  loss: huber
  exploration: epsilon-greedy
evaluation: {episodes: 100, seed: 0}
