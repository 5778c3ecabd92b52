"""The training loop of the default handshape model and of both sign models."""

import math
from collections.abc import Callable, Mapping
from typing import Protocol

import numpy as np
import torch
from torch import Tensor, nn
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn
from tqdm import tqdm

from .checkpoint import Checkpoint
from .muon import Muon

WARM_UP = 0.03
STEPS_BETWEEN_CHECKPOINTS = 500
STEPS_BETWEEN_AVERAGES = 10


class Schedule(Protocol):
    @property
    def seed(self) -> int: ...
    @property
    def steps(self) -> int: ...
    @property
    def learning_rate(self) -> float: ...
    @property
    def weight_decay(self) -> float: ...


def learning_rate(step: int, schedule: Schedule) -> float:
    done = (step + 1) / schedule.steps
    return schedule.learning_rate * min(done / WARM_UP, 0.51 + 0.49 * math.cos(math.pi * done))


def make_optimisers(network: nn.Module, weight_decay: float) -> Mapping[str, torch.optim.Optimizer]:
    """Muon for the hidden layers' matrices, and AdamW for the heads and everything small."""
    hidden, decayed, rest = [], [], []
    for name, values in network.named_parameters():
        if not values.requires_grad:
            continue
        if values.dim() != 2 or not name.endswith("weight"):
            rest.append(values)
        elif "head" in name or min(values.shape) < 32:
            decayed.append(values)
        else:
            hidden.append(values)
    groups = [{"params": decayed, "weight_decay": weight_decay}, {"params": rest, "weight_decay": 0}]
    return {
        "muon": Muon(hidden, weight_decay),
        "adamw": torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True),
    }


def fit(
    network: nn.Module,
    next_loss: Callable[[np.random.Generator], Tensor],
    schedule: Schedule,
    checkpoint: Checkpoint,
) -> None:
    """Resumes from the checkpoint, and leaves `network` with a running average of its weights."""
    # The average reaches back over about the last tenth of the run.
    memory = max(0.0, 1 - STEPS_BETWEEN_AVERAGES / (0.1 * schedule.steps))
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(memory), use_buffers=True)
    optimisers = make_optimisers(network, schedule.weight_decay)
    checkpoint.parts.update(network=network, average=average, **optimisers)

    first = checkpoint.restore()
    name = checkpoint.path.parent.name
    progress = tqdm(range(first, schedule.steps), name, initial=first, total=schedule.steps, mininterval=2)
    network.train()
    for step in progress:
        # Seeding each step makes a resumed run equal to an unbroken one.
        random = np.random.default_rng([schedule.seed, step])
        torch.manual_seed(random.integers(2**31))
        loss = next_loss(random)

        network.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 3.0, foreach=True)
        for optimiser in optimisers.values():
            for group in optimiser.param_groups:
                group["lr"] = learning_rate(step, schedule)
            optimiser.step()

        done = step + 1
        if done % STEPS_BETWEEN_AVERAGES == 0 or done == schedule.steps:
            average.update_parameters(network)
            progress.set_postfix(loss=f"{loss.item():.2f}", refresh=False)
        if done % STEPS_BETWEEN_CHECKPOINTS == 0 or done == schedule.steps:
            checkpoint.save(done)

    network.load_state_dict(average.module.state_dict())
    network.eval()
