"""Draws each step's mix of whole signs, live windows and held shapes."""

from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from ..data import DEVICE, NO_LABEL, Excerpts, Indices, Prepared, concatenate, encode
from .augment import augment_signs, augment_singles, hold, like_tracked
from .settings import Settings

# Real holds show only letters and digits. Treating the other shapes as this much rarer there (a logarithm)
# stops the network from concluding that a hand which looks real must be a letter.
NEVER_HELD_PRIOR = -2.5

MIXUP_CONCENTRATION = 0.6


class Batch(NamedTuple):
    excerpts: Excerpts  # whole signs, then windows, then holds
    targets: Tensor  # [B, labels], zeros for an unlabelled clip
    priors: Tensor  # [B, labels]
    glosses: Tensor  # [B, glosses + 1]
    mixture: Tensor  # [B, B]: how much of each example goes into each (mixup)
    singles: Tensor  # [S, 21, 3]
    single_targets: Tensor  # [S, labels]
    single_priors: Tensor  # [S, labels]


def one_hot(labels: Tensor, count: int) -> Tensor:
    return (labels[:, None] == torch.arange(count, device=labels.device)).float()


def mixture_of(size: int, blendable: int, share: float, random: np.random.Generator) -> Tensor:
    """[size, size]: blends a `share` of the first `blendable` examples with a partner (mixup)."""
    rows = np.arange(blendable)
    shares = random.beta(MIXUP_CONCENTRATION, MIXUP_CONCENTRATION, blendable)
    borrowed = np.minimum(shares, 1 - shares) * (random.random(blendable) < share)
    matrix = np.eye(size, dtype=np.float32)
    matrix[rows, rows] -= borrowed
    matrix[rows, np.roll(rows, 1)] += borrowed
    return torch.from_numpy(matrix).to(DEVICE)


class Pool:
    """Clips to draw from, each group weighing the square root of its size so that none swamps the rest."""

    def __init__(self, members: NDArray[np.bool_], groups: NDArray[np.str_] | None = None) -> None:
        self.clips = np.flatnonzero(members)
        weights = np.ones(len(self.clips))
        if groups is not None:
            _, group, sizes = np.unique(groups[self.clips], return_inverse=True, return_counts=True)
            weights /= np.sqrt(sizes[group])
        self._edges = weights.cumsum()

    def draw(self, count: int, random: np.random.Generator) -> Indices:
        if len(self.clips) == 0:
            return self.clips
        return self.clips[np.searchsorted(self._edges, random.random(count) * self._edges[-1])]


class Batches:
    def __init__(self, data: Prepared, settings: Settings) -> None:
        self.data, self.settings = data, settings
        self.labels = encode(data.handshape, data.labels)
        labelled = data.handshape != ""
        synthetic = data.is_synthetic

        all_glosses = np.unique(data.gloss[~data.is_hold & (data.gloss != "")])
        held_out = np.random.default_rng(0).random(len(all_glosses)) < settings.held_out_glosses
        self.gloss_names: list[str] = all_glosses[~held_out].tolist()
        self.held_out_glosses: list[str] = all_glosses[held_out].tolist()
        self.glosses = encode(data.gloss, self.gloss_names)

        is_sign = ~data.is_hold & ~np.isin(data.gloss, self.held_out_glosses)
        is_real_hold = (
            data.is_hold & ~synthetic & ~np.isin(data.handshape, settings.held_out_holds.split(","))
        )
        if not (is_sign & labelled).any():
            raise SystemExit(
                "Training needs labelled clips of more than one frame, and these files have none."
            )
        self.signs = Pool(is_sign)
        self.labelled_signs = Pool(is_sign & labelled)
        self.real_holds = Pool(is_real_hold & labelled, data.signer)
        self.synthetic_holds = Pool(synthetic, data.source)
        self.seen_held = one_hot(self.labels[self.real_holds.clips], len(data.labels)).sum(0) >= 20

    def sign_prior(self) -> Tensor:
        """[labels]: the logarithm of how often each labels a sign, with a floor for the rarest."""
        counts = torch.bincount(self.labels[self.labelled_signs.clips], minlength=len(self.data.labels))
        return (counts + 20.0).log()

    def gloss_handshapes(self) -> Tensor:
        """[glosses + 1, labels]: how each gloss's clips are labelled; zeros where none is."""
        clips = self.labelled_signs.clips
        clips = clips[self.glosses[clips].cpu().numpy() != NO_LABEL]
        counts = torch.zeros(len(self.gloss_names) + 1, len(self.data.labels), device=self.labels.device)
        counts.index_put_((self.glosses[clips], self.labels[clips]), counts.new_ones(()), accumulate=True)
        return counts / counts.sum(1, keepdim=True).clamp(min=1)

    def draw(self, random: np.random.Generator) -> Batch:
        data, settings, label_count = self.data, self.settings, len(self.data.labels)
        signs = self.signs.draw(settings.signs, random)
        windows = self.labelled_signs.draw(settings.windows, random)
        real = self.real_holds.draw(settings.real_frames, random)
        synthetic = self.synthetic_holds.draw(settings.synthetic_frames, random)

        singles = torch.cat(
            [
                augment_singles(data.stills(real), any_view=0.15),
                augment_singles(like_tracked(data.stills(synthetic)), any_view=0.05),
            ]
        )
        single_targets = one_hot(self.labels[np.concatenate([real, synthetic])], label_count)
        single_priors = torch.zeros_like(single_targets)
        single_priors[: len(real)] = NEVER_HELD_PRIOR * ~self.seen_held
        held = random.permutation(len(singles))[: settings.held_excerpts]

        sign_excerpts = data.draw(signs, "varied", random)
        parts = [
            augment_signs(sign_excerpts, settings.augmentation, without_other=0.08),
            augment_signs(data.draw(windows, "window", random), settings.augmentation, without_other=0.15),
            hold(singles[held], bystanders=sign_excerpts),
        ]
        moving = np.concatenate([signs, windows])
        targets = one_hot(self.labels[moving], label_count)
        not_a_sign = self.glosses.new_full((len(held),), len(self.gloss_names))
        return Batch(
            excerpts=concatenate(parts),
            targets=torch.cat([targets, single_targets[held]]),
            priors=torch.cat([torch.zeros_like(targets), single_priors[held]]),
            glosses=one_hot(torch.cat([self.glosses[moving], not_a_sign]), len(self.gloss_names) + 1),
            mixture=mixture_of(len(moving) + len(held), settings.signs, settings.mixup, random),
            singles=singles,
            single_targets=single_targets,
            single_priors=single_priors,
        )
