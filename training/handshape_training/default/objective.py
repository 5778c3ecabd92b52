"""What the default model is trained to minimise."""

from torch import Tensor
from torch.nn import functional

from ..contrastive import contrastive_loss
from ..data import NO_LABEL
from .batches import Batch
from .network import Outputs
from .settings import Settings

# A sign's label is true of only some of its frames; this share of them, the best-fitting, is taught it.
BEST_FRAMES = 1 / 3


def cross_entropy(logits: Tensor, labels: Tensor, smoothing: float) -> Tensor:
    """The mean over labelled examples; 0 when there are none."""
    total = functional.cross_entropy(
        logits, labels, ignore_index=NO_LABEL, label_smoothing=smoothing, reduction="sum"
    )
    return total / (labels != NO_LABEL).sum().clamp(min=1)


def best_frames_loss(frame_logits: Tensor, labels: Tensor) -> Tensor:
    length = frame_logits.shape[1]
    losses = functional.cross_entropy(
        frame_logits.transpose(1, 2),
        labels[:, None].expand(-1, length),
        ignore_index=NO_LABEL,
        label_smoothing=0.05,
        reduction="none",
    )
    best = losses.topk(round(BEST_FRAMES * length), dim=1, largest=False).values
    return best.mean(1).sum() / (labels != NO_LABEL).sum().clamp(min=1)


def total_loss(outputs: Outputs, batch: Batch, settings: Settings) -> Tensor:
    signs = slice(settings.signs)
    return (
        cross_entropy(outputs.logits, batch.labels, 0.1)
        + settings.gloss_weight * cross_entropy(outputs.gloss_logits, batch.glosses, 0.1)
        + settings.best_frames_weight * best_frames_loss(outputs.frame_logits[signs], batch.labels[signs])
        + cross_entropy(outputs.single_logits, batch.single_labels, 0.05)
        + settings.contrastive_weight * contrastive_loss(outputs.single_embedding, batch.single_labels)
    )
