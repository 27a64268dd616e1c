description: Each algorithm with no settings, on the three classic tasks.
steps: 200_000
seeds: [2001, 2002, 2003, 2004, 2005]
evaluation: {episodes: 100, seed: 2000}
validation.episodes: 0
checkpoint.keep: false
columns: [return]
grid:
  environment: [cartpole, acrobot, mountain-car]
  agent: [dqn, pqn, ppo, sac]
