"""Trains the default model."""

from dataclasses import asdict
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from ..checkpoint import Checkpoint
from ..data import DEVICE
from ..loop import fit
from .batches import Batches
from .network import Network
from .objective import Objective
from .settings import Settings


def train(batches: Batches, settings: Settings, folder: Path) -> Network:
    """Resumes from the checkpoint in `folder`."""
    data = batches.data
    torch.manual_seed(settings.seed)
    network = Network(settings, data.frame_count, len(data.labels), len(batches.gloss_names)).to(DEVICE)
    objective = Objective(batches, settings)

    def next_loss(random: np.random.Generator) -> Tensor:
        batch = batches.draw(random)
        return objective(network(*batch.excerpts, batch.singles, batch.mixture), batch)

    configuration = {**asdict(settings), "data": data.fingerprint}
    fit(
        network,
        next_loss,
        settings,
        Checkpoint(folder / "checkpoint.pt", configuration, {"objective": objective}),
    )
    return network
