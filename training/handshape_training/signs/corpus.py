"""Reads the whole signs that `handshape prepare` writes, with their glosses and features."""

import hashlib
import json
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from ..data import DEVICE, Indices, encode
from ..skeleton import JOINTS

BODY_POINTS = 9
NOSE, LEFT_EYE, RIGHT_EYE, LEFT_SHOULDER, RIGHT_SHOULDER, LEFT_ELBOW, RIGHT_ELBOW, LEFT_WRIST, RIGHT_WRIST = (
    range(BODY_POINTS)
)

Description = dict[str, Any]


class Signs(NamedTuple):
    """A batch of network inputs, under the names that the ONNX graph gives them. Absent parts are zeros."""

    hand: Tensor  # [B, T, 21, 3]
    other: Tensor  # [B, T, 21, 3]
    body: Tensor  # [B, T, 9, 2]


def commonest(values: list[str | None]) -> str | None:
    counts = Counter(value for value in values if value)
    return counts.most_common(1)[0][0] if counts else None


class Vocabulary:
    """What the heads stand for. It goes into the manifest."""

    def __init__(self, clips: list[Description], features: list[str]) -> None:
        by_gloss = defaultdict(list)
        for clip in clips:
            if clip["gloss_key"]:
                by_gloss[clip["gloss_key"]].append(clip)
        self.keys = sorted(by_gloss)
        self.glosses = [self._describe(by_gloss[key]) for key in self.keys]
        values = {
            name: sorted({clip["features"].get(name) or "" for clip in clips} - {""}) for name in features
        }
        self.features = {name: found for name, found in values.items() if found}
        self.sizes = [len(found) for found in self.features.values()]

    @staticmethod
    def _describe(clips: list[Description]) -> Description:
        entry = commonest([clip["entry"] for clip in clips])
        of_entry = [clip for clip in clips if clip["entry"] == entry]
        return {
            # Of `icecream` and `ice cream`, the longer reads better.
            "gloss": max(sorted(clip["gloss"] for clip in clips), key=len),
            "examples": len(clips),
            "entry": entry,
            "code": commonest([clip["asllex_code"] for clip in of_entry]),
            "handshape": commonest([clip["handshape"] for clip in of_entry]),
        }


class Corpus:
    """The signs of one prepared folder. `val` is read with the vocabulary of `train`."""

    def __init__(self, folder: Path, vocabulary: Vocabulary | None = None) -> None:
        layout = json.loads((folder / "layout.json").read_text())
        clips = [json.loads(line) for line in (folder / "clips.jsonl").read_text().splitlines()]
        clips = [clip for clip in clips if clip["frames"] > 1]
        self.vocabulary = vocabulary or Vocabulary(clips, layout["features"])
        if not clips or not self.vocabulary.keys or not self.vocabulary.features:
            raise SystemExit(f"{folder} has no clips of more than one frame with a gloss and a handshape.")
        self.frame_count: int = layout["signFrames"]
        self.takes: int = layout["signTakes"]
        self._values = np.memmap(folder / "signs.f32", np.float32, "r").reshape(len(clips), self.takes, -1)
        self.fingerprint = hashlib.sha256(json.dumps(clips).encode()).hexdigest()

        self.has_body = self._values[:, 0, -1] != 0
        self.gloss_keys = np.array([clip["gloss_key"] for clip in clips])
        self.glosses = encode(self.gloss_keys, self.vocabulary.keys)
        self.features = torch.stack(  # [clips, features]
            [
                encode(np.array([clip["features"].get(name) or "" for clip in clips]), values)
                for name, values in self.vocabulary.features.items()
            ],
            1,
        )

    def __len__(self) -> int:
        return len(self._values)

    def read(self, clips: Indices, takes: Indices | int = 0) -> Signs:
        """Take 0 is the clip as `handshape lookup` reads it."""
        values = torch.from_numpy(np.asarray(self._values[clips, takes])).to(DEVICE)
        frames = self.frame_count
        hand, other, body = values.split([frames * JOINTS * 3] * 2 + [frames * BODY_POINTS * 2], 1)
        return Signs(
            hand.reshape(-1, frames, JOINTS, 3),
            other.reshape(-1, frames, JOINTS, 3),
            body.reshape(-1, frames, BODY_POINTS, 2),
        )
