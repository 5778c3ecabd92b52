import subprocess
from pathlib import Path

import pytest

from handshape_training.data import Prepared

ROOT = Path(__file__).parents[2]


def run(*command):
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout


@pytest.fixture(scope="session")
def clips(tmp_path_factory):
    """Generated signs and holds of five shapes, in all three splits."""
    path = tmp_path_factory.mktemp("clips") / "toy.parquet"
    run("npx", "tsx", "test/support/toy-corpus.ts", path)
    return path


@pytest.fixture(scope="session")
def data(clips):
    run("node", "bin/handshape.js", "prepare", clips, "--split", "train", "-o", clips.parent / "train")
    return Prepared(clips.parent / "train")
