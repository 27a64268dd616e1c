description: The paper's mission, with a plain pointer network at Bello et al.'s settings that sees only places and prizes.
steps: 16_000
workflow:
  type: data-collection
  sites: 50
  homing: rss-homing-paper
  width: 128
  choiceFeatures: false
  problemsPerUpdate: 16       # of 8 rollouts each: a batch of 128
  learningRate: 1e-3
  activeSearch: {rollouts: 128, learningRate: 1e-3, baseline: moving-average, updates: 1000}
evaluation:
  episodes: 100
  baselines: [search, greedy-prize, random]
