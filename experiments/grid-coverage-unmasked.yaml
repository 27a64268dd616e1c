description: Double dueling prioritized DQN with no mask, in a longer run. A compact network on the centred view.
extends: common/grid-coverage-compact.yaml
steps: 5_000_000
seeds: 3
columns: [coverage, repeatRate, length, collisions, outOfBounds, turns]
agent:
  learningRate: {from: 0.001, to: 0, share: 1}
  batchSize: 128
  trainEverySteps: 32
  targetSyncUpdates: 100
variants:
  paper's rewards: {}
  our shaping:
    agent.discount: 0.9
    environment.trainingRewards: {newCell: 0, fullCoverage: 0, sameDirection: 0}
    environment.trainingShaping: {edgeCost: 0.5, pieceCost: 1.5, deadEndCost: 0.75}
