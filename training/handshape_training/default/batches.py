"""Draws each step's mix of whole signs, live windows and held shapes."""

from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from ..data import NO_LABEL, Excerpts, Indices, Prepared, concatenate, encode
from .augment import augment_signs, augment_singles, hold
from .settings import Settings

SYNTHETIC_SOURCES = ["posed", "rendered"]


class Batch(NamedTuple):
    excerpts: Excerpts  # whole signs, then windows, then holds
    labels: Tensor
    glosses: Tensor
    singles: Tensor
    single_labels: Tensor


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
        synthetic = np.isin(data.source, SYNTHETIC_SOURCES)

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

    def gloss_handshapes(self) -> Tensor:
        """[glosses + 1, labels]: how each gloss's clips are labelled; zeros where none is."""
        clips = self.labelled_signs.clips
        clips = clips[self.glosses[clips].cpu().numpy() != NO_LABEL]
        counts = torch.zeros(len(self.gloss_names) + 1, len(self.data.labels), device=self.labels.device)
        counts.index_put_((self.glosses[clips], self.labels[clips]), counts.new_ones(()), accumulate=True)
        return counts / counts.sum(1, keepdim=True).clamp(min=1)

    def draw(self, random: np.random.Generator) -> Batch:
        data, settings = self.data, self.settings
        signs = self.signs.draw(settings.signs, random)
        windows = self.labelled_signs.draw(settings.windows, random)
        real = self.real_holds.draw(settings.real_frames, random)
        synthetic = self.synthetic_holds.draw(settings.synthetic_frames, random)

        sign_excerpts = data.draw(signs, "varied", random)
        singles = torch.cat(
            [augment_singles(data.stills(real), 0.2), augment_singles(data.stills(synthetic), 0.05)]
        )
        single_labels = self.labels[np.concatenate([real, synthetic])]
        held = random.permutation(len(singles))[: settings.held_excerpts]

        parts = [
            augment_signs(sign_excerpts, settings.augmentation, without_other=0.08),
            augment_signs(data.draw(windows, "window", random), settings.augmentation, without_other=0.15),
            hold(singles[held], bystanders=sign_excerpts),
        ]
        moving = np.concatenate([signs, windows])
        not_a_sign = torch.full_like(single_labels[held], len(self.gloss_names))
        return Batch(
            excerpts=concatenate(parts),
            labels=torch.cat([self.labels[moving], single_labels[held]]),
            glosses=torch.cat([self.glosses[moving], not_a_sign]),
            singles=singles,
            single_labels=single_labels,
        )
