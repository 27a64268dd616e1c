"""Records Gymnasium's episodes for GymnasiumTest. Run it in this folder; the build never does.

A row is: action, reward, terminated, truncated, observation. A row that starts with
'reset' begins an episode, and holds the state in double precision.
"""
import gymnasium as gym
import numpy as np

random = np.random.default_rng(0)


def record(name, file, episodes):
    env = gym.make(name)
    with open(file, "w", encoding="utf-8") as out:
        print(f"# {name}, Gymnasium {gym.__version__}, written by record.py", file=out)
        for seed, (state, choose) in enumerate(episodes):
            seen, _ = env.reset(seed=seed)
            env.unwrapped.state = np.array(state or env.unwrapped.state, dtype=np.float64)
            print("reset", *map(float, env.unwrapped.state), sep=",", file=out)
            terminated = truncated = False
            while not (terminated or truncated):
                action = int(choose(seen))
                seen, reward, terminated, truncated, _ = env.step(action)
                print(action, f"{reward:g}", int(terminated), int(truncated), *(f"{v:.6g}" for v in seen), sep=",", file=out)


record("CartPole-v1", "cartpole.csv", [
    (None, lambda seen: random.integers(2)),
    (None, lambda seen: 0),
    ([2.3, 1, 0, 0], lambda seen: seen[2] + seen[3] > 0),  # off the track
    ([-2.3, -1, 0, 0], lambda seen: seen[2] + seen[3] > 0),
    (None, lambda seen: np.dot(seen, [0.1, 0.3, 2, 1]) > 0),  # to the step limit
])
record("MountainCar-v0", "mountain-car.csv", [
    (None, lambda seen: random.integers(3)),  # to the step limit
    (None, lambda seen: 2 * (seen[1] >= 0)),
    ([-0.9, -0.07], lambda seen: 2 * (seen[1] >= 0)),  # into the wall
    ([-0.8, 0.069], lambda seen: 2),  # at top speed
])
record("Acrobot-v1", "acrobot.csv", [
    (None, lambda seen: random.integers(3)),  # to the step limit
    (None, lambda seen: 2 * (seen[5] > 0)),
    ([0, 3, 12.5, 28], lambda seen: 2),  # past both top speeds, and past a half turn
    ([0, -3, -12.5, -28], lambda seen: 0),
])
