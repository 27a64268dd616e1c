description: All eight combinations of the double target, the dueling head and prioritized replay, with no mask.
extends: common/grid-coverage-compact.yaml
seeds: 3
columns: [coverage, repeatRate, length, collisions, outOfBounds, turns]
variants:
  DQN: {agent.target: plain, agent.network: &plain {type: mlp, widths: [128, 64]}, agent.replay: uniform}
  double: {agent.network: *plain, agent.replay: uniform}
  dueling: {agent.target: plain, agent.replay: uniform}
  PER: {agent.target: plain, agent.network: *plain}
  double + dueling: {agent.replay: uniform}
  double + PER: {agent.network: *plain}
  dueling + PER: {agent.target: plain}
  double + dueling + PER: {}
