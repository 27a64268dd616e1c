description: The pointer network, active search and greedy prize, at Bello et al.'s width and batch. Trained at each size.
extends: data-collection-paper
steps: 160_000
seeds: 3
evaluation: {episodes: 20, baselines: [active-search, greedy-prize, search, tsiligirides, random]}
columns: [return, prize, tourLength, megabytes, metres, wattHours]
grid:
  workflow.sites: [50, 100]
