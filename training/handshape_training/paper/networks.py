"""The networks as the paper describes them. Where it is silent, its released code decides."""

import torch
from torch import Tensor, nn

from ..skeleton import BONES, HANDSHAPE_EDGES, JOINTS, Edge, adjacency

EMBEDDING = 32
STREAM_WIDTH = 64
COORDINATES = JOINTS * 3


def normalise(hands: Tensor) -> Tensor:
    """Centres each frame on the wrist and divides by the largest distance from it. [..., 21, 3]"""
    centred = hands - hands[..., :1, :]
    return centred / (centred.square().sum(-1, keepdim=True).amax(-2, keepdim=True).sqrt() + 1e-8)


class Propagation(nn.Module):
    """
    Multiplies by D^-1/2 (A + I) D^-1/2, where A has `edges` within each frame and joins each joint to
    itself in the next. The two kinds are summed apart, as the whole matrix is almost all zeros.
    """

    spatial: Tensor
    temporal: Tensor
    scale: Tensor

    def __init__(self, edges: list[Edge], frames: int) -> None:
        super().__init__()
        spatial = adjacency(edges, JOINTS) + torch.eye(JOINTS)
        temporal = adjacency([(frame, frame + 1) for frame in range(frames - 1)], frames)
        degree = temporal.sum(1)[:, None] + spatial.sum(1)
        self.spatial = nn.Buffer(spatial, persistent=False)
        self.temporal = nn.Buffer(temporal, persistent=False)
        self.scale = nn.Buffer(degree.rsqrt()[..., None], persistent=False)

    def forward(self, nodes: Tensor) -> Tensor:  # [B, T, 21, C]
        scaled = nodes * self.scale
        return (self.spatial @ scaled + (self.temporal @ scaled.flatten(2)).view_as(scaled)) * self.scale


class Gnn(nn.Module):
    """Three graph convolutions, 3 to 64 to 64 to 32, and the mean over all nodes."""

    def __init__(self, edges: list[Edge], frames: int) -> None:
        super().__init__()
        self.propagate = Propagation(edges, frames)
        self.layers = nn.ModuleList(
            nn.Sequential(
                nn.Linear(before, after), nn.BatchNorm1d(after), nn.LeakyReLU(), nn.Dropout(dropout)
            )
            for before, after, dropout in [(3, 64, 0.2), (64, 64, 0.2), (64, EMBEDDING, 0.0)]
        )

    def forward(self, hands: Tensor) -> Tensor:  # [B, T, 21, 3] to [B, 32]
        nodes = normalise(hands)
        for layer in self.layers:
            nodes = layer(self.propagate(nodes).flatten(0, 2)).unflatten(0, nodes.shape[:3])
        return nodes.mean((1, 2))


def sign_gnn(frames: int) -> Gnn:
    return Gnn(BONES, frames)


def handshape_gnn() -> Gnn:
    return Gnn(HANDSHAPE_EDGES, 1)


def dense(before: int, after: int, dropout: float) -> nn.Module:
    return nn.Sequential(nn.Linear(before, after), nn.BatchNorm1d(after), nn.ReLU(), nn.Dropout(dropout))


class ResidualBlock(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.layers = nn.Sequential(dense(width, width, 0.2), nn.Linear(width, width), nn.BatchNorm1d(width))

    def forward(self, values: Tensor) -> Tensor:
        return (values + self.layers(values)).relu()


def stream(*widths: int) -> nn.Module:
    layers = [dense(widths[step], widths[step + 1], 0.2) for step in range(len(widths) - 1)]
    return nn.Sequential(*layers, ResidualBlock(widths[-1]))


# The rows of the paper's Table 1, by what each classifier reads.
VARIANTS = {
    "mlp": ["landmarks"],
    "sign-gnn": ["sign"],
    "handshape-gnn": ["handshape"],
    "dual": ["sign", "handshape", "landmarks"],
}


class Classifier(nn.Module):
    def __init__(self, variant: str, classes: int) -> None:
        super().__init__()
        self.reads = VARIANTS[variant]
        if variant == "mlp":
            self.streams = nn.ModuleList([nn.Sequential(dense(COORDINATES, 256, 0.3), dense(256, 256, 0.3))])
            self.head: nn.Module = nn.Linear(256, classes)
        else:
            self.streams = nn.ModuleList(
                stream(COORDINATES, 128, STREAM_WIDTH)
                if name == "landmarks"
                else stream(EMBEDDING, STREAM_WIDTH)
                for name in self.reads
            )
            self.head = nn.Sequential(
                stream(STREAM_WIDTH * len(self.reads), STREAM_WIDTH), nn.Linear(STREAM_WIDTH, classes)
            )

    def forward(self, inputs: dict[str, Tensor]) -> Tensor:
        parts = [layers(inputs[name]) for name, layers in zip(self.reads, self.streams, strict=True)]
        return self.head(torch.cat(parts, 1))


class Encoders(nn.Module):
    """Turns an excerpt into the classifiers' three inputs."""

    def __init__(self, frames: int) -> None:
        super().__init__()
        self.sign, self.handshape = sign_gnn(frames), handshape_gnn()

    def forward(self, frames: Tensor, still: Tensor) -> dict[str, Tensor]:
        return {
            "sign": self.sign(frames),
            "handshape": self.handshape(still[:, None]),
            "landmarks": normalise(still).flatten(1),
        }


class PaperModel(nn.Module):
    """What is exported. The paper reads one hand, so `other` is unused."""

    def __init__(self, encoders: Encoders, classifier: Classifier) -> None:
        super().__init__()
        self.encoders, self.classifier = encoders, classifier

    def forward(self, frames: Tensor, other: Tensor, still: Tensor) -> tuple[Tensor, Tensor]:
        inputs = self.encoders(frames, still)
        return self.classifier(inputs).softmax(1), inputs["handshape"]
