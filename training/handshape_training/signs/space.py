"""Signing space: where the hands are, measured on the signer's own body. It leaves with the ONNX graph."""

from typing import NamedTuple

import torch
from torch import Tensor

from ..skeleton import BASES, WRIST
from .corpus import LEFT_SHOULDER, RIGHT_SHOULDER, Signs

EPSILON = 1e-6
KNUCKLE = BASES[2]

# Without a body, the hands' mean place stands in for the shoulders, and this many palms for their width.
PALMS_PER_SHOULDERS = 3.3


class Placed(NamedTuple):
    """In shoulder widths from the middle of the shoulders. Absent parts are zeros."""

    hands: Tensor  # [B, T, 2, 21, 2], the dominant hand first
    present: Tensor  # [B, T, 2]
    body: Tensor  # [B, T, 9, 2]
    has_body: Tensor  # [B, 1]
    width: Tensor  # [B, 1]: of the shoulders, in the input's units


def is_present(points: Tensor) -> Tensor:
    """[..., points, axes] to [...]: 1 where any number is not zero."""
    return (points.abs().amax((-2, -1)) > 0).to(points.dtype)


def length(vectors: Tensor) -> Tensor:
    return (vectors.square().sum(-1) + EPSILON**2).sqrt()


def place(signs: Signs) -> Placed:
    hands = torch.stack([signs.hand, signs.other], 2)
    present = is_present(hands)
    has_body = is_present(signs.body[:, :1])
    seen = present.sum((1, 2))[:, None] + EPSILON

    left, right = signs.body[:, :, LEFT_SHOULDER], signs.body[:, :, RIGHT_SHOULDER]
    palm = length(hands[:, :, :, KNUCKLE] - hands[:, :, :, WRIST]).sum((1, 2))[:, None] / seen
    width = (
        torch.lerp(PALMS_PER_SHOULDERS * palm, length(left - right).mean(1, keepdim=True), has_body) + EPSILON
    )
    middle = torch.lerp(hands[:, :, :, KNUCKLE, :2].sum((1, 2)) / seen, (left + right).mean(1) / 2, has_body)

    middle, scale = middle[:, None, None], 1 / width[..., None, None]
    placed = (hands[..., :2] - middle[:, None]) * (scale * present[..., None])[..., None]
    body = (signs.body - middle) * scale * has_body[..., None, None]
    return Placed(placed, present, body, has_body, width)
