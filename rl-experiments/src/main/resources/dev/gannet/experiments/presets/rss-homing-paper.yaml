description: Finds a sensor by its signal strength, as in the paper. DQN on the eight readings.
steps: 100_000
seed: 1
environment:
  type: rss-homing
  view: readings
  rewards: {step: 0, progress: 0, rise: 0.1, fall: -1, success: 10}
agent:
  type: dqn
  network: {type: mlp, widths: [64, 64]}
  discount: 0.9
  learningRate: {from: 0.001, to: 0.00005, share: 1}
  normalizeObservations: false
  normalizeRewards: false
  replay: uniform
  loss: huber
  batchSize: 64
  trainEverySteps: 4
  target: plain
  targetSyncUpdates: 250
  exploration: epsilon-greedy
  epsilon: {from: 1, to: 0.05, share: 0.1}
evaluation: {episodes: 100_000, seed: 0}
