description: Plain and improved DQN, trained and scored on larger grids, with no mask.
extends: common/grid-coverage-compact.yaml
seeds: 3
steps: 9_000_000
validation.everySteps: 900_000
columns: [coverage, repeatRate, length, collisions, outOfBounds, turns]
variants:
  DQN: {agent.target: plain, agent.network: {type: mlp, widths: [128, 64]}, agent.replay: uniform}
  double + dueling + PER: {}
grid:
  environment.size: [12, 15]
