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
from .network import Network
from .objective import total_loss
from .settings import Settings

WARM_UP = 0.03
STEPS_BETWEEN_CHECKPOINTS = 500
STEPS_BETWEEN_AVERAGES = 10


def learning_rate(step: int, settings: Settings) -> float:
    done = (step + 1) / settings.steps
    return settings.learning_rate * min(done / WARM_UP, 0.51 + 0.49 * math.cos(math.pi * done))


def train(batches: Batches, settings: Settings, folder: Path) -> Network:
    """Resumes from the checkpoint in `folder`, and returns a running average of the weights."""
    data = batches.data
    torch.manual_seed(settings.seed)
    network = Network(settings, data.frame_count, len(data.labels), len(batches.gloss_names)).to(DEVICE)
    # The average reaches back over about the last tenth of the run.
    memory = max(0.0, 1 - STEPS_BETWEEN_AVERAGES / (0.1 * settings.steps))
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(memory), use_buffers=True)
    decayed = [
        value for name, value in network.named_parameters() if name.endswith("weight") and value.dim() > 1
    ]
    rest = [value for value in network.parameters() if all(value is not other for other in decayed)]
    groups = [{"params": decayed, "weight_decay": settings.weight_decay}, {"params": rest, "weight_decay": 0}]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)

    checkpoint = Checkpoint(
        folder / "checkpoint.pt",
        {**asdict(settings), "data": data.fingerprint},
        {"network": network, "average": average, "optimiser": optimiser},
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
        loss = total_loss(network(*batch.excerpts, batch.singles), batch, settings)

        for group in optimiser.param_groups:
            group["lr"] = learning_rate(step, settings)
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 3.0, foreach=True)
        optimiser.step()

        done = step + 1
        if done % STEPS_BETWEEN_AVERAGES == 0 or done == settings.steps:
            average.update_parameters(network)
            progress.set_postfix(loss=f"{loss.item():.2f}", refresh=False)
        if done % STEPS_BETWEEN_CHECKPOINTS == 0 or done == settings.steps:
            checkpoint.save(done)

    network.load_state_dict(average.module.state_dict())
    return network.eval()
