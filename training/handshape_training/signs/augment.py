"""Turns one recorded sign into the many that other signers, cameras and tracker runs would give."""

import math

import torch
from torch import Tensor

from ..default.augment import chance, jitter, reshape_hands
from .corpus import BODY_POINTS, LEFT_ELBOW, LEFT_SHOULDER, Signs
from .space import EPSILON, KNUCKLE, is_present, place


def noise(like: Tensor, *shape: int) -> Tensor:
    return torch.randn(len(like), *shape, device=like.device)


def retime(signs: Signs, times: Tensor) -> Signs:
    """Reads each sign at `times`, [B, T] from 0 to 1. Beside an absent hand it takes the nearer frame."""
    frames = signs.hand.shape[1]
    offsets = times[..., None] * (frames - 1) - torch.arange(frames, device=times.device)  # [B, T, T]
    blend = (1 - offsets.abs()).clamp(min=0)

    def read(part: Tensor) -> Tensor:
        weights = blend * is_present(part)[:, None]
        total = weights.sum(2, keepdim=True)
        return (weights * (total >= 0.5) / (total + EPSILON) @ part.flatten(2)).view_as(part)

    return Signs(*map(read, signs))


def warp_time(signs: Signs, strength: float) -> Signs:
    """Cuts a little from each end, and hurries some stretches at the cost of others."""
    count, frames = signs.hand.shape[:2]
    paces = (0.35 * strength * noise(signs.hand, 1, 5)).exp()
    times = torch.nn.functional.interpolate(paces, frames, mode="linear")[:, 0].cumsum(1)
    times = (times - times[:, :1]) / (times[:, -1:] - times[:, :1])
    start, end = 0.22 * strength * torch.rand(2, count, 1, device=times.device) ** 1.5
    return retime(signs, start + (1 - start - end) * times)


def lose_hands(present: Tensor, depth: Tensor) -> Tensor:
    """`present` and `depth` are [B, T, 2]. The tracker loses hands, and cameras cut resting ones off."""
    frames = present.shape[1]
    middle = frames * torch.rand_like(present[:, :1])
    reach = 0.15 * frames * torch.rand_like(middle) * (torch.rand_like(middle) < 0.35)
    in_gap = (torch.arange(frames, device=present.device)[:, None] - middle).abs() < reach
    is_cut_off = depth > 0.7 + 1.2 * torch.rand_like(depth[:, :1, :1])
    kept = present * ~in_gap * ~is_cut_off
    return torch.where(
        kept.sum((1, 2), keepdim=True) > 0.6 * present.sum((1, 2), keepdim=True), kept, present
    )


def augment(signs: Signs, strength: float) -> Signs:
    hands, present, body, has_body, width = place(signs := warp_time(signs, strength))
    count, frames = present.shape[:2]

    # Each hand keeps its place while it is reshaped and turned.
    shapes = torch.cat([signs.hand, signs.other]) / width.repeat(2, 1)[..., None, None]
    shapes = shapes - shapes[:, :, KNUCKLE, None]
    shapes = reshape_hands(shapes, shapes.new_full((2 * count, 1), 10 * strength), strength)
    shapes = jitter(shapes - shapes[:, :, KNUCKLE, None], 0.04 * strength)
    shapes = torch.stack(shapes.chunk(2), 2) * (0.08 * strength * noise(body, 1, 1, 1, 1)).exp()

    # Signers differ in how large they sign, and where.
    paths = hands[:, :, :, KNUCKLE]  # [B, T, 2, 2]
    centre = paths.sum(1, keepdim=True) / present.sum(1, keepdim=True).clamp(min=1)[..., None]
    drift = torch.nn.functional.interpolate(noise(body, 4, 4), frames, mode="linear")
    moved = (
        (paths - centre) * 0.13 * noise(body, 1, 1, 2)
        + 0.045 * noise(body, 1, 1, 2)
        + 0.02 * noise(body, 1, 2, 2)
        + 0.02 * drift.transpose(1, 2).unflatten(2, (2, 2))
    )
    paths = paths + strength * moved

    # The training data's nose and eyes come from a face mesh, and the app's from the pose model.
    spread = body.new_tensor([0.025] * LEFT_SHOULDER + [0.04] * 2 + [0.07] * (BODY_POINTS - LEFT_ELBOW))
    body = body + strength * spread[:, None] * noise(body, 1, BODY_POINTS, 2)

    # The camera is tilted, and a clip's aspect is sometimes an estimate.
    angle = 4 * strength * math.pi / 180 * noise(body)
    turn = torch.stack([angle.cos(), angle.sin(), -angle.sin(), angle.cos()], 1).view(-1, 1, 2, 2)
    lens = turn * (0.08 * strength * noise(body, 1, 1, 2)).exp()
    shapes[..., :2] += (paths @ lens)[:, :, :, None]

    shapes = shapes * lose_hands(present, paths[..., 1])[..., None, None]
    return Signs(
        shapes[:, :, 0], shapes[:, :, 1], body @ lens * has_body[..., None, None] * ~chance(0.05, body)
    )
