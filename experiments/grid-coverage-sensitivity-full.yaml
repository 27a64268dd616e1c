description: The improved DQN at full size, with one setting changed at a time. The paper's are 1e-4, 0.99 and 0.25.
extends: common/grid-coverage-full.yaml
seeds: 1
columns: [coverage, repeatRate, length, collisions, outOfBounds, turns]
variants:
  paper's settings: {}
  learning rate 1e-3: {agent.learningRate: 1e-3}
  learning rate 1e-5: {agent.learningRate: 1e-5}
  discount 0.9: {agent.discount: 0.9}
  discount 0.8: {agent.discount: 0.8}
  straight-line reward 0: {environment.trainingRewards.sameDirection: 0}
  straight-line reward 0.5: {environment.trainingRewards.sameDirection: 0.5}
