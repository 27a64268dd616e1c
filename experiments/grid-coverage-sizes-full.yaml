description: Plain and improved DQN at the paper's size, trained and scored on larger grids, with no mask.
extends: common/grid-coverage-full.yaml
seeds: 3
columns: [coverage, repeatRate, length, collisions, outOfBounds, turns]
variants:
  DQN: {extends: common/grid-coverage-full-plain.yaml, agent.target: plain, agent.replay: uniform}
  double + dueling + PER: {}
grid:
  environment.size: [12, 15]
