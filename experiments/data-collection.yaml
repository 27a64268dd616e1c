description: The pointer network, active search and greedy prize at 50 and 100 clusters, with networks of width 32.
extends: data-collection
steps: 8_000
seeds: 3
workflow.decoding: greedy
evaluation: {episodes: 20}
validation: {episodes: 0}
columns: [return, prize, tourLength, megabytes, metres, wattHours]
variants:
  # As in the paper, it sees only places and prizes. It learns more slowly, so its active search is given longer.
  plain network:
    workflow.choiceFeatures: false
    workflow.activeSearch: {updates: 500, learningRate: 0.01}
    evaluation.baselines: [active-search, greedy-prize, search, tsiligirides, random]
  with choice features:
    evaluation.baselines: [active-search]
tests:
  100 clusters: {workflow.sites: 100}
