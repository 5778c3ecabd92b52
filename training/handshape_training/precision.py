"""bfloat16 for training's matrix products. It is several times faster in hardware, and far slower without."""

import torch

from .data import DEVICE

HAS_BFLOAT16 = (
    torch.cuda.is_bf16_supported(including_emulation=False)
    if DEVICE.type == "cuda"
    else bool(torch.cpu.get_capabilities().get("avx512_bf16"))
)
FAST_TYPE = torch.bfloat16 if HAS_BFLOAT16 else torch.float32


def fast_products(is_training: bool) -> torch.autocast:
    return torch.autocast(DEVICE.type, torch.bfloat16, enabled=is_training and HAS_BFLOAT16)
