description: The exploration paper's comparison; double DQN with and without the LSTM and PER, trained on one map.
extends: exploration-paper
steps: 600_000
seeds: 3
evaluation: {episodes: 200, baselines: [nearest-frontier, random]}
validation.episodes: 0
columns: [explored200, explored400, explored800, collisions, rewardPerStep, return]
variants:
  lstm-per: {}
  lstm:
    agent.replay: {type: uniform, capacity: 50_000}
  # Without the LSTM, a batch holds as many steps as 8 sequences of 8.
  per:
    agent.batchSize: 64
    agent.network: &memoryless
      type: layers
      layers:
        - {type: convolution, filters: 16, size: 4, stride: 4, padding: 0}
        - relu
        - {type: convolution, filters: 16, size: 2, stride: 2, padding: 0}
        - relu
        - {type: dense, units: 64}
        - relu
  ddqn:
    agent.batchSize: 64
    agent.network: *memoryless
    agent.replay: {type: uniform, capacity: 50_000}
# The rows without a test's name are on random maps, for 800 steps.
tests:
  training map: {environment.terrainSeed: -1}
  training map, 200 steps: {environment.terrainSeed: -1, environment.stepLimit: 200}
  training map, 400 steps: {environment.terrainSeed: -1, environment.stepLimit: 400}
