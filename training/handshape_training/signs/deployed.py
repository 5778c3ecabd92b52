"""A sign network as it is exported: the gloss informs the features, and corrections re-rank the glosses."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from ..data import NO_LABEL, in_batches
from ..default.batches import one_hot
from .corpus import Corpus, Signs
from .network import Outputs, SignNetwork

# The figures below were chosen on `val`.

# How far each gloss's direction moves towards the mean of its own examples.
IMPRINT = 0.75
# How much of each feature's answer comes by way of recognising the gloss.
GLOSS_SAY = 0.8

# A correction multiplies each gloss's odds by the square of its chance of that value, plus this. It must
# outweigh a camera that is sure and wrong.
DOUBT = 0.003

# Below the confidence that this share of `val` falls short of, the app says that nothing matches.
UNMATCHED_SHARE = 0.05


def feature_probabilities(logits: Tensor, sizes: list[int]) -> Tensor:
    return torch.cat([part.softmax(1) for part in logits.split(sizes, 1)], 1)


@torch.no_grad()
def read_all(network: SignNetwork, corpus: Corpus) -> Outputs:
    parts = [network(corpus.read(clips)) for clips in in_batches(np.arange(len(corpus)), 256)]
    return Outputs(*map(torch.cat, zip(*parts, strict=True)))


class DeployedSigns(nn.Module):
    gloss_features: Tensor
    sharpness: Tensor

    @torch.no_grad()
    def __init__(self, network: SignNetwork, corpus: Corpus) -> None:
        super().__init__()
        self.network, self.sizes = network, corpus.vocabulary.sizes
        outputs = read_all(network, corpus)
        members = one_hot(corpus.glosses, len(corpus.vocabulary.keys)).T
        members /= members.sum(1, keepdim=True)
        # [glosses, values]: what the network makes of each gloss's examples, labelled or not.
        learned = members @ feature_probabilities(outputs.features, self.sizes)
        # Squaring undoes the caution that label smoothing and mixup teach.
        learned = feature_probabilities(2 * learned.log(), self.sizes)
        self.gloss_features = nn.Buffer((64 * learned).round() / 64)
        self.sharpness = nn.Buffer(learned.new_ones(()))
        if not network.is_paper:
            directions = functional.normalize(network.gloss_head.weight, dim=1)
            means = functional.normalize(members @ outputs.embedding, dim=1)
            network.gloss_head.weight.copy_(directions.lerp(means, IMPRINT))

    def forward(
        self, hand: Tensor, other: Tensor, body: Tensor, corrections: Tensor
    ) -> tuple[Tensor, Tensor]:
        """`corrections` is [B, values]: 1 for each value that the user says is the true one."""
        glosses, features, _ = self.network(Signs(hand, other, body))
        features = feature_probabilities(features, self.sizes)
        glosses = (
            self.sharpness * glosses + 2 * corrections @ (self.gloss_features + DOUBT).log().T
        ).softmax(1)
        if self.network.is_paper:
            return glosses, features
        by_gloss = (glosses @ self.gloss_features + 1e-9).log()
        return glosses, features.lerp(feature_probabilities(by_gloss, self.sizes), GLOSS_SAY)


@torch.no_grad()
def calibrate(model: DeployedSigns, val: Corpus) -> float:
    """Makes the mean confidence on `val` equal the accuracy, and returns the least confidence of a match."""
    known = (val.glosses != NO_LABEL).cpu().numpy()
    clips = np.flatnonzero(known & val.has_body if val.has_body.any() else known)
    if len(clips) == 0:
        return 0
    logits = torch.cat([model.network(val.read(batch)).glosses for batch in in_batches(clips, 128)])
    accuracy = (logits.argmax(1) == val.glosses[clips]).float().mean()
    candidates = torch.linspace(0.3, 3, 136, device=logits.device)
    confidence = torch.stack([(logits * trial).softmax(1).amax(1) for trial in candidates])
    best = (confidence.mean(1) - accuracy).abs().argmin()
    model.sharpness.copy_(candidates[best])
    return round(confidence[best].quantile(UNMATCHED_SHARE).item(), 3)
