"""An LSTM tagger as an ONNX graph.

ONNX Runtime quantizes an LSTM's activations by the extremes of the whole batch, which would make a text's
marks depend on the texts beside it. So each layer's input and state get two more channels, the pins, which
always hold the extremes.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from torch import Tensor, nn

from punct_lightning.neural.export.graph import RUNTIME_DOMAIN, Array, Graph, quantized

_PINS = np.array([1, -1], np.float32)
_SATURATING = 20.0
# ONNX stacks the gates as input, output, forget, cell; PyTorch as input, forget, cell, output.
_GATE_ORDER = [0, 3, 1, 2]
# Without VNNI, x86 adds pairs of products in 16 bits, which weights of a full 8 bits could overflow.
_LARGEST_WEIGHT = 63


@dataclass(frozen=True)
class RecurrentTagger:
    embeddings: Tensor
    """Shape (features, size). A word is the sum of its features."""
    edges: Tensor
    """Shape (edge codes, size), added to the words."""
    prefix: Tensor | None
    """Shape (size,): read before the first word."""
    largest_input: float
    layers: Sequence[nn.LSTM]
    output: nn.Linear
    labels: int
    """The outputs after these are for case."""

    def serialized(self) -> bytes:
        graph = Graph()
        features = graph.look_up(_array(self.embeddings), graph.add("Transpose", "features", perm=[1, 0, 2]))
        values = graph.add(  # (time, batch, size)
            "Add",
            graph.add("ReduceSum", features, np.array([2]), keepdims=0),
            graph.add("Gather", _array(self.edges), graph.add("Transpose", "edges")),
        )
        if self.prefix is not None:
            shape = graph.add("Shape", values, start=1)
            prefix = graph.add("Expand", _array(self.prefix)[None, None], shape)
            values = graph.add("Concat", prefix, values, axis=0)
        limit = np.array(self.largest_input, np.float32)
        values = graph.add("Clip", values, np.array(-limit), limit)
        for pin in _PINS:
            values = graph.add("Pad", values, np.array([0, 0, 0, 0, 0, 1]), np.array(pin * limit))

        # Which channels of `values` are no pins.
        real = np.arange(self.embeddings.shape[1] + len(_PINS)) < self.embeddings.shape[1]
        for layer in self.layers:
            values, real = _add_lstm(graph, layer, values, real)
        scores = graph.add("MatMul", values, _spread(_array(self.output.weight), real).T)
        scores = graph.add("Transpose", graph.add("Add", scores, _array(self.output.bias)), perm=[1, 0, 2])
        skipped = int(self.prefix is not None)
        parts = [
            graph.add("Slice", scores, np.array([skipped, start]), np.array([2**31, stop]), np.array([1, 2]))
            for start, stop in ((0, self.labels), (self.labels, self.output.out_features))
            if start < stop
        ]
        probabilities = graph.add("Concat", *(graph.add("Softmax", part) for part in parts), axis=2)
        return graph.serialized({"features": 3, "edges": 2}, probabilities)


def _add_lstm(graph: Graph, layer: nn.LSTM, values: str, real: Array) -> tuple[str, Array]:
    directions = ["_l0", "_l0_reverse"][: 1 + layer.bidirectional]
    real_cells = np.arange(layer.hidden_size + len(_PINS)) < layer.hidden_size

    def gates(name: str) -> Array:
        """Shape (directions, gates, cells and pins, inputs)."""
        stacked = np.stack([_array(getattr(layer, name + direction)) for direction in directions])
        by_gate = stacked.reshape(len(directions), 4, layer.hidden_size, -1)[:, _GATE_ORDER]
        return np.pad(by_gate, [(0, 0), (0, 0), (0, len(_PINS)), (0, 0)])

    # The pins' gates are always open, so their cells grow as fast as any cell can.
    bias = (gates("bias_ih") + gates("bias_hh"))[..., 0]
    bias[:, :, ~real_cells] = _SATURATING
    bias[:, -1, ~real_cells] *= _PINS
    bias = bias.reshape(len(directions), -1)
    weights, scales = [], []
    for name, inputs in ("weight_ih", real), ("weight_hh", real_cells):
        # RecurrentStack's last input marks padding, and batches here have none.
        matrix = _spread(gates(name)[..., : inputs.sum()], inputs).reshape(len(directions), -1, len(inputs))
        integers, scale = quantized(matrix.transpose(0, 2, 1), 1, _LARGEST_WEIGHT)
        weights.append(integers)
        scales += [scale[:, 0], np.zeros(scale[:, 0].shape, np.int8)]
    states = graph.add(  # (time, directions, batch, cells)
        "DynamicQuantizeLSTM",
        *(values, *weights, np.concatenate([bias, np.zeros_like(bias)], 1), "", "", "", "", *scales),
        domain=RUNTIME_DOMAIN,
        hidden_size=len(real_cells),
        direction="bidirectional" if layer.bidirectional else "forward",
    )
    joined = graph.add("Reshape", graph.add("Transpose", states, perm=[0, 2, 1, 3]), np.array([0, 0, -1]))
    return joined, np.tile(real_cells, len(directions))


def _spread(weights: Array, real: Array) -> Array:
    """With zeros in the last axis wherever the input is a pin."""
    spread = np.zeros((*weights.shape[:-1], len(real)), np.float32)
    spread[..., real] = weights
    return spread


def _array(tensor: Tensor) -> Array:
    return tensor.detach().float().cpu().numpy()
