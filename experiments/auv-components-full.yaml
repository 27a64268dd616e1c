description: AMDQN without its reward shaping and without its local map, at full size, without and with obstacles.
extends: common/auv-full.yaml
seeds: 3
evaluation.baselines: []
columns: [coverage, metres, turns, success, collisions]
marks: {coverage: [0.9, 0.99]}
variants:
  amdqn:
    evaluation.baselines: [back-and-forth]
  weak-edge-guidance:
    environment.rewards: {edge: -0.1, shore: 0}
  no-shaping:
    environment.rewards: &unshaped {sharpTurn: 0, gentleTurn: 0, idle: 0, edge: 0, shore: 0}
  no-local-map:
    environment.localSize: 0
  neither:
    environment.rewards: *unshaped
    environment.localSize: 0
grid:
  environment.scene: [open, several]
