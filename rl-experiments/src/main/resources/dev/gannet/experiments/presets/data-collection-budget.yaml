description: A pointer network for the orienteering problem, the most prize within a length, on 20 sites.
steps: 160_000
workflow:
  type: data-collection
  problem: orienteering
  sites: 20
  budget: 2
evaluation:
  episodes: 1000
  baselines: [search, tsiligirides, random]
