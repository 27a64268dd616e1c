description: Cover a grid in few steps. PQN on a view that fits any map, choosing among shortest ways to uncovered cells.
steps: 6_000_000
seed: 1
environment:
  type: grid-coverage
  view: centred
  mask: shortest-way
  # Every path earns the same for new cells, so only revisits tell good moves from bad.
  trainingRewards: {newCell: 0, fullCoverage: 0, sameDirection: 0}
  trainingShaping: {edgeCost: 0.5, pieceCost: 1.5, deadEndCost: 0.75}
agent:
  type: pqn
  network: {type: dueling, of: {type: mlp, widths: [128, 64], layerNorm: true}}
  environments: 128
  rolloutSteps: 16
  minibatchSize: 256
  epochs: 1
  discount: 0.9
  lambda: 0.5
  learningRate: {from: 0.002, to: 0, share: 1}
  epsilon: {from: 0.2, to: 0.02, share: 0.5}
  normalizeObservations: false
  normalizeRewards: false
  advantageLearning: 0
  correctExploration: false
  exploration: epsilon-greedy
evaluation: {episodes: 3000, seed: 0}
