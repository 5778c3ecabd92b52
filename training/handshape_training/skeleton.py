"""The hand as a graph, in MediaPipe's joint numbers."""

from itertools import pairwise

import torch
from torch import Tensor

JOINTS = 21
WRIST = 0
FINGERS = [list(range(base, base + 4)) for base in range(1, JOINTS, 4)]  # thumb to little, base to tip
BASES = [finger[0] for finger in FINGERS]

Edge = tuple[int, int]

SEQUENTIAL: list[Edge] = [edge for finger in FINGERS for edge in pairwise(finger)]
PALM: list[Edge] = [(WRIST, base) for base in BASES]
CROSS_FINGER: list[Edge] = [
    edge for left, right in pairwise(FINGERS) for edge in zip(left, right, strict=True)
]
DIAGONAL: list[Edge] = [(BASES[0], base) for base in BASES[1:]]

# Bone k ends at joint k + 1.
BONES: list[Edge] = sorted(PALM + SEQUENTIAL, key=lambda edge: edge[1])
HANDSHAPE_EDGES: list[Edge] = SEQUENTIAL + CROSS_FINGER + PALM + DIAGONAL


def adjacency(edges: list[Edge], nodes: int) -> Tensor:
    matrix = torch.zeros(nodes, nodes)
    for a, b in edges:
        matrix[a, b] = matrix[b, a] = 1
    return matrix


def normalised_adjacency(edges: list[Edge], nodes: int) -> Tensor:
    """D^-1/2 (A + I) D^-1/2."""
    looped = adjacency(edges, nodes) + torch.eye(nodes)
    scale = looped.sum(1).rsqrt()
    return scale[:, None] * looped * scale


def differences(edges: list[Edge]) -> Tensor:
    """[21, edges]: multiplying joints by it gives each edge's vector."""
    matrix = torch.zeros(JOINTS, len(edges))
    for column, (start, end) in enumerate(edges):
        matrix[start, column], matrix[end, column] = -1, 1
    return matrix
