description: AUV traversal as in the paper; AMDQN on a pooled chart, a local map and the pose, with no mask.
steps: 300_000
seed: 1
environment:
  type: auv-traversal
  scene: mixed
  charted: true
  masked: false
  observation: maps
  pooledSize: 20
  localSize: 24
  # The weights of the edge guidance are ours; with a weight of 0.1 the AUV leaves the corners and the walls.
  rewards: {newArea: 0.15, step: -1, success: 50, collision: -5, sharpTurn: -2, gentleTurn: -1, idle: -0.75, edge: -0.6, shore: 0.6}
agent:
  type: dqn
  network:
    type: dueling
    of:
      type: cnn
      filters: [16, 16, 16]
      poolSize: 2
      widths: [128]
  target: {type: munchausen, of: plain, temperature: 0.3, targetEntropy: 0.25}
  replay: {type: n-step, steps: 3, of: {type: uniform, capacity: 60_000}}
  exploration: soft-policy
  softReset: {everyEpisodes: 20, keep: 0.95, layers: [dense]}
  targetSoftRate: 0.001
  learningRate: 0.0003
  discount: 0.99
  batchSize: 32
  trainEverySteps: 8
  normalizeObservations: false
  normalizeRewards: false
  loss: huber
evaluation: {episodes: 100, seed: 0}
