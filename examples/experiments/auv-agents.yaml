description: AMDQN beside the three agents that the AUV paper compares it with.
extends: auv-traversal-paper
seeds: 1
evaluation.baselines: [back-and-forth]
variants:
  amdqn: {}
  m-dqn:
    agent.network: {type: cnn, filters: [16, 16, 16], poolSize: 2, widths: [128]}
    agent.target.targetEntropy: null
    agent.replay: {type: uniform, capacity: 60_000}
    agent.softReset: null
  sac:
    agent:
      type: sac
      network: {type: cnn, filters: [16, 16, 16], poolSize: 2, widths: [128]}
      replay: {type: uniform, capacity: 60_000}
      targetEntropy: 0.25
      targetSoftRate: 0.001
      learningRate: 0.0003
      batchSize: 32
      trainEverySteps: 8
  ppo-penalty:
    agent:
      type: ppo
      network: {type: cnn, filters: [16, 16, 16], poolSize: 2, widths: [128]}
      objective: kl-penalty
      normalizeRewards: true
      learningRate: 0.0003
