"""Everything that a training run of a sign model can vary. Each field is also a command-line flag."""

from dataclasses import dataclass


@dataclass(frozen=True)
class SignSettings:
    seed: int = 0
    steps: int = 7000
    batch: int = 128
    learning_rate: float = 5e-3
    weight_decay: float = 0.2

    # "transformer" is what the app ships, and "sl-gcn" is the paper's.
    network: str = "transformer"
    width: int = 256
    depth: int = 3
    dropout: float = 0.25

    # The heads that are trained: "gloss", "features" for all 16, or features by name, with commas between.
    heads: str = "gloss,features"
    feature_weight: float = 0.2

    # Scales every augmentation.
    augmentation: float = 1.15
    # The share of signs that are blended with another.
    mixup: float = 0.5

    # Where to start from: a sign model's checkpoint, or the default model's ONNX file for its hand encoder.
    fine_tune: str = ""
    hand_encoder: str = ""
