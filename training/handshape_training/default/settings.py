"""Everything that a training run of the default model can vary. Each field is also a command-line flag."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    seed: int = 0
    steps: int = 21000
    learning_rate: float = 4e-3
    weight_decay: float = 0.1

    # Sizes. Together they stay within 3 MB and 3 ms a frame on one WASM thread.
    width: int = 192
    depth: int = 2
    time_width: int = 192
    time_depth: int = 2
    dropout: float = 0.2

    # One stream may be left out, to measure what it earns: "static", "temporal" or "geometry".
    without: str = ""

    # Examples in each step. A single frame costs about a tenth of an excerpt.
    signs: int = 48
    windows: int = 16
    held_excerpts: int = 16
    real_frames: int = 112
    synthetic_frames: int = 112

    # Weights of the auxiliary losses.
    gloss_weight: float = 1.5
    singles_weight: float = 0.7
    guess_weight: float = 0.7
    best_frames_weight: float = 0.7
    contrastive_weight: float = 0.2

    # Scales every augmentation of signs.
    augmentation: float = 1.0
    # The share of signs that are blended with another.
    mixup: float = 0.5

    # For experiments: the share of glosses, and the comma-separated shapes whose real holds, are left out.
    held_out_glosses: float = 0.0
    held_out_holds: str = ""
