"""The three streams, and the block that reads them over time."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from ..skeleton import BONES, HANDSHAPE_EDGES, JOINTS, Edge, normalised_adjacency
from .features import FRAME_FEATURES, NODE_FEATURES


class Residual(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            nn.LayerNorm(width), nn.Linear(width, width), nn.GELU(), nn.Linear(width, width)
        )

    def forward(self, values: Tensor) -> Tensor:
        return values + self.layers(values)


def geometry_stream(width: int, depth: int) -> nn.Module:
    """[N, FRAME_FEATURES] to [N, width], for any frame of either hand."""
    return nn.Sequential(
        nn.BatchNorm1d(FRAME_FEATURES, eps=1e-3, affine=False),
        nn.Linear(FRAME_FEATURES, width),
        *(Residual(width) for _ in range(depth)),
        nn.LayerNorm(width),
    )


class GraphLayer(nn.Module):
    """A graph convolution whose edges start as `edges` and are then learned, and whose joints differ."""

    def __init__(self, edges: list[Edge], width: int) -> None:
        super().__init__()
        self.adjacency = nn.Parameter(normalised_adjacency(edges, JOINTS) - torch.eye(JOINTS))
        self.identity = nn.Parameter(0.3 * torch.randn(JOINTS, 1, width))
        self.own = nn.Linear(width, width, bias=False)
        self.neighbours = nn.Linear(width, width, bias=False)

    # Joints come first, which makes mixing them one matrix product with no copy.
    def forward(self, nodes: Tensor) -> Tensor:  # [21, N, C]
        gathered = (self.adjacency @ nodes.flatten(1)).view_as(nodes)
        return nodes + functional.relu(self.own(nodes) + self.neighbours(gathered) + self.identity)


class JointReadout(nn.Module):
    """Reads each joint with its own weights: a mean over joints would forget which finger did what."""

    def __init__(self, channels: int, width: int) -> None:
        super().__init__()
        self.layers = nn.Sequential(nn.Linear(JOINTS * channels, width), nn.LayerNorm(width))

    def forward(self, nodes: Tensor) -> Tensor:  # [21, N, C] to [N, width]
        return self.layers(nodes.transpose(0, 1).flatten(1))


class StaticGraph(nn.Module):
    """The paper's handshape graph, on the still frame."""

    def __init__(self, channels: int, width: int) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            nn.Linear(NODE_FEATURES, channels),
            *(GraphLayer(HANDSHAPE_EDGES, channels) for _ in range(3)),
            JointReadout(channels, width),
        )

    def forward(self, nodes: Tensor) -> Tensor:  # [N, 9, 21]
        return self.layers(2 * nodes.permute(2, 0, 1))


class TemporalGraph(nn.Module):
    """The paper's sign graph: each joint is joined to itself in the next frame, and to its neighbours."""

    def __init__(self, channels: int, width: int) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            nn.Linear(2 * NODE_FEATURES, channels), GraphLayer(BONES, channels), JointReadout(channels, width)
        )

    def forward(self, nodes: Tensor) -> Tensor:  # [B, T, 9, 21] to [B, T / 2, width]
        before, after = nodes[:, 0::2], nodes[:, 1::2]
        along_time = torch.cat([before + after, 4 * (after - before)], 2)
        return self.layers(along_time.flatten(0, 1).permute(2, 0, 1)).unflatten(0, (-1, before.shape[1]))


class TimeBlock(nn.Module):
    """Self-attention over the frames, then a residual block on each."""

    def __init__(self, width: int, heads: int = 4) -> None:
        super().__init__()
        self.heads = heads
        self.project = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, 3 * width // 2))
        self.merge = nn.Linear(width // 2, width)
        self.residual = Residual(width)

    def forward(self, steps: Tensor) -> Tensor:  # [B, T, C]
        query, key, value = self.project(steps).unflatten(2, (3, self.heads, -1)).permute(2, 0, 3, 1, 4)
        attention = (query @ key.transpose(2, 3) / query.shape[3] ** 0.5).softmax(3)
        return self.residual(steps + self.merge((attention @ value).transpose(1, 2).flatten(2)))
