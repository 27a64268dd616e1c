description: AMDQN's steps of return, pooling size, depth and rule penalty, on a compact network.
extends: common/auv-compact.yaml
seeds: 1
evaluation.baselines: []
columns: [coverage, metres, turns, success, collisions]
marks: {coverage: [0.99]}
variants:
  amdqn:
    evaluation.baselines: [back-and-forth]
  1-step: {agent.replay.steps: 1}
  5-step: {agent.replay.steps: 5}
  # The convolution grows with the map, so that the rest of the network stays the same.
  pooled-10:
    environment.pooledSize: 10
    agent.network.of.branches.0.layers.0: {size: 2, stride: 2}
  pooled-50:
    environment.pooledSize: 50
    agent.network.of.branches.0.layers.0: {size: 10, stride: 10}
  depth-3:
    agent.network.of.branches:
      - part: global
        layers: [&global {type: convolution, filters: 4, size: 4, stride: 4, padding: 0}, relu,
                 &more {type: convolution, filters: 8}, relu, *more, relu]
      - part: local
        layers: [&local {type: convolution, filters: 8, size: 4, stride: 4, padding: 0}, relu, *more, relu, *more, relu]
  depth-5:
    agent.network.of.branches:
      - {part: global, layers: [*global, relu, *more, relu, *more, relu, *more, relu, *more, relu]}
      - {part: local, layers: [*local, relu, *more, relu, *more, relu, *more, relu, *more, relu]}
  # The rule penalty is -2 for a sharp turn, -1 for a gentle one and -0.75 for a step that covers nothing.
  sharp-turn-1: {environment.rewards.sharpTurn: -1}
  sharp-turn-0.5: {environment.rewards.sharpTurn: -0.5}
  gentle-turn-0.5: {environment.rewards.gentleTurn: -0.5}
  gentle-turn-1.5: {environment.rewards.gentleTurn: -1.5}
  idle-0.25: {environment.rewards.idle: -0.25}
  idle-1.5: {environment.rewards.idle: -1.5}
