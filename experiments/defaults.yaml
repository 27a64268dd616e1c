description: Each algorithm with no settings, on fourteen small tasks in natural units. A score is 0 for random play and 1 for optimal.
steps: 200_000
seeds: [2001, 2002, 2003, 2004, 2005]
evaluation: {episodes: 1000, seed: 2000, baselines: [optimal, random]}
validation.episodes: 0
checkpoint.keep: false
columns: [score, return]
grid:
  environment:
    [rare-loss, rare-win, pricing, inventory, cargo, reservoir, clean-room, maze, ledge, touchdown, catch, fetch,
     greenhouse, crossing]
  agent: [dqn, pqn, ppo, sac]
