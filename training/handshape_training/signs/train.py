"""Trains a sign model."""

from dataclasses import asdict
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from ..checkpoint import Checkpoint, averaged_weights
from ..data import DEVICE
from ..default.batches import Pool, mixture_of, one_hot
from ..default.objective import surprise
from ..export import exported_weights
from ..loop import fit
from .augment import augment
from .corpus import Corpus, Vocabulary
from .network import SignNetwork
from .settings import SignSettings


def trained_features(settings: SignSettings, vocabulary: Vocabulary) -> list[str]:
    heads = settings.heads.split(",")
    unknown = set(heads) - {"gloss", "features", *vocabulary.features}
    if unknown:
        raise SystemExit(f"There is no head called {', '.join(sorted(unknown))}.")
    return [name for name in vocabulary.features if name in heads or "features" in heads]


def train(corpus: Corpus, settings: SignSettings, folder: Path) -> SignNetwork:
    """Resumes from the checkpoint in `folder`."""
    torch.manual_seed(settings.seed)
    network = SignNetwork(settings, corpus).to(DEVICE)
    if settings.fine_tune:
        network.load_state_dict(averaged_weights(Path(settings.fine_tune)))
    if settings.hand_encoder:
        stream = network.encoder.get_submodule("geometry_stream")
        stream.load_state_dict(exported_weights(Path(settings.hand_encoder), "network.geometry_stream."))

    vocabulary = corpus.vocabulary
    features = trained_features(settings, vocabulary)
    has_gloss_head = "gloss" in settings.heads.split(",")
    # A few glosses have sixty clips of one hand and no body. Those count for less.
    pool = Pool(
        np.ones(len(corpus), bool),
        np.where(corpus.has_body, np.arange(len(corpus)).astype(str), corpus.gloss_keys),
    )

    def next_loss(random: np.random.Generator) -> Tensor:
        clips = pool.draw(settings.batch, random)
        signs = corpus.read(clips, random.integers(corpus.takes, size=len(clips)))
        mixture = mixture_of(len(clips), len(clips), 0 if network.is_paper else settings.mixup, random)
        outputs = network(augment(signs, settings.augmentation), mixture)

        losses = [
            settings.feature_weight
            * surprise(logits, mixture @ one_hot(labels, logits.shape[1]), smoothing=0.05)
            for name, logits, labels in zip(
                vocabulary.features,
                outputs.features.split(vocabulary.sizes, 1),
                corpus.features[clips].T,
                strict=True,
            )
            if name in features
        ]
        if has_gloss_head:
            losses.append(
                surprise(outputs.glosses, mixture @ one_hot(corpus.glosses[clips], len(vocabulary.keys)))
            )
        return torch.stack(losses).sum(0).mean()

    configuration = {**asdict(settings), "data": corpus.fingerprint}
    fit(network, next_loss, settings, Checkpoint(folder / "checkpoint.pt", configuration, {}))
    return network
