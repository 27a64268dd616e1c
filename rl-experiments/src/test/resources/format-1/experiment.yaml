description: One short run.
steps: 100
seeds: [1]
environment: cartpole
agent: {type: dqn, warmupSteps: 10, network: {type: mlp, widths: [4]}}
evaluation: {episodes: 2}
variants:
  plain: {agent.target: plain}
