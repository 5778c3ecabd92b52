"""The paper's two stages: contrastive training of each GNN, then classifiers on the frozen embeddings."""

import copy
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from itertools import product
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional
from tqdm import tqdm, trange

from ..checkpoint import Checkpoint
from ..contrastive import contrastive_loss
from ..data import DEVICE, Indices, Prepared, encode, in_batches
from .networks import Classifier, Encoders, Gnn

# The paper's ranges, in powers of ten.
LEARNING_RATES = [1e-6, 1e-5, 1e-4, 1e-3]
WEIGHT_DECAYS = [1e-5, 1e-4]

CLIPS_PER_LABEL = 4


@dataclass(frozen=True)
class PaperSettings:
    """Each field is also a command-line flag."""

    seed: int = 0
    sign_steps: int = 600
    handshape_steps: int = 1500
    # The paper chose 1e-4 and a patience of 50. The top of its grid needs far fewer epochs.
    learning_rate: float = 1e-3
    weight_decay: float = 1e-4
    patience: int = 15
    most_epochs: int = 150


@dataclass(frozen=True)
class Examples:
    inputs: dict[str, Tensor]
    labels: Tensor


def labelled_signs(data: Prepared) -> Indices:
    clips = np.flatnonzero(~data.is_hold & np.isin(data.handshape, data.paper_labels))
    if len(clips) < 2:
        raise SystemExit(
            "The paper's model needs clips of signs with its 37 handshapes, in train and in val."
        )
    return clips


def train_gnn(
    gnn: Gnn,
    read: Callable[[Indices], Tensor],
    clips: Indices,
    labels: NDArray[np.str_],
    steps: int,
    name: str,
) -> None:
    """Each batch has several clips of each of its labels, so that there are positive pairs to learn from."""
    groups = [clips[labels[clips] == label] for label in np.unique(labels[clips])]
    groups = [group for group in groups if len(group) > 1]
    random = np.random.default_rng(torch.initial_seed())
    optimiser = torch.optim.Adam(gnn.parameters(), lr=3e-3)
    for _ in trange(steps if groups else 0, desc=name, mininterval=2):
        chosen = [
            random.permutation(groups[place])[:CLIPS_PER_LABEL]
            for place in random.permutation(len(groups))[:16]
        ]
        same = torch.from_numpy(np.repeat(np.arange(len(chosen)), [len(group) for group in chosen])).to(
            DEVICE
        )
        optimiser.zero_grad()
        contrastive_loss(gnn(read(np.concatenate(chosen))), same).backward()
        optimiser.step()


def train_encoders(data: Prepared, settings: PaperSettings, folder: Path) -> Encoders:
    torch.manual_seed(settings.seed)
    encoders = Encoders(data.frame_count).to(DEVICE)
    configuration = {**asdict(settings), "data": data.fingerprint}
    checkpoint = Checkpoint(folder / "checkpoint.pt", configuration, {"encoders": encoders})
    if not checkpoint.restore():
        signs = np.flatnonzero(~data.is_hold & (data.gloss != ""))
        train_gnn(
            encoders.sign,
            lambda clips: data.whole(clips).frames,
            signs,
            data.gloss,
            settings.sign_steps,
            "sign GNN",
        )
        train_gnn(
            encoders.handshape,
            lambda clips: data.stills(clips)[:, None],
            labelled_signs(data),
            data.handshape,
            settings.handshape_steps,
            "handshape GNN",
        )
        checkpoint.save(1)
    return encoders.eval()


@torch.no_grad()
def embed(encoders: Encoders, data: Prepared) -> Examples:
    clips = labelled_signs(data)
    parts = [encoders(batch.frames, batch.still) for batch in map(data.whole, in_batches(clips, 64))]
    inputs = {name: torch.cat([part[name] for part in parts]) for name in parts[0]}
    return Examples(inputs, encode(data.handshape[clips], data.paper_labels))


def train_classifier(
    variant: str, classes: int, train: Examples, val: Examples, settings: PaperSettings
) -> tuple[Classifier, float]:
    """Stops when `val` has not improved for `patience` epochs; returns the best epoch's weights and loss."""
    torch.manual_seed(settings.seed)
    random = np.random.default_rng(settings.seed)
    classifier = Classifier(variant, classes).to(DEVICE)
    optimiser = torch.optim.Adam(
        classifier.parameters(), lr=settings.learning_rate, weight_decay=settings.weight_decay, fused=True
    )
    best, best_loss, best_epoch = classifier, float("inf"), 0
    for epoch in trange(settings.most_epochs, desc=variant, mininterval=2, leave=False):
        classifier.train()
        for rows in in_batches(random.permutation(len(train.labels)), 256):
            logits = classifier({name: values[rows] for name, values in train.inputs.items()})
            optimiser.zero_grad()
            functional.cross_entropy(logits, train.labels[rows]).backward()
            optimiser.step()
        with torch.no_grad():
            loss = functional.cross_entropy(classifier.eval()(val.inputs), val.labels).item()
        if loss < best_loss:
            best, best_loss, best_epoch = copy.deepcopy(classifier), loss, epoch
        elif epoch - best_epoch >= settings.patience:
            break
    return best, best_loss


def search_classifier(
    variant: str, classes: int, train: Examples, val: Examples, settings: PaperSettings
) -> Classifier:
    """The best classifier on `val` over the grid of learning rates and weight decays."""
    results = []
    for rate, decay in product(LEARNING_RATES, WEIGHT_DECAYS):
        trial = replace(settings, learning_rate=rate, weight_decay=decay)
        results.append(train_classifier(variant, classes, train, val, trial))
        tqdm.write(
            f"{variant}: learning rate {rate:g}, weight decay {decay:g}: val loss {results[-1][1]:.3f}"
        )
    return min(results, key=lambda result: result[1])[0]
