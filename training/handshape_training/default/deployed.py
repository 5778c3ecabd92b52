"""The network as it is exported: its heads joined into one calibrated answer."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from ..data import Prepared, encode, in_batches
from .network import Network

# How much of the answer comes by way of recognising the word. Chosen on `val`.
WORD_SHARE = 0.8

# A trembling hold can pass for a slow sign, so "no sign" is believed in full once it is a fifth likely.
HELD_BENEFIT = 5

# People who hold a shape up to a camera make letters and digits more often than the other shapes. This is
# the logarithm of how much more, chosen on held-out people and on shapes whose holds were left out.
LETTER_ADVANTAGE = 1.0

# Real holds in `val` are easier than a stranger's, and rendered ones far harder. Calibration takes both,
# and counts a rendered hand for this much.
SYNTHETIC_WEIGHT = 0.3

# Two hands whose embeddings have at least this cosine count as one shape. Chosen on held-out people.
ALIKE = 0.8


class Deployed(nn.Module):
    gloss_handshapes: Tensor
    held_prior: Tensor
    sharpness: Tensor

    def __init__(self, network: Network, gloss_handshapes: Tensor, seen_held: Tensor) -> None:
        super().__init__()
        self.network = network
        self.gloss_handshapes = nn.Buffer(gloss_handshapes.half().float())
        self.held_prior = nn.Buffer(LETTER_ADVANTAGE * seen_held)
        # Inverse temperatures, for a sign and for a held shape.
        self.sharpness = nn.Buffer(gloss_handshapes.new_ones(2))

    def evidence(self, frames: Tensor, other: Tensor, still: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Log-probabilities before calibration, the probability that this is no sign, and the embedding."""
        outputs = self.network(frames, other, still)
        glosses = outputs.gloss_logits.softmax(1)
        held = (HELD_BENEFIT * glosses[:, -1:]).clamp(max=1)
        # For a held shape, the heads that read single frames, and saw many more examples, get half the say.
        frame_by_frame = (outputs.frame_logits.mean(1) + outputs.static_logits) / 2
        as_held = (outputs.logits + frame_by_frame) / 2 + self.held_prior
        direct = (outputs.logits + held * (as_held - outputs.logits)).softmax(1)
        # A word with no known handshape, and a hand that makes no word, leave their share to `direct`.
        by_word = WORD_SHARE * (glosses @ self.gloss_handshapes)
        mixed = by_word + (1 - by_word.sum(1, keepdim=True)) * direct
        return (mixed + 1e-9).log(), held, outputs.embedding

    def forward(self, frames: Tensor, other: Tensor, still: Tensor) -> tuple[Tensor, Tensor]:
        evidence, held, embedding = self.evidence(frames, other, still)
        return sharpen(evidence, held, self.sharpness).softmax(1), functional.normalize(embedding, dim=1)


def sharpen(evidence: Tensor, held: Tensor, sharpness: Tensor) -> Tensor:
    return evidence * (sharpness[0] + held * (sharpness[1] - sharpness[0]))


@torch.no_grad()
def calibrate(model: Deployed, val: Prepared) -> None:
    """Sets each sharpness so that, on `val`, the mean confidence equals the accuracy."""
    for kind, members in enumerate([~val.is_hold, val.is_hold]):
        clips = np.flatnonzero(members & (val.handshape != ""))
        if len(clips) == 0:
            continue
        parts = [model.evidence(*val.whole(batch)) for batch in in_batches(clips, 256)]
        evidence, held, _ = map(torch.cat, zip(*parts, strict=True))
        weights = evidence.new_tensor(np.where(val.is_synthetic[clips], SYNTHETIC_WEIGHT, 1))
        weights /= weights.sum()
        accuracy = (evidence.argmax(1) == encode(val.handshape[clips], val.labels)).float() @ weights

        candidates = model.sharpness.repeat(151, 1)
        candidates[:, kind] = torch.linspace(0.5, 2, 151)
        confidence = torch.stack(
            [sharpen(evidence, held, trial).softmax(1).amax(1) @ weights for trial in candidates]
        )
        model.sharpness.copy_(candidates[(confidence - accuracy).abs().argmin()])
