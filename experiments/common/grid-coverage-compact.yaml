description: The paper's improved DQN with no mask, on the centred view and a dense network of 44,000 parameters.
# The rewards, the algorithm, the learning rate and the discount stay the paper's.
extends: grid-coverage-paper
steps: 3_000_000
environments: 32
environment: {view: centred, nearRadius: 4, farRadius: 3}
agent:
  network: {type: dueling, streams: [64], of: {type: mlp, widths: [128]}}
  batchSize: 64
  epsilon: {from: 0.5, to: 0.01, share: 0.2}
evaluation: {episodes: 3000, baselines: [nearest-cell, fewest-neighbours]}
validation: {everySteps: 300_000, episodes: 20}
