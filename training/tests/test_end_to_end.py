import json

import pytest
from conftest import ROOT, run

SHORT_RUNS = {
    "default": ["steps=150", "width=48", "time-width=32", "signs=16", "synthetic-frames=16"],
    "paper": ["sign-steps=10", "handshape-steps=10", "most-epochs=80"],
}


@pytest.mark.parametrize("model", SHORT_RUNS)
def test_one_command_trains_a_model_that_the_command_line_can_use(clips, tmp_path, model):
    options = ["--work", tmp_path / "work", "-o", tmp_path, "--posed", "1", "--rendered", "0"]
    run("npm", "run", "train", "--", clips, *options, "--only", model, "--set", *SHORT_RUNS[model])

    prepared = "".join(path.read_text() for path in (tmp_path / "work").glob("*/clips.jsonl"))
    assert '"split":"train"' in prepared
    assert '"split":"test"' not in prepared
    assert str(ROOT).encode() not in (tmp_path / model / "model.onnx").read_bytes()

    evaluate = ["evaluate", clips, "--model", tmp_path / model, "-o", tmp_path, "--json"]
    report = json.loads(run("node", "bin/handshape.js", *evaluate))
    assert report["by"]["signer"]["test-0"]["top1"] > 0.85


def test_clips_without_a_split_train_a_sign_model(tmp_path):
    clips = tmp_path / "takes.parquet"
    run("npx", "tsx", "test/support/toy-corpus.ts", clips, "--no-splits")
    options = ["--work", tmp_path / "work", "-o", tmp_path, "--only", "signs"]
    run("npm", "run", "train", "--", clips, *options, "--set", "steps=60", "width=32", "depth=1", "batch=24")

    evaluate = ["evaluate", clips, "--model", tmp_path / "signs", "-o", tmp_path, "--json"]
    report = json.loads(run("node", "bin/handshape.js", *evaluate))
    assert report["overall"]["gloss"]["top1"] > 0.85
