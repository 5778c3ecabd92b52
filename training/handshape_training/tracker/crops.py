"""Cuts hands out of photos as MediaPipe does before its landmark network."""

import math
from pathlib import Path

import numpy as np
import torch
from PIL import Image
from torch import Tensor
from torch.nn import functional

from .tflite import Graph

SIZE = 224

# MediaPipe frames these joints, doubles the box, and moves it a tenth of its height towards the fingers.
FRAMED_JOINTS = [0, 1, 2, 3, 5, 6, 9, 10, 13, 14, 17, 18]
GROWTH, SHIFT = 2.0, 0.1
REFINEMENTS = 3


def cut(photo: Tensor, region: Tensor) -> Tensor:
    """`region` is [2, 3]: it takes the crop, from -1 to 1, to the photo, from -1 to 1."""
    grid = functional.affine_grid(region[None], [1, 3, SIZE, SIZE], align_corners=False)
    return functional.grid_sample(photo, grid, padding_mode="border", align_corners=False).permute(0, 2, 3, 1)


def turn(angle: float) -> Tensor:
    return torch.tensor([[math.cos(angle), -math.sin(angle)], [math.sin(angle), math.cos(angle)]])


def region_around(joints: Tensor) -> Tensor:
    x, y = (joints[9] - joints[0]).tolist()
    axes = turn(math.atan2(x, -y))
    upright = joints[FRAMED_JOINTS] @ axes
    low, high = upright.amin(0), upright.amax(0)
    centre = (low + high) / 2 - torch.tensor([0, SHIFT]) * (high - low)
    return torch.cat([axes * GROWTH * (high - low).max() / 2, (axes @ centre)[:, None]], 1)


def hand_crops(graph: Graph, folder: Path) -> Tensor:
    """
    [N, 224, 224, 3]: each hand that the network finds by following it from the whole photo, once as it is and
    once mirrored, framed less well and in other light.
    """
    torch.manual_seed(0)
    crops = []
    for path in sorted(folder.rglob("*.jpg")):
        photo = torch.from_numpy(np.array(Image.open(path).convert("RGB"))).permute(2, 0, 1)[None] / 255
        photo = functional.interpolate(photo, [max(photo.shape[2:])] * 2, mode="bilinear")
        region = 1.2 * torch.eye(2, 3)
        for _ in range(REFINEMENTS):
            tensors = graph.run(cut(photo, region))
            landmarks, presence = (tensors[index] for index in graph.main.outputs[:2])
            region = region_around(
                (landmarks.view(21, 3)[:, :2] * 2 / SIZE - 1) @ region[:, :2].T + region[:, 2]
            )
        if presence > 0.5:
            askew = torch.diag(torch.tensor([-1.0, 1, 1])) + 0.08 * torch.randn(3, 3) * torch.tensor(
                [[1], [1], [0]]
            )
            light = (0.3 * torch.randn(1) + 0.08 * torch.randn(3)).exp()
            crops += [cut(photo, region), (light * cut(photo, region @ askew)).clamp(max=1)]
    if not crops:
        raise SystemExit(f"No JPEG in {folder} shows a hand.")
    return torch.cat(crops)
