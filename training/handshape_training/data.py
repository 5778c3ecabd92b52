"""Reads the arrays that `handshape prepare` writes. Which frames to show was decided there."""

import hashlib
import json
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from .skeleton import JOINTS

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")

NO_LABEL = -1
SYNTHETIC_SOURCES = ["posed", "rendered"]

Indices = NDArray[np.int64]


class Excerpts(NamedTuple):
    """A batch of network inputs, under the names that the ONNX graph gives them."""

    frames: Tensor  # [B, T, 21, 3]
    other: Tensor  # [B, T, 21, 3], zeros where the non-dominant hand is absent
    still: Tensor  # [B, 21, 3]


def concatenate(batches: list[Excerpts]) -> Excerpts:
    return Excerpts(*(torch.cat(parts) for parts in zip(*batches, strict=True)))


class Prepared:
    """One prepared folder. The landmarks stay on disk, so memory does not limit the number of clips."""

    def __init__(self, folder: Path) -> None:
        layout = json.loads((folder / "layout.json").read_text())
        self.frame_count: int = layout["frames"]
        self.labels: list[str] = layout["labels"]
        self.paper_labels: list[str] = layout["paperLabels"]

        clips = [json.loads(line) for line in (folder / "clips.jsonl").read_text().splitlines()]
        self.handshape, self.gloss, self.source, self.signer, self.basis = (
            np.array([clip[column] or "" for clip in clips])
            for column in ("handshape", "gloss", "source", "signer", "label_basis")
        )
        with (folder / "samples.f32").open("rb") as samples:
            digest = hashlib.file_digest(samples, "sha256")
        digest.update(self.handshape.tobytes() + self.gloss.tobytes())
        self.fingerprint = digest.hexdigest()
        self.is_synthetic = np.isin(self.source, SYNTHETIC_SOURCES)
        self.is_hold = np.array([clip["frames"] == 1 for clip in clips])

        self._samples = np.memmap(folder / "samples.f32", np.float32, "r").reshape(-1, 2, JOINTS, 3)
        self._excerpts = np.memmap(folder / "excerpts.i32", np.int32, "r").reshape(-1, 3 + self.frame_count)
        # Excerpts are sorted by clip and then by kind, so each pair owns one run of rows.
        self._kinds: list[str] = layout["kinds"]
        keys = self._excerpts[:, 0].astype(np.int64) * len(self._kinds) + self._excerpts[:, 1]
        self._starts = np.searchsorted(keys, np.arange(len(clips) * len(self._kinds) + 1))

    def rows(self, clips: Indices, kind: str) -> tuple[Indices, Indices]:
        """Each clip's first excerpt of this kind, and the row after its last."""
        key = clips * len(self._kinds) + self._kinds.index(kind)
        return self._starts[key], self._starts[key + 1]

    def read(self, rows: Indices) -> Excerpts:
        hands = torch.from_numpy(np.asarray(self._samples[self._excerpts[rows, 2:]])).to(DEVICE)
        return Excerpts(frames=hands[:, 1:, 0], other=hands[:, 1:, 1], still=hands[:, 0, 0])

    def whole(self, clips: Indices) -> Excerpts:
        return self.read(self.rows(clips, "whole")[0])

    def stills(self, clips: Indices) -> Tensor:
        samples = self._excerpts[self.rows(clips, "whole")[0], 2]
        return torch.from_numpy(np.asarray(self._samples[samples, 0])).to(DEVICE)

    def draw(self, clips: Indices, kind: str, random: np.random.Generator) -> Excerpts:
        return self.read(random.integers(*self.rows(clips, kind)))


def encode(values: NDArray[np.str_], names: list[str]) -> Tensor:
    """Each value's place in `names`, or NO_LABEL."""
    places = {name: place for place, name in enumerate(names)}
    return torch.tensor([places.get(value, NO_LABEL) for value in values], dtype=torch.long, device=DEVICE)


def in_batches(clips: Indices, size: int) -> list[Indices]:
    """Nearly equal batches, so that batch norm never meets a batch of one."""
    return np.array_split(clips, max(1, round(len(clips) / size)))
