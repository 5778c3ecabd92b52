"""The shipped sign encoder: each hand's geometry and its path on the body, read over time."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from ..default.features import HandGeometry
from ..default.settings import Settings
from ..default.streams import TimeBlock, geometry_stream
from ..precision import fast_products
from .corpus import LEFT_ELBOW, LEFT_EYE, NOSE, RIGHT_EYE, Signs
from .settings import SignSettings
from .space import KNUCKLE, Placed, length, place

# The wrist, the middle knuckle, and the tips of the thumb and of the index, middle and little fingers.
MARKERS = [0, KNUCKLE, 4, 8, 12, 20]
PATH_FEATURES = 190

EMBEDDING_WIDTH = 384


def soften(values: Tensor) -> Tensor:
    """Fine near zero and coarse far from it, as contact and small movements need."""
    return values / (1 + values.abs())


def path_features(placed: Placed) -> Tensor:
    """[B, T, PATH_FEATURES]: where the hands are on the body and to each other, and how they move."""
    markers = placed.hands[:, :, :, MARKERS]  # [B, T, 2, 6, 2]
    present = placed.present[..., None, None]
    on_body = present * placed.has_body[..., None, None, None]
    nose = placed.body[:, :, NOSE, None, None]
    eyes = (placed.body[:, :, LEFT_EYE] + placed.body[:, :, RIGHT_EYE])[:, :, None, None] / 2
    from_nose = markers - nose

    def earlier(values: Tensor) -> Tensor:
        return torch.cat([values[:, :1], values[:, :-1]], 1)

    steps = (markers - earlier(markers)) * present * earlier(present)
    usual = markers.sum(1, keepdim=True) / (present.sum(1, keepdim=True) + 1e-3)
    both = present[:, :, :1] * present[:, :, 1:]
    gaps = (markers[:, :, 0, :, None] - markers[:, :, 1, None]) * both  # [B, T, 6, 6, 2]
    parts = [
        1.5 * markers,
        2 * soften(4 * from_nose) * on_body,
        2 * (-4 * length(from_nose))[..., None].exp() * on_body,
        2 * (-4 * length(markers - eyes))[..., None].exp() * on_body,
        2 * soften(15 * steps),
        2 * soften(15 * length(steps[:, :, :, 1])),
        2 * soften(4 * (markers - usual))[:, :, :, 1:4] * present,
        2 * (-5 * length(gaps)).exp() * both[..., 0],
        2 * soften(3 * gaps[:, :, 1:5, 1::2]),
        2 * soften(3 * gaps[:, :, 1::2, 0]),
        2 * soften(3 * gaps[:, :, :1, 2::2]),
        placed.body[:, :, LEFT_ELBOW : LEFT_ELBOW + 2],
        nose,
        placed.present,
        placed.has_body[..., None].expand_as(placed.present),
    ]
    return torch.cat([part.flatten(2) for part in parts], 2)


class SignBlock(nn.Module):
    """Each channel first looks at its neighbours in time, which is how repetition and direction show."""

    def __init__(self, width: int, skip: float) -> None:
        super().__init__()
        self.skip = skip
        self.taps = nn.Parameter(0.1 * torch.randn(2, width))
        self.block = TimeBlock(width)

    def forward(self, steps: Tensor) -> Tensor:  # [B, T, C]
        padded = functional.pad(steps, (0, 0, 1, 1))
        change = self.block(steps + self.taps[0] * padded[:, :-2] + self.taps[1] * padded[:, 2:]) - steps
        return steps + change * functional.dropout(
            torch.ones_like(steps[:, :1, :1]), self.skip, self.training
        )


class SignTransformer(nn.Module):
    def __init__(self, settings: SignSettings, frames: int) -> None:
        super().__init__()
        width, hand_width = settings.width, Settings.width
        self.embedding_width = EMBEDDING_WIDTH
        self.geometry = HandGeometry()
        self.geometry_stream = geometry_stream(hand_width, Settings.depth)
        self.shapes_step = nn.Linear(2 * hand_width, width)
        self.path_step = nn.Sequential(
            nn.Linear(2 * PATH_FEATURES, width), nn.GELU(), nn.Linear(width, width)
        )
        self.order = nn.Parameter(0.2 * torch.randn(frames // 2, width))
        self.over_time = nn.Sequential(
            *(SignBlock(width, settings.dropout / 2) for _ in range(settings.depth)), nn.LayerNorm(width)
        )
        self.belief = nn.Linear(width, 2)
        self.summary = nn.Sequential(
            nn.Dropout(settings.dropout),
            nn.Linear(3 * width, EMBEDDING_WIDTH),
            nn.BatchNorm1d(EMBEDDING_WIDTH),
        )

    def forward(self, signs: Signs, mixture: Tensor | None = None) -> Tensor:
        """Training adds `mixture`, [B, B], which blends the signs before the layers over time."""
        placed = place(signs)
        count, frames = placed.present.shape[:2]
        # Shapes change more slowly than places: the dominant hand's is read in every second frame, and
        # the other's, mirrored so that one stream serves both, in every fourth.
        hands = torch.cat([signs.hand[:, 1::2], signs.other[:, 2::4] * signs.other.new_tensor([-1, 1, 1])], 1)
        geometry = self.geometry(hands.flatten(0, 1)).flat.unflatten(0, (count, -1))
        paths = path_features(placed).reshape(count, frames // 2, -1)
        with fast_products(self.training):
            steps = self.read_shapes(geometry, placed.present) + self.path_step(paths)
            if mixture is not None:
                steps = (mixture @ steps.flatten(1)).view_as(steps)
            steps = self.over_time(steps + self.order).float()
        believed = self.belief(steps).softmax(1).transpose(1, 2) @ steps  # [B, 2, C]
        return self.summary(torch.cat([believed.flatten(1), steps.mean(1)], 1))

    def read_shapes(self, geometry: Tensor, present: Tensor) -> Tensor:
        count, frames = present.shape[:2]
        shapes = self.geometry_stream(geometry.flatten(0, 1)).unflatten(0, (count, -1))
        own = shapes[:, : frames // 2] * present[:, 1::2, :1]
        other = shapes[:, frames // 2 :] * present[:, 2::4, 1:]
        return self.shapes_step(torch.cat([own, torch.stack([other, other], 2).flatten(1, 2)], 2))
