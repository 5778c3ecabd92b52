"""Two changes to the landmark network that leave its answers as they are, but suit 8 bits and save time."""

import math

import torch
from torch import Tensor

from .tflite import Graph, Kind

# A channel whose outgoing weights are below this share of the strongest's was switched off in training.
DEAD_BELOW = 1e-3
# The runtime works on this many channels at once.
CHANNEL_GROUP = 8

# A faint channel is amplified until its largest value seen is this, which leaves room below ReLU6's ceiling.
AMPLIFIED_TO = 3.0
MOST_GAIN = 64


def slim(graph: Graph, crops: Tensor) -> None:
    """
    Each block widens, filters each channel, and narrows again. This removes its dead channels, which are
    over half of the last four blocks, and amplifies its faint ones, which 8 bits would round to nothing.
    """
    blocks = [index for index, op in enumerate(graph.layers) if graph.kind(op) == Kind.DEPTHWISE_CONV_2D]
    peaks: dict[int, Tensor] = {}
    for batch in crops.split(4):
        tensors = graph.run(batch)
        for index in blocks:
            peak = tensors[graph.layers[index].inputs[0]].amax((0, 1, 2))
            peaks[index] = peak.maximum(peaks.get(index, peak))

    for index in blocks:
        widen, filter_, after = graph.layers[index - 1 : index + 2]
        is_last = graph.kind(after) == Kind.MEAN
        readers = (
            [op for op in graph.layers if graph.kind(op) == Kind.FULLY_CONNECTED] if is_last else [after]
        )
        strength = torch.cat([graph.weights(op.inputs[1]).flatten(1) for op in readers]).norm(dim=0)
        alive = int((strength > DEAD_BELOW * strength.max()).sum())
        kept = strength.topk(CHANNEL_GROUP * math.ceil(alive / CHANNEL_GROUP)).indices.sort().values
        gain = (AMPLIFIED_TO / peaks[index][kept]).clamp(1, MOST_GAIN).where(peaks[index][kept] > 0, 1)

        graph.replace(widen.inputs[1], graph.weights(widen.inputs[1])[kept] * gain[:, None, None, None])
        graph.replace(widen.inputs[2], graph.weights(widen.inputs[2])[kept] * gain)
        graph.replace(filter_.inputs[1], graph.weights(filter_.inputs[1])[..., kept] / gain)
        graph.replace(filter_.inputs[2], graph.weights(filter_.inputs[2])[kept])
        for op in readers:
            graph.replace(op.inputs[1], graph.weights(op.inputs[1])[..., kept])
        for op in [widen, filter_, after] if is_last else [widen, filter_]:
            graph.reshape(op.outputs[0], [*graph.main.tensors[op.outputs[0]].shape[:-1], len(kept)])
