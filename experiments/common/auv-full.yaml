description: The AUV paper's task and AMDQN at full size; three convolutions with pooling, and an update at every step.
extends: auv-traversal-paper
steps: 700_000      # About 2,000 episodes; the paper's AMDQN needed up to 1,320.
environment.localSize: 32
agent.trainEverySteps: 1
validation: {everySteps: 7_000, episodes: 10}
evaluation: {episodes: 100, baselines: [back-and-forth]}
