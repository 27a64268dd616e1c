description: Dueling DQN as in navigation-3d.yaml, with a state that does not say which way the UAV has come.
extends: navigation-3d-paper
seeds: 1
columns: [success, collisions, overStepLimit, flatBattery, metres]
environment.view: paper-no-last-move
tests:
  simple: {environment.worlds: simple}
evaluation: {episodes: 5000, baselines: []}
