"""The paper's appendix: do clusters of frames stay together when k-means goes from 30 clusters to 50?"""

import json
from pathlib import Path

import numpy as np
import torch
from matplotlib.figure import Figure
from numpy.typing import NDArray
from sklearn.cluster import KMeans
from sklearn.preprocessing import normalize

from .data import Prepared
from .paper.networks import normalise

COARSE, FINE = 30, 50


def jaccard(coarse: NDArray[np.int64], fine: NDArray[np.int64]) -> NDArray[np.float64]:
    """[coarse clusters, fine clusters]: the frames that two clusters share, over those in either."""
    shared = np.zeros((coarse.max() + 1, fine.max() + 1))
    np.add.at(shared, (coarse, fine), 1)
    return shared / np.maximum(shared.sum(1, keepdims=True) + shared.sum(0) - shared, 1)


def cluster_stability(data: Prepared, folder: Path) -> None:
    """Clusters the still frame of every sign, normalised as the paper's networks see it."""
    frames = torch.flatten(normalise(data.stills(np.flatnonzero(~data.is_hold))), 1).cpu().numpy()
    figure = Figure(figsize=(11, 3.8), layout="constrained")
    summary = {}
    # On unit vectors, Euclidean k-means orders neighbours as cosine distance does.
    for axes, (metric, points) in zip(
        figure.subplots(1, 2), {"cosine": normalize(frames), "Euclidean": frames}.items(), strict=True
    ):
        coarse, fine = (
            KMeans(count, n_init=3, random_state=0).fit_predict(points) for count in (COARSE, FINE)
        )
        overlap = jaccard(coarse, fine)
        by_chance = jaccard(coarse, np.random.default_rng(0).permutation(fine))
        summary[metric] = {
            "meanBestMatch": overlap.max(1).mean(),
            "meanBestMatchShuffled": by_chance.max(1).mean(),
        }

        image = axes.imshow(
            overlap[:, np.argsort(overlap.argmax(0), kind="stable")], cmap="Blues", vmin=0, vmax=1
        )
        axes.set(
            title=f"{metric} distance", xlabel=f"k = {FINE}, in order of best match", ylabel=f"k = {COARSE}"
        )
    figure.colorbar(image, label="Jaccard similarity")

    folder.mkdir(parents=True, exist_ok=True)
    figure.savefig(folder / "cluster-stability.png", dpi=90)
    (folder / "cluster-stability.json").write_text(json.dumps(summary, indent=2) + "\n")
