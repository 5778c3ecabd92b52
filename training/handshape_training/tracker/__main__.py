"""Writes the tracker's 8-bit networks. `npm run quantise` finds Google's and then calls this."""

from argparse import ArgumentParser
from pathlib import Path

import torch

from .crops import hand_crops
from .quantise import quantise_landmarks, shrink_detector
from .slim import slim
from .tflite import Graph

DETECTOR, LANDMARKS = "hand_detector.tflite", "hand_landmarks_detector.tflite"

# Rounding holds a whole layer for all its crops at once, so it takes only some.
ROUNDED_ON_EVERY = 3


@torch.no_grad()
def main() -> None:
    parser = ArgumentParser(prog="handshape_training.tracker", description=__doc__)
    for name in ("networks", "photos", "output"):
        parser.add_argument(name, type=Path)
    folders = parser.parse_args()

    detector, landmarks = Graph(folders.networks / DETECTOR), Graph(folders.networks / LANDMARKS)
    crops = hand_crops(landmarks, folders.photos)
    slim(landmarks, crops)
    quantise_landmarks(landmarks, crops[::ROUNDED_ON_EVERY].contiguous())
    shrink_detector(detector)
    detector.save(folders.output / DETECTOR)
    landmarks.save(folders.output / LANDMARKS)
    print(f"Calibrated on {len(crops)} crops, and wrote {folders.output}")


if __name__ == "__main__":
    main()
