description: The paper's rival on rss-homing. Tabular Q-learning on the two strongest directions.
extends: rss-homing-paper
steps: 1_000_000
environment: {view: ranking}
agent:
  type: tabular-q
  discount: 0
  learningRate: {from: 0.2, to: 0.0005, share: 1, exponential: true}
  epsilon: 0.5
  exploration: epsilon-greedy
