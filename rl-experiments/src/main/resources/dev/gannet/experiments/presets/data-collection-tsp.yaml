description: A pointer network for the travelling salesman's problem on 20 sites.
steps: 48_000
workflow:
  type: data-collection
  problem: salesman
  sites: 20
evaluation:
  episodes: 1000
  baselines: [search, tsiligirides, random]
