"""Building ONNX graphs whose large weights are 8-bit integers."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper

OPSET = 18
RUNTIME_DOMAIN = "com.microsoft"
"""Of ONNX Runtime's own operators."""

Array = NDArray[Any]

_BLOCK = 32


class Graph:
    """Values are known by their names, which each method returns."""

    def __init__(self) -> None:
        self.nodes: list[NodeProto] = []
        self.constants: list[TensorProto] = []

    def add(self, operator: str, *inputs: str | Array, **attributes: Any) -> str:
        """Arrays become constants."""
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        output = f"{operator}.{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, names, [output], **attributes))
        return output

    def look_up(self, table: Array, indexes: str) -> str:
        integers, scales = quantized(table, axis=-1)
        rows = self.add("Cast", self.add("Gather", integers, indexes), to=TensorProto.FLOAT)
        return self.add("Mul", rows, self.add("Gather", scales, indexes))

    def multiply(self, values: str, weights: Array) -> str:
        """By weights of shape (inputs, outputs), with a scale for each block of inputs.

        The values get such scales too, so a transformer's few huge activations do not flatten the rest.
        """
        inputs, outputs = weights.shape
        blocks = np.pad(weights.T, [(0, 0), (0, -inputs % _BLOCK)]).reshape(outputs, -1, _BLOCK)
        integers, scales = quantized(blocks, axis=-1)
        return self.add(
            "MatMulNBits",
            *(values, (integers.astype(np.int16) + 128).astype(np.uint8), scales[..., 0]),
            domain=RUNTIME_DOMAIN,
            K=inputs,
            N=outputs,
            bits=8,
            block_size=_BLOCK,
            accuracy_level=4,  # compute in int8
        )

    def serialized(self, inputs: dict[str, int], output: str) -> bytes:
        """`inputs` are integers, and are given with their ranks."""
        graph = helper.make_graph(
            self.nodes,
            "tagger",
            [
                helper.make_tensor_value_info(name, TensorProto.INT64, [None] * rank)
                for name, rank in inputs.items()
            ],
            [helper.make_tensor_value_info(output, TensorProto.FLOAT, [None] * 3)],
            self.constants,
        )
        opsets = [helper.make_opsetid("", OPSET), helper.make_opsetid(RUNTIME_DOMAIN, 1)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=9).SerializeToString()

    def _constant(self, values: Array) -> str:
        self.constants.append(numpy_helper.from_array(values, f"constant.{len(self.constants)}"))
        return self.constants[-1].name


def quantized(values: Array, axis: int, largest: int = 127) -> tuple[Array, Array]:
    """Integers, and scales with `axis` of size 1, whose product is about `values`."""
    scales = np.maximum(np.abs(values).max(axis, keepdims=True), 1e-12).astype(np.float32) / largest
    return np.round(values / scales).astype(np.int8), scales
