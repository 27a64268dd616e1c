description: AMDQN beside the agents that the AUV paper compares it with, at full size and trained in each scene.
extends: common/auv-full.yaml
seeds: 3
columns: [coverage, metres, turns, success, collisions, trainingSeconds, decisionMicros]
marks: {coverage: [0.9, 0.99]}
variants:
  amdqn: {}
  m-dqn:
    agent.network: &network {type: cnn, filters: [16, 16, 16], poolSize: 2, widths: [128]}
    agent.target.targetEntropy: null
    agent.replay: {type: uniform, capacity: 60_000}
    agent.softReset: null
  sac:
    agent:
      type: sac
      network: *network
      replay: {type: uniform, capacity: 60_000}
      targetEntropy: 0.25
      targetSoftRate: 0.001
      learningRate: 0.0003
      batchSize: 32
      trainEverySteps: 1
      normalizeObservations: false
      normalizeRewards: false
      loss: huber
      temperature: 0.2
      temperatureLearningRate: 0.0003
      epsilon: 0
  ppo-penalty:
    agent:
      type: ppo
      network: *network
      objective: kl-penalty
      normalizeRewards: true
      learningRate: 0.0003
      environments: 8
      rolloutSteps: 128
      lambda: 0.9
      entropyWeight: 0.01
      normalizeObservations: false
      epochs: 4
      normalizeAdvantages: minibatch
      heldDraws: 0
      maxGradientNorm: 0.5
grid:
  environment.scene: [open, circle, several, u-shape]
tests:
  current 0.3 m: {environment.currentMetres: 0.3}
  current 0.6 m: {environment.currentMetres: 0.6}
  sonar 3 m: {environment.sonarMetres: 3}
  sonar 6 m: {environment.sonarMetres: 6}
