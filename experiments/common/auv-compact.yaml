description: The AUV paper's task and AMDQN, with one strided convolution for each map in place of three with pooling.
extends: auv-traversal-paper
steps: 500_000      # About 1,500 episodes; the paper's AMDQN needed up to 1,320.
environments: 8
environment.localSize: 32
agent:
  network:
    type: dueling
    of:
      type: layers
      branches:
        - {part: global, layers: [{type: convolution, filters: 4, size: 4, stride: 4, padding: 0}, relu]}
        - {part: local, layers: [{type: convolution, filters: 8, size: 4, stride: 4, padding: 0}, relu]}
      layers: [{type: dense, units: 128}, relu, {type: dense, units: 64}, relu]
  learningRate: {from: 0.001, to: 0.00002, share: 1}
  # The paper updates at every step and this at every eighth. So the target keeps the paper's pace
  # in steps, and the resets stay as many updates apart.
  targetSoftRate: 0.008
  softReset.everyEpisodes: 160
validation: {everySteps: 14_000, episodes: 10}
evaluation: {episodes: 100, baselines: [back-and-forth]}
