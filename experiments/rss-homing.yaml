description: DQN against Q-learning at finding a sensor, after a short training and a long one.
extends: rss-homing-paper
seeds: 3
evaluation: {episodes: 10_000, baselines: [strongest-signal, known-position, random]}
columns: [success, length]
variants:
  DQN: {}
  Q-learning on the readings:
    extends: rss-homing-tabular
    environment.view: readings
    agent.cellWidths: 0.5 # 7.5 dB
  Q-learning on the two strongest directions: {extends: rss-homing-tabular}
grid:
  steps: [5_000, 100_000]
