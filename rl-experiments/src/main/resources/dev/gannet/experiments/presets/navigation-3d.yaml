description: Flies to a goal among unknown boxes. PPO on a view mirrored towards the goal, with collisions masked.
steps: 6_000_000
seed: 1
environment: {type: navigation-3d, worlds: complex}
agent:
  type: ppo
  network: {type: mlp, widths: [128, 64], activation: relu}
  critic: {type: mlp, widths: [64, 64], activation: relu}
  environments: 64
  rolloutSteps: 64
  minibatchSize: 256
  epochs: 2
  discount: 0.99
  lambda: 0.9
  entropyWeight: {from: 0.01, to: 0, share: 1}
  learningRate: {from: 0.002, to: 0.00002, share: 1}
  normalizeObservations: false
  normalizeRewards: false
  normalizeAdvantages: minibatch
  heldDraws: 0
  maxGradientNorm: 0.5
evaluation:
  episodes: 10_000 # 1,000 worlds
  seed: 0
  baselines: [random, straight, greedy, replanning-a-star] # whole-map-a-star takes minutes, so ask for it by name
