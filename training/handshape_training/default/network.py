"""Joins the three streams into one classifier."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from .features import MOTION_FEATURES, Geometry, HandGeometry, motion_features
from .settings import Settings
from .streams import Residual, StaticGraph, TemporalGraph, TimeBlock, geometry_stream

STATIC_CHANNELS, STATIC_WIDTH = 32, 96
TEMPORAL_CHANNELS, TEMPORAL_WIDTH = 16, 48
EMBEDDING_WIDTH = 192


class Outputs(NamedTuple):
    logits: Tensor  # [B, labels]
    gloss_logits: Tensor  # [B, glosses + 1]; the last is "not a sign"
    frame_logits: Tensor  # [B, T, labels]
    static_logits: Tensor  # [B, labels] of the still frame
    embedding: Tensor  # [B, C] of the still frame
    single_logits: Tensor  # [2, S, labels]: the geometry stream's and the static graph's
    single_embedding: Tensor  # [S, C]


class Network(nn.Module):
    """
    Each frame is classified alone, which is all that a held shape needs and what synthetic hands can teach.
    The clip as a whole then decides which frames to believe, and adds what movement and the other hand say.
    """

    def __init__(self, settings: Settings, frames: int, labels: int, glosses: int) -> None:
        super().__init__()
        width, time_width = settings.width, settings.time_width
        self.without = settings.without
        self.geometry = HandGeometry()
        self.geometry_stream = geometry_stream(width, settings.depth)
        self.static_stream = StaticGraph(STATIC_CHANNELS, STATIC_WIDTH)
        self.temporal_stream = TemporalGraph(TEMPORAL_CHANNELS, TEMPORAL_WIDTH)
        self.frame_head = nn.Linear(width, labels)
        self.static_head = nn.Linear(STATIC_WIDTH, labels)

        self.own_step = nn.Linear(width, time_width)
        self.motion_step = nn.Sequential(nn.Linear(MOTION_FEATURES, 64), nn.GELU(), nn.Linear(64, time_width))
        self.paired_step = nn.Linear(width + TEMPORAL_WIDTH, time_width)
        self.order = nn.Parameter(0.2 * torch.randn(frames, time_width))
        self.over_time = nn.Sequential(
            *(TimeBlock(time_width) for _ in range(settings.time_depth)), nn.LayerNorm(time_width)
        )
        self.belief = nn.Linear(time_width, 1)
        self.trust_in_still = nn.Sequential(nn.Linear(EMBEDDING_WIDTH, 1), nn.Sigmoid())
        self.summary = nn.Sequential(
            nn.Dropout(settings.dropout),
            nn.Linear(2 * time_width + STATIC_WIDTH, EMBEDDING_WIDTH),
            Residual(EMBEDDING_WIDTH),
            nn.LayerNorm(EMBEDDING_WIDTH),
            nn.Dropout(settings.dropout),
        )
        self.clip_head = nn.Linear(EMBEDDING_WIDTH, labels)
        self.gloss_head = nn.Linear(EMBEDDING_WIDTH, glosses + 1)

    def _stream(self, name: str, stream: nn.Module, inputs: Tensor) -> Tensor:
        return stream(torch.zeros_like(inputs) if name == self.without else inputs)

    def forward(
        self,
        frames: Tensor,
        other: Tensor,
        still: Tensor,
        singles: Tensor | None = None,
        mixture: Tensor | None = None,
    ) -> Outputs:
        """
        Training adds `singles`, [S, 21, 3], which are frames that skip the layers over time, and `mixture`,
        [B, B], which blends the clips before those layers.
        """
        clips, length = frames.shape[:2]
        stills = still if singles is None else torch.cat([still, singles])
        # The other hand is read in every second frame, mirrored so that one stream serves both hands.
        mirrored = other[:, 1::2] * other.new_tensor([-1, 1, 1])
        parts = [frames.flatten(0, 1), mirrored.flatten(0, 1), stills]
        counts = [part.shape[0] for part in parts]

        geometry: Geometry = self.geometry(torch.cat(parts))
        own_nodes, _, still_nodes = geometry.nodes.split(counts)
        own, others, alone = self._stream("geometry", self.geometry_stream, geometry.flat).split(counts)
        own, others = own.unflatten(0, (-1, length)), others.unflatten(0, (-1, length // 2))
        static = self._stream("static", self.static_stream, still_nodes)
        temporal = self._stream("temporal", self.temporal_stream, own_nodes.unflatten(0, (-1, length)))

        motion = motion_features(frames, other, geometry.size[: counts[0]].unflatten(0, (-1, length)))
        paired = self.paired_step(torch.cat([others, temporal], 2))
        paired = torch.stack([paired, paired], 2).flatten(1, 2)
        frame_logits, static_logits = self.frame_head(own), self.static_head(static)
        clip = [
            self.own_step(own) + self.motion_step(motion) + paired,
            frame_logits,
            static[:clips],
            static_logits[:clips],
        ]
        if mixture is not None:
            clip = [torch.tensordot(mixture, part, 1) for part in clip]
        logits, summary = self._read_over_time(*clip)

        embedding = torch.cat([alone, static], 1)
        return Outputs(
            logits=logits,
            gloss_logits=self.gloss_head(summary),
            frame_logits=frame_logits,
            static_logits=static_logits[:clips],
            embedding=embedding[:clips],
            single_logits=torch.stack([self.frame_head(alone[clips:]), static_logits[clips:]]),
            single_embedding=embedding[clips:],
        )

    def _read_over_time(
        self, steps: Tensor, frame_logits: Tensor, static: Tensor, static_logits: Tensor
    ) -> tuple[Tensor, Tensor]:
        steps = self.over_time(steps + self.order)
        belief = self.belief(steps).softmax(1)  # [B, T, 1]
        summary = self.summary(torch.cat([(belief * steps).sum(1), steps.mean(1), static], 1))
        believed = (belief * frame_logits).sum(1)
        return believed + self.trust_in_still(summary) * (static_logits - believed) + self.clip_head(
            summary
        ), summary
