"""Rounds the tracker's networks to 8 bits, losing as little as it can."""

from typing import NamedTuple

import numpy as np
import torch
from ai_edge_litert.schema_py_generated import TensorType
from torch import Tensor

from .tflite import CONVOLUTIONS, Graph, Kind, Operator

SAMPLED_VALUES = 400_000
DAMPING = 0.02

LARGE_LAYER = 4096
SIGNIFICANT_BITS = 7


class Scale(NamedTuple):
    step: Tensor
    zero: int

    def round(self, values: Tensor) -> Tensor:
        return (values / self.step).round_().clamp_(-128 - self.zero, 127 - self.zero).mul_(self.step)


def scale_for(values: Tensor) -> Scale:
    """The range with the least error. It leaves out a few extreme values so that the rest get finer steps."""
    flat = values.flatten()
    sample = flat[torch.randint(len(flat), (SAMPLED_VALUES,))]
    low, high = flat.amin().clamp(max=0), flat.amax()
    zero = round((-128 - 255 * low / (high - low)).item())
    scales = [Scale(share * (high - low) / 255, zero) for share in torch.linspace(0.5, 1, 11)]
    return min(scales, key=lambda scale: (scale.round(sample) - sample).abs().pow(2.4).sum().item())


def round_with_feedback(weights: Tensor, inputs: Tensor) -> Tensor:
    """
    GPTQ (Frantar et al., 2023): rounds [outputs, inputs] one input at a time, and lets the weights not yet
    rounded make up for the error on `inputs`, which is [N, inputs].
    """
    inputs = inputs[:: max(1, len(inputs) // 40_000) | 1]
    covariance = inputs.T.cov().double()
    covariance += DAMPING * covariance.diag().mean() * torch.eye(len(covariance))
    spread = torch.linalg.cholesky(torch.linalg.inv(covariance), upper=True).float()
    weights = weights.clone()
    for column in range(weights.shape[1]):
        error = weights[:, column] - weights[:, column].round().clamp(-127, 127)
        weights[:, column:] -= error[:, None] * spread[column, column:] / spread[column, column]
    return weights.round()


def channel_steps(graph: Graph, op: Operator) -> tuple[Tensor, int]:
    """A step for each output channel's weights, and the axis of those channels."""
    axis = 3 if graph.kind(op) == Kind.DEPTHWISE_CONV_2D else 0
    largest = (
        graph.weights(op.inputs[1]).abs().amax([other for other in range(4) if other != axis], keepdim=True)
    )
    # A dead channel's step must not be so small that its bias overflows 32 bits.
    return largest.clamp(min=1e-3) / 127, axis


def quantise_convolution(graph: Graph, op: Operator, exact: Tensor, rounded: Tensor, scale: Scale) -> Tensor:
    """Returns the layer's output on the `rounded` input, whose steps are `scale`."""
    _, weights_index, bias_index = op.inputs
    weights = graph.weights(weights_index)
    steps, axis = channel_steps(graph, op)
    whole = (weights / steps).round()
    if weights.shape[1] == 1:
        whole = round_with_feedback((weights / steps).flatten(1), rounded.flatten(0, 2)).view_as(weights)

    # The bias takes up the mean of every error so far. Convolution is linear, so a mean picture shows it.
    drift = graph.convolve(op, exact.mean(0, True), weights) - graph.convolve(
        op, rounded.mean(0, True), whole * steps
    )
    bias_steps = scale.step * steps.flatten()
    bias = ((graph.weights(bias_index) + drift.mean((0, 1, 2))) / bias_steps).round()

    graph.store(weights_index, whole.numpy().astype(np.int8))
    graph.set_steps(weights_index, steps, axis=axis)
    graph.store(bias_index, bias.numpy().astype(np.int32))
    graph.set_steps(bias_index, bias_steps)
    return graph.activate(op, graph.convolve(op, rounded, whole * steps).add_(bias * bias_steps))


def quantise_landmarks(graph: Graph, crops: Tensor) -> None:
    """Weights and activations, up to the pooling. The input and the heads stay in floating point."""
    pooling = next(index for index, op in enumerate(graph.layers) if graph.kind(op) == Kind.MEAN)
    body, heads = graph.layers[:pooling], graph.layers[pooling:]
    enter = graph.convert(Kind.QUANTIZE, graph.main.inputs[0], TensorType.INT8)
    leave = graph.convert(Kind.DEQUANTIZE, body[-1].outputs[0], TensorType.FLOAT32)
    body[0].inputs = [*enter.outputs, *body[0].inputs[1:]]
    heads[0].inputs = [*leave.outputs, *heads[0].inputs[1:]]

    pixels = Scale(torch.tensor(1 / 255), -128)
    scales = {enter.outputs[0]: pixels}
    exact, rounded = {enter.outputs[0]: crops}, {enter.outputs[0]: pixels.round(crops)}
    for position, op in enumerate(body):
        source, target = op.inputs[0], op.outputs[0]
        exact[target] = graph.apply(op, exact)
        if graph.kind(op) in CONVOLUTIONS:
            output = quantise_convolution(graph, op, exact[source], rounded[source], scales[source])
        else:
            output = graph.apply(op, rounded)
        scales[target] = scale_for(exact[target])
        rounded[target] = scales[target].round(output)
        needed = {index for later in body[position + 1 :] for index in later.inputs}
        exact, rounded = ({index: kept[index] for index in needed & kept.keys()} for kept in (exact, rounded))

    for index, (step, zero) in scales.items():
        graph.main.tensors[index].type = TensorType.INT8
        graph.set_steps(index, step, zero)
    widening = [graph.widening[index] for op in heads for index in op.inputs if index in graph.widening]
    graph.main.operators = [enter, *body, leave, *widening, *heads]


def shrink_detector(graph: Graph) -> None:
    """
    Rounds off the last bits of the large layers' weights, so that they compress. Any coarser, and it misses
    faint hands. They stay in floating point: the runtime has no fast 8-bit PReLU, and takes twice as long
    even when only the weights are whole numbers.
    """
    for op in graph.layers:
        if graph.kind(op) == Kind.CONV_2D and (weights := graph.weights(op.inputs[1])).numel() >= LARGE_LAYER:
            finest = channel_steps(graph, op)[0].log2().ceil() - 2
            steps = (weights.abs().log2().floor() + 1 - SIGNIFICANT_BITS).maximum(finest).exp2()
            graph.replace(op.inputs[1], (weights / steps).round() * steps)
