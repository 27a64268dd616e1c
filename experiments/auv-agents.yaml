description: AMDQN beside the agents that the AUV paper compares it with, on a compact network. Each trains on all scenes.
extends: common/auv-compact.yaml
seeds: 3
columns: [coverage, metres, turns, success, collisions, trainingSeconds, decisionMicros]
marks: {coverage: [0.9, 0.99]}
variants:
  amdqn: {}
  m-dqn:
    agent.network: &network
      type: layers
      branches:
        - {part: global, layers: [{type: convolution, filters: 4, size: 4, stride: 4, padding: 0}, relu]}
        - {part: local, layers: [{type: convolution, filters: 8, size: 4, stride: 4, padding: 0}, relu]}
      layers: [{type: dense, units: 128}, relu, {type: dense, units: 64}, relu]
    agent.target.targetEntropy: null
    agent.replay: {type: uniform, capacity: 60_000}
    agent.softReset: null
  sac:
    agent:
      type: sac
      network: *network
      replay: {type: uniform, capacity: 60_000}
      targetEntropy: 0.25
      targetSoftRate: 0.008
      learningRate: {from: 0.001, to: 0.00002, share: 1}
      batchSize: 32
      trainEverySteps: 8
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
      learningRate: {from: 0.001, to: 0.00002, share: 1}
      environments: 8
      rolloutSteps: 128
      lambda: 0.9
      entropyWeight: 0.01
      normalizeObservations: false
      epochs: 4
      normalizeAdvantages: minibatch
      heldDraws: 0
      maxGradientNorm: 0.5
tests:
  open: {environment.scene: open}
  circle: {environment.scene: circle}
  several: {environment.scene: several}
  u-shape: {environment.scene: u-shape}
  current 0.3 m: {environment.currentMetres: 0.3}
  current 0.6 m: {environment.currentMetres: 0.6}
  sonar 3 m: {environment.sonarMetres: 3}
  sonar 6 m: {environment.sonarMetres: 6}
