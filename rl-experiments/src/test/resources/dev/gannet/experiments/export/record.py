"""Writes the PyTorch models that TorchWeightsTest imports, each with five inputs and PyTorch's outputs for them.

Run it in this folder. It needs torch, safetensors, gymnasium and stable-baselines3.
"""
import gymnasium
import numpy as np
import torch
from safetensors.torch import save_file
from stable_baselines3 import DQN
from stable_baselines3.common.vec_env import DummyVecEnv, VecNormalize
from torch import nn

torch.manual_seed(1)
torch.set_grad_enabled(False)


def save(name, weights, **recorded):
    tensors = {**weights, **{"recorded." + key: value for key, value in recorded.items()}}
    save_file({key: value.contiguous().clone() for key, value in tensors.items()}, name + ".safetensors")


class Shapes(gymnasium.Env):
    observation_space = gymnasium.spaces.Box(-np.inf, np.inf, (4,))
    action_space = gymnasium.spaces.Discrete(3)


class Recurrent(nn.Module):
    def __init__(self):
        super().__init__()
        self.image = nn.Sequential(
            nn.Conv2d(2, 3, 3, padding=1, bias=False), nn.BatchNorm2d(3), nn.ReLU(), nn.MaxPool2d(2),
            nn.Conv2d(3, 4, 2), nn.Flatten())
        self.norm = nn.LayerNorm(26)
        self.joint = nn.Linear(26, 7)
        self.lstm = nn.LSTM(7, 5, num_layers=2)
        self.head = nn.Linear(5, 3)

    def forward(self, pose, image):
        features = torch.cat([pose, self.image(image.permute(0, 3, 1, 2))], dim=1)
        return self.head(self.lstm(self.joint(self.norm(features)).tanh())[0])


states = torch.randn(5, 4)
scaling = VecNormalize(DummyVecEnv([Shapes]))
# One value varies so little that the epsilon shows, and is clipped.
scaling.obs_rms.update(np.random.default_rng(1).normal([1, -1, 0, 0], [2, 1, 0.05, 0.5], (100, 4)))
dqn = DQN("MlpPolicy", scaling, policy_kwargs={"net_arch": [8, 6]}, buffer_size=1, seed=1).policy
moments = {"obs_rms.mean": torch.tensor(scaling.obs_rms.mean), "obs_rms.var": torch.tensor(scaling.obs_rms.var)}
save("dqn", {**dqn.state_dict(), **moments},
     state=states, scores=dqn.q_net(torch.tensor(scaling.normalize_obs(states.numpy()))))

recurrent = Recurrent().eval()
for tensor in recurrent.state_dict().values():
    if tensor.is_floating_point():
        tensor += 0.3 * torch.randn_like(tensor).clamp(-2, 2)
poses, maps = torch.randn(5, 2), torch.randn(5, 6, 8, 2)
save("recurrent", recurrent.state_dict(), pose=poses, map=maps, scores=recurrent(poses, maps))

widths = [4, 5, 5, 5, 5, 5, 5, 3]
layers = nn.Sequential(*[part for pair in zip(widths, widths[1:]) for part in (nn.Linear(*pair), nn.Tanh())][:-1])
types = [torch.float16, torch.bfloat16, torch.float64]
mixed = {key: (3 * value).to(types[index % 3]) for index, (key, value) in enumerate(layers.state_dict().items())}
layers.load_state_dict(mixed)
save("deep", {"layers." + key: value for key, value in mixed.items()}, state=states, scores=layers(states))
