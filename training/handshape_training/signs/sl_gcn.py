"""SL-GCN (Jiang et al., 2021), the Sem-Lex paper's encoder, at a quarter of its width."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from ..precision import fast_products
from ..skeleton import Edge
from .corpus import LEFT_ELBOW, LEFT_EYE, LEFT_SHOULDER, NOSE, RIGHT_ELBOW, RIGHT_EYE, RIGHT_SHOULDER, Signs
from .space import place

# Its 27 nodes: seven of the body, and each hand's wrist, thumb tip, and fingers' bases and tips.
BODY_NODES = 7
HAND_JOINTS = [0, 4, 5, 8, 9, 12, 13, 16, 17, 20]
NODES = BODY_NODES + 2 * len(HAND_JOINTS)

# Each edge runs outwards from the nose.
HAND_EDGES: list[Edge] = [(0, 1), (0, 2), (2, 3), (0, 4), (4, 5), (0, 6), (6, 7), (0, 8), (8, 9)]
DOMINANT, OTHER = BODY_NODES, BODY_NODES + len(HAND_JOINTS)
EDGES: list[Edge] = [
    *((NOSE, point) for point in (LEFT_EYE, RIGHT_EYE, LEFT_SHOULDER, RIGHT_SHOULDER)),
    (LEFT_SHOULDER, LEFT_ELBOW),
    (RIGHT_SHOULDER, RIGHT_ELBOW),
    (RIGHT_ELBOW, DOMINANT),
    (LEFT_ELBOW, OTHER),
    *((wrist + start, wrist + end) for wrist in (DOMINANT, OTHER) for start, end in HAND_EDGES),
]

# Each block's width, and its stride in time.
BLOCKS = [(16, 1), (16, 1), (16, 1), (16, 1), (32, 2), (32, 1), (32, 1), (64, 2), (64, 1), (64, 1)]
GROUPS = 4
TIME_TAPS = 3


def partitions() -> Tensor:
    """[3, nodes, nodes]: each node itself, its parent, and the mean of its children."""
    parent = torch.zeros(NODES, NODES)
    for start, end in EDGES:
        parent[end, start] = 1
    return torch.stack([torch.eye(NODES), parent, parent.T / parent.T.sum(1, keepdim=True).clamp(min=1)])


class Norm(nn.BatchNorm1d):
    """Batch norm for tensors whose channels come last."""

    def forward(self, values: Tensor) -> Tensor:
        return super().forward(values.flatten(0, -2)).view_as(values)


class DecoupledGraphConvolution(nn.Module):
    """Each group of channels learns an adjacency of its own."""

    def __init__(self, inputs: int, width: int) -> None:
        super().__init__()
        self.project = nn.Linear(inputs, 3 * width, bias=False)
        self.adjacency = nn.Parameter(partitions().permute(1, 2, 0).flatten(1).repeat(GROUPS, 1, 1))
        self.norm = Norm(width)

    def forward(self, nodes: Tensor) -> Tensor:  # [V, B, T, C]
        projected = self.project(nodes).unflatten(3, (3, GROUPS, -1)).permute(4, 0, 3, 1, 2, 5)
        gathered = self.adjacency @ projected.reshape(GROUPS, 3 * NODES, -1)
        gathered = gathered.view(GROUPS, *nodes.shape[:3], -1).permute(1, 2, 3, 0, 4)
        return self.norm(gathered.flatten(3))


def with_neighbours(values: Tensor, stride: int) -> Tensor:
    """[..., T, C] to [..., T / stride, TIME_TAPS * C], which makes a linear layer a convolution in time."""
    frames = values.shape[-2]
    padded = functional.pad(values, (0, 0, TIME_TAPS // 2, TIME_TAPS // 2))
    return torch.cat([padded[..., tap : tap + frames : stride, :] for tap in range(TIME_TAPS)], -1)


class Attention(nn.Module):
    """Strengthens the nodes, and then the frames, that matter."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.spatial = nn.Linear(width, 1)
        self.temporal = nn.Linear(TIME_TAPS * width, 1)

    def forward(self, nodes: Tensor) -> Tensor:  # [V, B, T, C]
        nodes = nodes * (1 + self.spatial(nodes.mean(2, keepdim=True)).sigmoid())
        return nodes * (1 + self.temporal(with_neighbours(nodes.mean(0), 1)).sigmoid())


class Block(nn.Module):
    def __init__(self, inputs: int, width: int, stride: int) -> None:
        super().__init__()
        self.stride = stride
        self.graph = DecoupledGraphConvolution(inputs, width)
        self.attention = Attention(width)
        self.temporal = nn.Sequential(nn.Linear(TIME_TAPS * width, width, bias=False), Norm(width))
        self.shortcut = nn.Identity() if inputs == width else nn.Linear(inputs, width)

    def forward(self, nodes: Tensor) -> Tensor:  # [V, B, T, C]
        shortcut = self.shortcut(nodes)
        attended = self.attention(functional.relu(self.graph(nodes) + shortcut))
        return functional.relu(
            self.temporal(with_neighbours(attended, self.stride)) + shortcut[:, :, :: self.stride]
        )


class SlGcn(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.embedding_width = BLOCKS[-1][0]
        self.input_norm = Norm(NODES * 4)
        inputs = [4, *(width for width, _ in BLOCKS)]
        self.blocks = nn.Sequential(
            *(Block(size, *block) for size, block in zip(inputs, BLOCKS, strict=False))
        )
        self.output_norm = Norm(self.embedding_width)
        self.bones = nn.Buffer(torch.eye(NODES) - partitions()[1], persistent=False)

    def forward(self, signs: Signs, mixture: Tensor | None = None) -> Tensor:
        """The paper blends no signs, so `mixture` is not read. Joints and bones share one network."""
        placed = place(Signs(*(part[:, 1::2] for part in signs)))
        joints = torch.cat(
            [placed.body[:, :, :BODY_NODES], placed.hands[:, :, :, HAND_JOINTS].flatten(2, 3)], 2
        )
        nodes = torch.cat([joints, self.bones @ joints], 3)  # [B, T, V, 4]
        nodes = self.input_norm(nodes.flatten(2)).view_as(nodes).permute(2, 0, 1, 3)
        with fast_products(self.training):
            nodes = self.blocks(nodes)
        return self.output_norm(nodes.float().mean((0, 2)))
