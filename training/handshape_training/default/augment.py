"""Turns one recorded hand into the many that other people, cameras and tracker runs would give."""

import math

import torch
from torch import Tensor

from ..data import Excerpts
from ..skeleton import BONES, JOINTS, differences

TO_BONES = differences(BONES).T  # [20, 21]
FROM_BONES = torch.cat([torch.zeros(1, JOINTS - 1), TO_BONES[:, 1:].inverse()])  # [21, 20], from the wrist


def chance(probability: float, like: Tensor) -> Tensor:
    """One draw for each example, shaped to broadcast against `like`."""
    return torch.rand(len(like), *[1] * (like.dim() - 1), device=like.device) < probability


def rotations(vectors: Tensor) -> Tensor:
    """[B, 3] axes, whose lengths are angles in radians, to [B, 3, 3] (Rodrigues' formula)."""
    angle = vectors.norm(dim=1)[:, None, None] + 1e-8
    identity = torch.eye(3, device=vectors.device)
    cross = torch.linalg.cross(vectors[:, None], identity[None]) / angle
    return identity + angle.sin() * cross + (1 - angle.cos()) * cross @ cross


def reshape_hands(hands: Tensor, degrees: Tensor, strength: float) -> Tensor:
    """
    Gives each example other proportions, another viewpoint and another lens.
    `hands` is [B, F, 21, 3] and `degrees` [B, 1]. Absent hands stay zero.
    """
    count, device = len(hands), hands.device

    def noise(*shape: int) -> Tensor:
        return torch.randn(*shape, device=device)

    fingers = (0.05 * noise(count, 5, 1) + 0.04 * noise(count, 5, 4)).flatten(1)
    is_phalanx = torch.arange(JOINTS - 1, device=device) % 4 > 0
    lengths = 1 + strength * (fingers + 0.05 * noise(count, 1) * is_phalanx)  # [B, 20]
    resize = FROM_BONES.to(device) @ (lengths[..., None] * TO_BONES.to(device))  # [B, 21, 21]

    # Depth is the tracker's weakest guess, and a clip's aspect is sometimes an estimate.
    stretch = (strength * noise(count, 1, 3) * hands.new_tensor([0.08, 0.08, 0.18])).exp()
    view = (rotations(noise(count, 3) * degrees * math.pi / 180) * stretch)[:, None]
    return (resize[:, None] @ hands + hands[:, :, :1]) @ view


def jitter(hands: Tensor, most: float) -> Tensor:
    """Tracker noise of up to `most` palm lengths, drawn for each example. `hands` is [B, F, 21, 3]."""
    palm = (hands[:, :, 9:10] - hands[:, :, :1]).norm(dim=3, keepdim=True)
    amount = most * torch.rand(len(hands), 1, 1, 1, device=hands.device)
    return hands + palm * amount * torch.randn_like(hands)


def augment_signs(batch: Excerpts, strength: float, without_other: float) -> Excerpts:
    length = batch.frames.shape[1]
    other = batch.other * ~chance(without_other, batch.other)
    hands = torch.cat([batch.frames, other, batch.still[:, None]], 1)
    degrees = hands.new_full((len(hands), 1), 11 * strength)
    hands = jitter(reshape_hands(hands, degrees, strength), 0.04 * strength)
    return Excerpts(hands[:, :length], hands[:, length:-1], hands[:, -1])


def like_tracked(hands: Tensor) -> Tensor:
    """
    Gives synthetic hands, [B, 21, 3], two habits that the tracker has on real ones: it flattens the fingers
    in depth, to about half, and it puts the thumb's root nearer the wrist.
    """
    count, device = len(hands), hands.device
    depth = (0.45 + 0.6 * torch.rand(count, 1, 1, device=device)) * (
        0.15 * torch.randn(count, 5, 1, device=device)
    ).exp()
    bones = (TO_BONES.to(device) @ hands).unflatten(1, (5, 4))  # [B, finger, bone, 3]
    bones[:, :, 1:, 2] *= depth
    bones[:, 0, 0, 2] *= depth[:, 0, 0]
    flattened = FROM_BONES.to(device) @ bones.flatten(1, 2)
    flattened[:, 1] *= 0.6 + 0.4 * torch.rand(count, 1, device=device)
    return flattened + hands[:, :1]


def augment_singles(hands: Tensor, any_view: float) -> Tensor:
    """`hands` is [B, 21, 3]; a share `any_view` of them is turned to face anywhere."""
    degrees = torch.where(chance(any_view, hands[:, 0]), 70.0, 13.0)
    hands = jitter(reshape_hands(hands[:, None], degrees, 1.0), 0.04)[:, 0]
    # A hand put on the wrong side arrives as its mirror image.
    return torch.where(chance(0.03, hands), hands * hands.new_tensor([-1, 1, 1]), hands)


def hold(hands: Tensor, bystanders: Excerpts) -> Excerpts:
    """
    Shows single frames as Live would: repeated, or trembling and drifting, and sometimes beside
    another hand, taken from `bystanders`, that has nothing to do with the shape.
    """
    length = bystanders.frames.shape[1]
    frames = hands[:, None].expand(-1, length, -1, -1)
    palm = (hands[:, 9] - hands[:, 0]).norm(dim=1)[:, None, None, None]
    steps = torch.randn(len(hands), length, 1, 3, device=hands.device)
    drift = steps.cumsum(1) * palm * 0.04 * torch.rand_like(palm)
    frames = torch.where(chance(0.35, frames), frames, jitter(frames, 0.05) + drift)

    stranger = bystanders.frames[: len(hands), :1] * hands.new_tensor([-1, 1, 1])
    stranger = stranger - stranger[:, :, :1]
    stranger = stranger * palm / stranger[:, :, 9:10].norm(dim=3, keepdim=True)
    place = palm * (hands.new_tensor([2.5, 1.0, 0]) + 1.2 * steps[:, :1])
    other = jitter((stranger + hands[:, None, :1] + place).expand_as(frames), 0.03)
    return Excerpts(frames, other * chance(0.25, other), frames[:, -2])
