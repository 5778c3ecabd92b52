"""The training loop of the default model."""

import math
from dataclasses import asdict
from pathlib import Path

import numpy as np
import torch
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn
from tqdm import tqdm

from ..checkpoint import Checkpoint
from ..data import DEVICE
from .batches import Batches
from .muon import Muon
from .network import Network
from .objective import Objective
from .settings import Settings

WARM_UP = 0.03
STEPS_BETWEEN_CHECKPOINTS = 500
STEPS_BETWEEN_AVERAGES = 10


def learning_rate(step: int, settings: Settings) -> float:
    done = (step + 1) / settings.steps
    return settings.learning_rate * min(done / WARM_UP, 0.51 + 0.49 * math.cos(math.pi * done))


def make_optimisers(network: Network, weight_decay: float) -> dict[str, torch.optim.Optimizer]:
    """Muon for the hidden layers' matrices, and AdamW for the heads and everything small."""
    hidden, decayed, rest = [], [], []
    for name, values in network.named_parameters():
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


def train(batches: Batches, settings: Settings, folder: Path) -> Network:
    """Resumes from the checkpoint in `folder`, and returns a running average of the weights."""
    data = batches.data
    torch.manual_seed(settings.seed)
    network = Network(settings, data.frame_count, len(data.labels), len(batches.gloss_names)).to(DEVICE)
    # The average reaches back over about the last tenth of the run.
    memory = max(0.0, 1 - STEPS_BETWEEN_AVERAGES / (0.1 * settings.steps))
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(memory), use_buffers=True)
    objective = Objective(batches, settings)
    optimisers = make_optimisers(network, settings.weight_decay)

    checkpoint = Checkpoint(
        folder / "checkpoint.pt",
        {**asdict(settings), "data": data.fingerprint},
        {"network": network, "average": average, "objective": objective, **optimisers},
    )
    first = checkpoint.restore()
    progress = tqdm(
        range(first, settings.steps), "default", initial=first, total=settings.steps, mininterval=2
    )
    for step in progress:
        # Seeding each step makes a resumed run equal to an unbroken one.
        random = np.random.default_rng([settings.seed, step])
        torch.manual_seed(random.integers(2**31))
        batch = batches.draw(random)
        loss = objective(network(*batch.excerpts, batch.singles, batch.mixture), batch)

        network.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 3.0, foreach=True)
        for optimiser in optimisers.values():
            for group in optimiser.param_groups:
                group["lr"] = learning_rate(step, settings)
            optimiser.step()

        done = step + 1
        if done % STEPS_BETWEEN_AVERAGES == 0 or done == settings.steps:
            average.update_parameters(network)
            progress.set_postfix(loss=f"{loss.item():.2f}", refresh=False)
        if done % STEPS_BETWEEN_CHECKPOINTS == 0 or done == settings.steps:
            checkpoint.save(done)

    network.load_state_dict(average.module.state_dict())
    return network.eval()
