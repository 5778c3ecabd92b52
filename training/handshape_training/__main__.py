"""Trains from prepared arrays. `npm run train` prepares them and then calls this."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict, fields
from pathlib import Path
from typing import TypeVar

import torch

from .clusters import cluster_stability
from .data import Prepared
from .default.batches import Batches
from .default.deployed import ALIKE, Deployed, calibrate
from .default.settings import Settings
from .default.train import train
from .export import export, sample_excerpt, sample_sign
from .paper.networks import VARIANTS, PaperModel
from .paper.train import PaperSettings, embed, search_classifier, train_classifier, train_encoders
from .signs import deployed as deployed_signs
from .signs import train as train_signs
from .signs.corpus import Corpus
from .signs.settings import SignSettings

AnySettings = TypeVar("AnySettings", Settings, PaperSettings, SignSettings)

# Live names a shape that is clearly likelier than not. Practice asks for a little more.
THRESHOLDS = {"sure": 0.55, "stillSure": 0.35, "accept": 0.6}

HANDSHAPE_OUTPUTS = ["probabilities", "embedding"]


def settings_from(arguments: Namespace, kind: type[AnySettings]) -> AnySettings:
    return kind(**{field.name: getattr(arguments, field.name) for field in fields(kind)})


def run_default(arguments: Namespace) -> None:
    settings = settings_from(arguments, Settings)
    data, val = Prepared(arguments.train), Prepared(arguments.val)
    batches = Batches(data, settings)
    network = train(batches, settings, arguments.work)
    model = Deployed(network, batches.gloss_handshapes(), batches.seen_held).eval()
    calibrate(model, val)
    manifest = {
        "frames": data.frame_count,
        "labels": data.labels,
        "thresholds": {**THRESHOLDS, "alike": ALIKE},
        "training": asdict(settings),
    }
    if batches.held_out_glosses:
        manifest["heldOutGlosses"] = batches.held_out_glosses
    export(model, sample_excerpt(data.frame_count), HANDSHAPE_OUTPUTS, arguments.output, manifest)


def run_paper(arguments: Namespace) -> None:
    settings = settings_from(arguments, PaperSettings)
    data = Prepared(arguments.train)
    encoders = train_encoders(data, settings, arguments.work)
    examples = embed(encoders, data), embed(encoders, Prepared(arguments.val))
    classes = len(data.paper_labels)
    classifiers = {
        variant: search_classifier(variant, classes, *examples, settings)
        if arguments.search
        else train_classifier(variant, classes, *examples, settings)[0]
        for variant in (VARIANTS if arguments.all_variants else ["dual"])
    }
    manifest = {
        "frames": data.frame_count,
        "labels": data.paper_labels,
        "thresholds": THRESHOLDS,
        "training": asdict(settings),
    }
    for variant, classifier in classifiers.items():
        folder = arguments.output / variant if arguments.all_variants else arguments.output
        export(
            PaperModel(encoders, classifier),
            sample_excerpt(data.frame_count),
            HANDSHAPE_OUTPUTS,
            folder,
            manifest,
        )


def run_signs(arguments: Namespace) -> None:
    settings = settings_from(arguments, SignSettings)
    corpus = Corpus(arguments.train)
    vocabulary = corpus.vocabulary
    model = deployed_signs.DeployedSigns(train_signs.train(corpus, settings, arguments.work), corpus).eval()
    manifest = {
        "frames": corpus.frame_count,
        "thresholds": {"match": deployed_signs.calibrate(model, Corpus(arguments.val, vocabulary))},
        "features": vocabulary.features,
        "trainedFeatures": train_signs.trained_features(settings, vocabulary),
        "glosses": vocabulary.glosses,
        # A checkpoint's path would name a folder of the computer that trained it.
        "training": asdict(settings)
        | {name: bool(getattr(settings, name)) for name in ("fine_tune", "hand_encoder")},
    }
    inputs = sample_sign(corpus.frame_count, sum(vocabulary.sizes))
    export(model, inputs, ["glosses", "features"], arguments.output, manifest)


def parser() -> ArgumentParser:
    root = ArgumentParser(prog="handshape_training", description=__doc__)
    commands = root.add_subparsers(required=True)
    default, paper, signs, clusters = map(commands.add_parser, ("default", "paper", "signs", "clusters"))
    for command in (default, paper, signs, clusters):
        command.add_argument("--train", type=Path, required=True, help="a folder from `handshape prepare`")
        command.add_argument("--output", type=Path, required=True)
    for command, settings in ((default, Settings()), (paper, PaperSettings()), (signs, SignSettings())):
        command.add_argument("--val", type=Path, required=True, help="a folder from `handshape prepare`")
        command.add_argument("--work", type=Path, required=True, help="the folder for checkpoints")
        for name, value in asdict(settings).items():
            command.add_argument(f"--{name.replace('_', '-')}", type=type(value), default=value)
    paper.add_argument("--search", action="store_true", help="search learning rates and weight decays on val")
    paper.add_argument(
        "--all-variants", action="store_true", help="export each row of Table 1, a folder each"
    )

    default.set_defaults(run=run_default)
    paper.set_defaults(run=run_paper)
    signs.set_defaults(run=run_signs)
    clusters.set_defaults(
        run=lambda arguments: cluster_stability(Prepared(arguments.train), arguments.output)
    )
    return root


if __name__ == "__main__":
    # Weight decay drives unused weights to denormal numbers, which slow a processor many times over.
    torch.set_flush_denormal(True)
    parsed = parser().parse_args()
    parsed.run(parsed)
