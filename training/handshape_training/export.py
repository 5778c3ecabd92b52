"""Writes a model folder: the ONNX graph, its manifest, and PyTorch's answers for the parity tests."""

import json
import logging
from collections.abc import Mapping
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor, nn

from .data import Excerpts
from .signs.corpus import BODY_POINTS, Signs
from .skeleton import JOINTS

SMALLEST_HALVED = 1024


def halve_weights(graph: onnx.GraphProto) -> None:
    """Stores large tensors as 16-bit floats where that loses nothing. The runtime widens them on load."""
    for tensor in graph.initializer:
        values = numpy_helper.to_array(tensor)
        if (
            values.dtype == np.float32
            and values.size >= SMALLEST_HALVED
            and (values.astype(np.float16) == values).all()
        ):
            stored = f"{tensor.name}.half"
            graph.node.insert(0, helper.make_node("Cast", [stored], [tensor.name], to=onnx.TensorProto.FLOAT))
            tensor.CopyFrom(numpy_helper.from_array(values.astype(np.float16), stored))


def exported_weights(path: Path, part: str) -> dict[str, Tensor]:
    """The weights of one part of an exported model, under their names within it."""
    return {
        tensor.name.removeprefix(part).removesuffix(".half"): torch.tensor(numpy_helper.to_array(tensor))
        for tensor in onnx.load(path).graph.initializer
        if tensor.name.startswith(part)
    }


def strip_debug_information(graph: onnx.GraphProto) -> None:
    """The exporter records stack traces, and so the paths of the computer that ran it."""
    del graph.metadata_props[:]
    del graph.value_info[:]
    for items in (graph.node, graph.input, graph.output, graph.initializer):
        for item in items:
            del item.metadata_props[:]


def sample_excerpt(frames: int) -> dict[str, Tensor]:
    """Seeded noise around one random hand, so that no recorded hand leaves the training data."""
    generator = torch.Generator().manual_seed(0)
    hand = 0.1 * torch.randn(1, 1, JOINTS, 3, generator=generator)
    hands = (hand + 0.01 * torch.randn(1, 2 * frames, JOINTS, 3, generator=generator)).round(decimals=3)
    return Excerpts(hands[:, :frames], hands[:, frames:] + 0.25, hands[:, 0].clone())._asdict()


def sample_sign(frames: int, values: int) -> dict[str, Tensor]:
    hand, other, _ = sample_excerpt(frames).values()
    body = 3 * other[:, :, :BODY_POINTS, :2]
    return {**Signs(hand, other, body)._asdict(), "corrections": torch.eye(values)[:1]}


@torch.no_grad()
def export(
    model: nn.Module,
    inputs: dict[str, Tensor],
    outputs: list[str],
    folder: Path,
    manifest: Mapping[str, object],
) -> None:
    model = model.cpu().eval()
    for weights in model.parameters():
        if weights.numel() >= SMALLEST_HALVED:
            weights.copy_(weights.half())

    # The exporter would list each torchvision operator that it lacks.
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    program = torch.onnx.export(
        model,
        tuple(inputs.values()),
        input_names=list(inputs),
        output_names=outputs,
        opset_version=20,
        verbose=False,
    )
    assert program is not None
    proto = program.model_proto
    strip_debug_information(proto.graph)
    halve_weights(proto.graph)
    onnx.checker.check_model(proto, full_check=True)

    folder.mkdir(parents=True, exist_ok=True)
    onnx.save(proto, folder / "model.onnx")
    (folder / "manifest.json").write_text(json.dumps(manifest, separators=(",", ":")) + "\n")
    tensors = {**inputs, **dict(zip(outputs, model(*inputs.values()), strict=True))}
    parity = {
        name: [round(value, 6) for value in values.flatten().tolist()] for name, values in tensors.items()
    }
    (folder / "parity.json").write_text(json.dumps(parity, separators=(",", ":")) + "\n")
