description: All eight combinations of the double target, the dueling head and prioritized replay, at the paper's size.
extends: common/grid-coverage-full.yaml
seeds: 3
columns: [coverage, repeatRate, length, collisions, outOfBounds, turns]
variants:
  DQN: {extends: &plain common/grid-coverage-full-plain.yaml, agent.target: plain, agent.replay: uniform}
  double: {extends: *plain, agent.replay: uniform}
  dueling: {agent.target: plain, agent.replay: uniform}
  PER: {extends: *plain, agent.target: plain}
  double + dueling: {agent.replay: uniform}
  double + PER: {extends: *plain}
  dueling + PER: {agent.target: plain}
  double + dueling + PER: {}
