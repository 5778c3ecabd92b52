"""Geometry that does not depend on where the hand is or how large. These layers leave with the ONNX graph."""

from itertools import combinations
from typing import NamedTuple

import torch
from torch import Tensor, nn

from ..skeleton import BASES, BONES, JOINTS, WRIST, differences

EPSILON = 1e-6
PAIRS = list(combinations(range(JOINTS), 2))
PALM_EDGES = [(WRIST, base) for base in BASES[1:]] + [(BASES[1], BASES[4])]

NODE_FEATURES = 9
FRAME_FEATURES = JOINTS * NODE_FEATURES + len(PAIRS) + 9
MOTION_FEATURES = 17


class Geometry(NamedTuple):
    nodes: Tensor  # [N, 9, 21]: place and bone direction in the palm's frame, place in the camera's
    flat: Tensor  # [N, FRAME_FEATURES]: the same, every joint distance, and the palm's axes
    size: Tensor  # [N]: of the palm, in the input's units; 0 for an absent hand


def unit(vectors: Tensor, dim: int) -> Tensor:
    return vectors / (vectors.square().sum(dim, keepdim=True) + EPSILON).sqrt()


class HandGeometry(nn.Module):
    from_wrist: Tensor
    palm_edges: Tensor
    palm_axes: Tensor
    bones: Tensor
    pairs: Tensor

    def __init__(self) -> None:
        super().__init__()
        from_wrist = torch.eye(JOINTS)
        from_wrist[WRIST] -= 1
        palm_edges = differences(PALM_EDGES)
        self.from_wrist = nn.Buffer(from_wrist, persistent=False)
        self.palm_edges = nn.Buffer(palm_edges, persistent=False)
        along_and_across = torch.stack([palm_edges[:, :4].mean(1), palm_edges[:, 4]], 1)
        self.palm_axes = nn.Buffer(along_and_across, persistent=False)
        # The wrist ends no bone; it takes the middle finger's, so that every joint has a direction.
        self.bones = nn.Buffer(differences([(WRIST, BASES[2]), *BONES]), persistent=False)
        self.pairs = nn.Buffer(differences(PAIRS), persistent=False)

    def forward(self, hands: Tensor) -> Geometry:  # [N, 21, 3]
        centred = hands.transpose(1, 2) @ self.from_wrist  # [N, 3, 21]
        size = (centred @ self.palm_edges).square().sum(1).sqrt().mean(1)
        camera = centred / (size[:, None, None] + EPSILON)

        along, across = (camera @ self.palm_axes).unbind(2)
        along = unit(along, 1)
        normal = unit(torch.linalg.cross(across, along), 1)
        axes = torch.stack([torch.linalg.cross(along, normal), along, normal], 1)  # [N, 3, 3]
        palm = axes @ camera

        nodes = torch.cat([palm, unit(palm @ self.bones, 1), camera], 1)
        x, y, z = (camera @ self.pairs).square().unbind(1)
        return Geometry(nodes, torch.cat([nodes.flatten(1), (x + y + z).sqrt(), axes.flatten(1)], 1), size)


def motion_features(frames: Tensor, other: Tensor, size: Tensor) -> Tensor:
    """[B, T, 17]: the path of the hand and of the other hand, in palm sizes. `size` is [B, T]."""
    usual = size.mean(1)[:, None, None] + EPSILON
    knuckle = BASES[2]
    present = (other.abs().amax((2, 3)) > 0).to(frames.dtype)[..., None]
    # The tracker measures depth from the wrist, so only x and y tell where a hand is.
    own, others = frames[:, :, :, :2] / usual[..., None], other[:, :, :, :2] / usual[..., None]
    path = own[:, :, knuckle] - own[:, :, knuckle].mean(1, keepdim=True)
    step = path - torch.cat([path[:, :1], path[:, :-1]], 1)
    # Where the other hand's knuckle and index tip are, seen from this hand's wrist, knuckle and index tip.
    gaps = others[:, :, [knuckle, knuckle, knuckle, 8]] - own[:, :, [WRIST, knuckle, 8, 8]]
    nearness = 3 * (size[..., None] / usual - 1)
    speed = (step.square().sum(2, keepdim=True) + EPSILON).sqrt()
    signed = torch.cat([path, 3 * step, 3 * speed, nearness, gaps.flatten(2) * present / 2], 2)
    return torch.cat([signed / (1 + signed.abs() / 3), torch.tanh(4 * path), present], 2)
