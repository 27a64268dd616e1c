description: The paper's improved DQN with no mask, on its planes and its network of 7.14 M parameters.
extends: grid-coverage-paper
steps: 3_000_000
evaluation: {episodes: 3000, baselines: [nearest-cell, fewest-neighbours]}
validation: {everySteps: 300_000, episodes: 20}
