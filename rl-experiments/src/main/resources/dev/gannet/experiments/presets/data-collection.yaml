description: A pointer network chooses and orders half of 50 sensor clusters, and the UAV homes on each by signal strength.
steps: 16_000                 # training problems
workflow:
  type: data-collection
  sites: 50
  decoding: symmetric
  problemsPerUpdate: 4
evaluation:
  episodes: 100
  baselines: [search, greedy-prize, tsiligirides, random]
