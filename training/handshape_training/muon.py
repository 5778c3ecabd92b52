"""Muon (Jordan et al., 2024). PyTorch's own always works in bfloat16, which many processors lack."""

from collections.abc import Iterable

import torch
from torch import Tensor

from .precision import FAST_TYPE

MOMENTUM = 0.95

# The authors' polynomial, which drives every singular value towards 1.
NEWTON_SCHULZ = (3.4445, -4.775, 2.0315)
ITERATIONS = 4


def orthogonalise(matrix: Tensor) -> Tensor:
    if matrix.shape[0] > matrix.shape[1]:
        return orthogonalise(matrix.T).T
    linear, cubic, quintic = NEWTON_SCHULZ
    matrix = (matrix / (matrix.norm() + 1e-7)).to(FAST_TYPE)
    for _ in range(ITERATIONS):
        gram = matrix @ matrix.T
        matrix = torch.addmm(
            matrix, torch.addmm(gram, gram, gram, beta=cubic, alpha=quintic), matrix, beta=linear
        )
    return matrix


class Muon(torch.optim.Optimizer):
    def __init__(self, matrices: Iterable[Tensor], weight_decay: float) -> None:
        super().__init__(matrices, {"lr": 0.0, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for weights in group["params"]:
                velocity = self.state[weights].setdefault("velocity", torch.zeros_like(weights))
                velocity.lerp_(weights.grad, 1 - MOMENTUM)
                update = orthogonalise(weights.grad.lerp(velocity, MOMENTUM))
                # This makes a step as large as AdamW's, so that the two share a learning rate.
                size = 0.2 * max(weights.shape) ** 0.5
                weights.mul_(1 - group["lr"] * group["weight_decay"]).sub_(update, alpha=group["lr"] * size)
