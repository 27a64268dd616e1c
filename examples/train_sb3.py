"""Trains the Stable-Baselines3 policy that StableBaselines3Policy runs, and records its answers for that example's test.

Run it in this folder. It needs stable-baselines3 and safetensors.
"""
import numpy as np
import torch
from safetensors.torch import save_file
from stable_baselines3 import PPO

torch.set_num_threads(1)
model = PPO("MlpPolicy", "CartPole-v1", seed=1).learn(30_000)
save_file(model.policy.state_dict(), "sb3-cartpole.safetensors")

states = np.random.default_rng(1).normal(0, [1, 1, 0.1, 1], (100, 4)).astype(np.float32)
with torch.no_grad():
    probabilities = model.policy.get_distribution(torch.tensor(states)).distribution.probs
actions, _ = model.predict(states, deterministic=True)
save_file(
    {"states": torch.tensor(states), "probabilities": probabilities, "actions": torch.tensor(actions)},
    "src/test/resources/dev/gannet/examples/sb3-answers.safetensors")
