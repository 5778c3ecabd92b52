"""Lets an interrupted run go on from where it stopped."""

from dataclasses import dataclass
from pathlib import Path

import torch

from .data import DEVICE


@dataclass
class Checkpoint:
    path: Path
    configuration: dict[str, object]
    parts: dict[str, torch.nn.Module | torch.optim.Optimizer]

    def restore(self) -> int:
        """Loads the parts and returns how far the run had come; 0 for a new run."""
        if not self.path.exists():
            return 0
        saved = torch.load(self.path, map_location=DEVICE)
        changed = [
            key for key, value in self.configuration.items() if saved["configuration"].get(key) != value
        ]
        if changed:
            raise SystemExit(
                f"{self.path} is from a run with other {', '.join(changed)}. Delete it, or change --work."
            )
        for name, part in self.parts.items():
            part.load_state_dict(saved[name])
        return saved["progress"]

    def save(self, progress: int) -> None:
        states = {name: part.state_dict() for name, part in self.parts.items()}
        partial = self.path.with_suffix(".partial")
        self.path.parent.mkdir(parents=True, exist_ok=True)
        torch.save({"configuration": self.configuration, "progress": progress, **states}, partial)
        partial.replace(self.path)


def averaged_weights(path: Path) -> dict[str, torch.Tensor]:
    """The weights that a run ended with."""
    saved = torch.load(path, map_location=DEVICE)["average"]
    return {name.removeprefix("module."): values for name, values in saved.items() if name != "n_averaged"}
