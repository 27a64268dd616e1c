description: The paper's improved DQN (double, dueling, prioritized) on its 7.1 M-parameter network, with no mask. Slow.
steps: 1_000_000
seed: 1
environment:
  type: grid-coverage
  view: planes
  mask: none
agent:
  type: dqn
  network:
    type: dueling
    streams: [512, 256]
    of:
      type: layers
      layers:
        - {type: spatial-attention, size: 7}
        - {type: channel-attention, units: 4}
        - type: parallel
          branches:
            - layers: [{type: convolution, filters: 32, size: 1}, batch-norm, relu]
            - layers: [{type: convolution, filters: 64, size: 3}, batch-norm, relu]
            - layers: [{type: convolution, filters: 32, size: 5}, batch-norm, relu]
        - {type: convolution, filters: 128, size: 3}
        - batch-norm
        - relu
        - {type: convolution, filters: 96, size: 3}
        - batch-norm
        - relu
        - {type: convolution, filters: 64, size: 3}
        - batch-norm
        - relu
  target: double
  loss: squared
  learningRate: 0.0001
  discount: 0.99
  # The paper's other values are lost: those below are ours.
  replay: {type: prioritized, capacity: 100_000}
  batchSize: 32
  warmupSteps: 1000
  trainEverySteps: 16
  targetSyncUpdates: 250
  epsilon: {from: 1, to: 0.05, share: 0.8}
  normalizeObservations: false
  normalizeRewards: false
  exploration: epsilon-greedy
# One forward pass then serves four steps.
environments: 4
# The paper's means are over 3,000 episodes, which would take longer than a short run trains.
evaluation: {episodes: 30, seed: 0}
validation: {everySteps: 4000, episodes: 5}
