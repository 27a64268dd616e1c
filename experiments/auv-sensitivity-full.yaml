description: AMDQN's steps of return, pooling size, depth and rule penalty, at full size.
extends: common/auv-full.yaml
seeds: 1
evaluation.baselines: []
columns: [coverage, metres, turns, success, collisions]
marks: {coverage: [0.99]}
variants:
  amdqn:
    evaluation.baselines: [back-and-forth]
  1-step: {agent.replay.steps: 1}
  5-step: {agent.replay.steps: 5}
  pooled-10: {environment.pooledSize: 10}
  pooled-50: {environment.pooledSize: 50}
  depth-1: {agent.network.of.filters: [16]}
  # Three poolings leave 2 by 2 of the global map, so the last two layers do not pool.
  depth-5:
    agent.network.of:
      type: layers
      branches:
        - part: global
          layers: &five [&convolution {type: convolution, filters: 16}, relu, max-pool, *convolution, relu, max-pool,
                         *convolution, relu, max-pool, *convolution, relu, *convolution, relu]
        - {part: local, layers: *five}
      layers: [{type: dense, units: 128}, relu]
  # The rule penalty is -2 for a sharp turn, -1 for a gentle one and -0.75 for a step that covers nothing.
  sharp-turn-1: {environment.rewards.sharpTurn: -1}
  sharp-turn-0.5: {environment.rewards.sharpTurn: -0.5}
  gentle-turn-0.5: {environment.rewards.gentleTurn: -0.5}
  gentle-turn-1.5: {environment.rewards.gentleTurn: -1.5}
  idle-0.25: {environment.rewards.idle: -0.25}
  idle-1.5: {environment.rewards.idle: -1.5}
