"""Trains by self-play PPO in plain PyTorch, and saves it as a bot. Run: python selfplay_ppo.py [STEPS] [FILE]"""

import sys

import torch
from torch import nn

import halfcourt

GAMES, HORIZON, MINIBATCH, EPOCHS = 256, 64, 1024, 2
GAMMA, LAMBDA, CLIP, LEARNING_RATE, ENTROPY = 0.99, 0.8, 0.2, 2e-3, 0.03

steps = int(sys.argv[1]) if len(sys.argv) > 1 else 4_000_000
path = sys.argv[2] if len(sys.argv) > 2 else "selfplay_ppo.safetensors"
torch.set_num_threads(1)
torch.manual_seed(1)

# Points, paid as they fall, teach much faster than the final result.
envs = halfcourt.VectorEnv(GAMES, opponent=None, reward="points")
obs, infos = envs.reset(seed=1)
trunk = nn.Sequential(nn.Linear(obs.shape[1], 128), nn.ReLU(), nn.Linear(128, 128), nn.ReLU())
actor, critic = nn.Linear(128, len(envs.rules.actions)), nn.Linear(128, 1)
parameters = [*trunk.parameters(), *actor.parameters(), *critic.parameters()]
optimizer = torch.optim.Adam(parameters)


def run(obs: torch.Tensor, mask: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """Returns the log of each action's probability, and the value for the seat to move."""
    features = trunk(obs)
    return actor(features).masked_fill(~mask, -1e9).log_softmax(-1), critic(features).squeeze(-1)


rounds = max(1, steps // (GAMES * HORIZON))
for done in range(rounds):
    rollout = []
    with torch.no_grad():
        for _ in range(HORIZON):
            seen, mask, seats = torch.from_numpy(obs), torch.from_numpy(envs.action_masks()), infos["seat"]
            logs, value = run(seen, mask)
            action = logs.exp().multinomial(1)
            obs, reward, ended, _, infos = envs.step(action[:, 0].numpy())
            # What follows counts against the mover if the rival moves next, and not at all after the end.
            carry = torch.from_numpy(GAMMA * ~ended * (1 - 2 * (infos["seat"] != seats))).float()
            rollout.append((seen, mask, action, logs.gather(1, action)[:, 0], value, torch.from_numpy(reward), carry))
        *samples, values, rewards, carries = map(torch.stack, zip(*rollout, strict=True))
        next_value = run(torch.from_numpy(obs), torch.from_numpy(envs.action_masks()))[1]
        advantages = torch.zeros(HORIZON + 1, GAMES)
        for t in reversed(range(HORIZON)):
            advantages[t] = rewards[t] + carries[t] * (next_value + LAMBDA * advantages[t + 1]) - values[t]
            next_value = values[t]
    data = [column.flatten(0, 1) for column in (*samples, advantages[:-1], advantages[:-1] + values)]

    left = 1 - done / rounds
    optimizer.param_groups[0]["lr"] = LEARNING_RATE * left
    for _ in range(EPOCHS):
        for rows in torch.randperm(GAMES * HORIZON).view(-1, MINIBATCH):
            seen, mask, action, old_log, advantage, target = (column[rows] for column in data)
            logs, value = run(seen, mask)
            ratio = (logs.gather(1, action)[:, 0] - old_log).exp()
            advantage = (advantage - advantage.mean()) / (advantage.std() + 1e-8)
            gain = torch.min(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage)
            entropy = -(logs.exp() * logs).sum(-1)
            optimizer.zero_grad()
            (0.5 * (value - target) ** 2 - gain - ENTROPY * left * entropy).mean().backward()  # type: ignore[no-untyped-call]
            nn.utils.clip_grad_norm_(parameters, 1.0)
            optimizer.step()

gap = halfcourt.save_checkpoint(path, nn.Sequential(trunk, actor))
print(f"saved {path}, whose logits are within {gap:.1e} of PyTorch's")
print(f"against scripted: {halfcourt.evaluate(path, 'scripted', games=400)}")
