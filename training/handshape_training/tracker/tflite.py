"""A TFLite file whose operators can be run in PyTorch, and whose tensors can be replaced."""

from pathlib import Path
from typing import Any

import flatbuffers
import numpy as np
import torch
from ai_edge_litert import schema_py_generated as schema
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

Operator = Any
Kind = schema.BuiltinOperator
TYPES = {
    np.dtype(np.float32): schema.TensorType.FLOAT32,
    np.dtype(np.float16): schema.TensorType.FLOAT16,
    np.dtype(np.int32): schema.TensorType.INT32,
    np.dtype(np.int8): schema.TensorType.INT8,
}
CONVOLUTIONS = (Kind.CONV_2D, Kind.DEPTHWISE_CONV_2D)


class Graph:
    def __init__(self, path: Path) -> None:
        self.model = schema.ModelT.InitFromPackedBuf(bytearray(path.read_bytes()))
        self.main = self.model.subgraphs[0]
        # Weights are stored as 16-bit floats, and each is widened by an operator of its own.
        self.widening = {
            int(op.outputs[0]): op for op in self.main.operators if self.kind(op) == Kind.DEQUANTIZE
        }
        self.layers = [op for op in self.main.operators if self.kind(op) != Kind.DEQUANTIZE]

    def kind(self, op: Operator) -> int:
        code = self.model.operatorCodes[op.opcodeIndex]
        return int(max(code.builtinCode, code.deprecatedBuiltinCode))

    def weights(self, index: int) -> Tensor:
        stored = self.main.tensors[self.widening[index].inputs[0]]
        values = self.model.buffers[stored.buffer].data.view(np.float16)
        return torch.tensor(values.astype(np.float32)).view(*stored.shape)

    def replace(self, index: int, weights: Tensor) -> None:
        stored = self.widening[index].inputs[0]
        self.store(stored, weights.half().numpy())
        for tensor in (index, stored):
            self.reshape(tensor, list(weights.shape))

    def reshape(self, index: int, shape: list[int]) -> None:
        self.main.tensors[index].shape, self.main.tensors[index].shapeSignature = shape, None

    def convolve(self, op: Operator, inputs: Tensor, weights: Tensor) -> Tensor:
        """Before the bias and the activation. Tensors are in TFLite's layouts, with channels last."""
        is_depthwise = self.kind(op) == Kind.DEPTHWISE_CONV_2D
        kernel = weights.permute(3, 0, 1, 2) if is_depthwise else weights.permute(0, 3, 1, 2)
        stride = op.builtinOptions.strideW
        # TFLite's "same" padding puts the odd pixel after the picture.
        padding = max(kernel.shape[2] - stride, 0)
        padded = functional.pad(inputs, [0, 0] + [padding // 2, padding - padding // 2] * 2).permute(
            0, 3, 1, 2
        )
        return functional.conv2d(
            padded, kernel, None, stride, groups=len(kernel) if is_depthwise else 1
        ).permute(0, 2, 3, 1)

    def activate(self, op: Operator, values: Tensor) -> Tensor:
        is_relu6 = op.builtinOptions.fusedActivationFunction == schema.ActivationFunctionType.RELU6
        return values.clamp(0, 6) if is_relu6 else values

    def apply(self, op: Operator, tensors: dict[int, Tensor]) -> Tensor:
        """One operator of the landmark network."""
        first, *rest = op.inputs
        match self.kind(op):
            case Kind.CONV_2D | Kind.DEPTHWISE_CONV_2D:
                return self.activate(
                    op, self.convolve(op, tensors[first], self.weights(rest[0])) + self.weights(rest[1])
                )
            case Kind.ADD:
                return tensors[first] + tensors[rest[0]]
            case Kind.MEAN:
                return tensors[first].mean((1, 2))
            case Kind.FULLY_CONNECTED:
                return functional.linear(tensors[first], *map(self.weights, rest))
            case Kind.LOGISTIC:
                return tensors[first].sigmoid()
        raise ValueError(f"Operator {self.kind(op)} is not one of the landmark network's.")

    def run(self, pictures: Tensor) -> dict[int, Tensor]:
        """Every tensor, by its number."""
        tensors = {self.main.inputs[0]: pictures}
        for op in self.layers:
            tensors[op.outputs[0]] = self.apply(op, tensors)
        return tensors

    def store(self, index: int, values: NDArray[Any]) -> None:
        buffer = schema.BufferT()
        buffer.data = np.ascontiguousarray(values).view(np.uint8).ravel()
        self.main.tensors[index].buffer, self.main.tensors[index].type = (
            len(self.model.buffers),
            TYPES[values.dtype],
        )
        self.model.buffers.append(buffer)

    def set_steps(self, index: int, steps: Tensor, zero: int = 0, axis: int = 0) -> None:
        """Says that the tensor's whole numbers stand for `(number - zero) * step`."""
        parameters = self.main.tensors[index].quantization = schema.QuantizationParametersT()
        parameters.scale, parameters.quantizedDimension = steps.flatten().tolist(), axis
        parameters.zeroPoint = [zero] * steps.numel()

    def convert(self, kind: int, source: int, to: int) -> Operator:
        """A new operator, from `source` to a new tensor of the same shape and of type `to`."""
        code, tensor, op = schema.OperatorCodeT(), schema.TensorT(), schema.OperatorT()
        code.builtinCode = code.deprecatedBuiltinCode = kind
        code.version = 2
        tensor.shape, tensor.type = self.main.tensors[source].shape, to
        op.opcodeIndex, op.inputs, op.outputs = (
            len(self.model.operatorCodes),
            [source],
            [len(self.main.tensors)],
        )
        self.model.operatorCodes.append(code)
        self.main.tensors.append(tensor)
        return op

    def save(self, path: Path) -> None:
        """Leaves out the weights that no operator reads any more."""
        read = {index for op in self.main.operators for index in op.inputs}
        for index, tensor in enumerate(self.main.tensors):
            if index not in read:
                tensor.buffer = 0
        used = {part.buffer for part in (*self.main.tensors, *self.model.metadata)}
        for index, buffer in enumerate(self.model.buffers):
            if index not in used:
                buffer.data = None
        builder = flatbuffers.Builder()
        builder.Finish(self.model.Pack(builder), b"TFL3")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(builder.Output())
