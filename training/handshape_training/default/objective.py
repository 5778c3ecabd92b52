"""What the default model is trained to minimise."""

import torch
from torch import Tensor, nn

from ..contrastive import contrastive_loss
from .batches import Batch, Batches
from .network import Outputs
from .settings import Settings

# A sign's label is true of only some of its frames; this share of them, the best-fitting, is taught it.
BEST_FRAMES = 1 / 3

# How much of its old value a gloss's guessed handshape keeps each time one of its clips is seen.
GUESS_MEMORY = 0.9


def surprise(logits: Tensor, targets: Tensor, prior: Tensor | None = None, smoothing: float = 0.1) -> Tensor:
    """
    Cross-entropy for each example; 0 where its targets are all 0. `prior` is the logarithm of how common
    each label is in the example's source. Adding it spares the network from learning that.
    """
    prior = torch.zeros_like(logits) if prior is None else prior
    smoothed = (1 - smoothing) * targets + smoothing * targets.sum(-1, keepdim=True) * prior.softmax(-1)
    return -(smoothed * (logits + prior).log_softmax(-1)).sum(-1)


class Objective(nn.Module):
    guesses: Tensor

    def __init__(self, batches: Batches, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self.none = batches.data.labels.index("none")
        self.sign_prior = batches.sign_prior()
        # A third of glosses have no label. The network's running opinion of all their clips stands in.
        self.guesses = nn.Buffer(torch.zeros_like(batches.gloss_handshapes()))

    def with_guesses(self, batch: Batch) -> Tensor:
        sharpened = (batch.glosses @ self.guesses).square()
        # A vague or new opinion sums to little, and so counts for little.
        return (
            batch.targets + self.settings.guess_weight * (1 - batch.targets.sum(1, keepdim=True)) * sharpened
        )

    @torch.no_grad()
    def remember(self, outputs: Outputs, batch: Batch) -> None:
        seen = batch.glosses * batch.mixture.diagonal()[:, None].eq(1)  # [B, glosses], unmixed examples only
        counts = seen.sum(0)[:, None]
        opinions = seen.T @ outputs.logits.softmax(1) / counts.clamp(min=1)
        self.guesses.lerp_(opinions, (1 - GUESS_MEMORY) * counts.clamp(max=1))

    def forward(self, outputs: Outputs, batch: Batch) -> Tensor:
        settings, targets = self.settings, self.with_guesses(batch)
        self.remember(outputs, batch)

        clips = surprise(outputs.logits, batch.mixture @ targets, batch.priors).mean()
        glosses = surprise(outputs.gloss_logits, batch.mixture @ batch.glosses).mean()
        signs = slice(settings.signs)
        frames = surprise(outputs.frame_logits[signs], targets[signs, None], self.sign_prior, 0.05)
        best_frames = frames.topk(round(BEST_FRAMES * frames.shape[1]), largest=False).values.mean()
        # Each stream must read a single frame by itself, so that their mean is an ensemble.
        singles = surprise(outputs.single_logits, batch.single_targets, batch.single_priors, 0.05)
        # Hands that are no handshape are not alike, and a user may want to teach one of them as a new shape.
        labels = batch.single_targets.argmax(1)
        is_shape = labels != self.none
        return (
            clips
            + settings.gloss_weight * glosses
            + settings.best_frames_weight * best_frames
            + singles.sum() / max(1, singles.shape[1]) * settings.singles_weight
            + settings.contrastive_weight
            * contrastive_loss(outputs.single_embedding[is_shape], labels[is_shape])
        )
