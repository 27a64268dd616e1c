description: The paper's explorer; double DQN with an LSTM and PER, on images of the fan, trained on one map.
steps: 300_000
seed: 1
environments: 8
environment:
  type: exploration
  sight: fan
  masked: false
  trainingTerrainSeed: -1     # Evaluation's seeds are never negative.
agent:
  type: dqn
  network:
    type: recurrent
    units: 64
    of:
      type: layers
      layers:
        - {type: convolution, filters: 16, size: 4, stride: 4, padding: 0}
        - relu
        - {type: convolution, filters: 16, size: 2, stride: 2, padding: 0}
        - relu
        - {type: dense, units: 64}
        - relu
  target: double
  replay: {type: prioritized, capacity: 50_000, correction: {from: 0.4, to: 1, share: 0.8}}
  loss: squared
  rewardScale: 0.25
  discount: 0.95
  learningRate: {from: 0.001, to: 0.0001, share: 1}
  batchSize: 8
  trainEverySteps: 16
  targetSyncUpdates: 100
  epsilon: {from: 1, to: 0.02, share: 0.2}
  normalizeObservations: false
  normalizeRewards: false
  exploration: epsilon-greedy
validation: {everySteps: 100_000, episodes: 10}
evaluation: {episodes: 300, seed: 0}
