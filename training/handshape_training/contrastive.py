"""The paper's contrastive objective."""

import torch
from torch import Tensor
from torch.nn import functional

# The paper does not give its value. At 5 the sigmoid spans 0.007 to 0.993 over the cosine's range.
TEMPERATURE = 5.0


def contrastive_loss(embeddings: Tensor, labels: Tensor) -> Tensor:
    """Pulls pairs with one label together and pushes the rest apart; each kind of pair weighs the same."""
    unit = functional.normalize(embeddings, dim=1)
    similarity = TEMPERATURE * unit @ unit.T
    same = labels[:, None] == labels
    positive = same & ~torch.eye(len(labels), dtype=torch.bool, device=labels.device)
    pull = (functional.softplus(-similarity) * positive).sum() / positive.sum().clamp(min=1)
    push = (functional.softplus(similarity) * ~same).sum() / (~same).sum().clamp(min=1)
    return pull + push
