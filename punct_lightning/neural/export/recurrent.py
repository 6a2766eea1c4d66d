"""The LSTM taggers as ONNX graphs, whose values have the shape (time, batch, channels).

ONNX Runtime quantizes an LSTM's activations by the extremes of the whole batch, which would make a text's
marks depend on the texts beside it. So each layer's input and state get two more channels, the pins, which
always hold the extremes.
"""

import numpy as np
import torch
from torch import Tensor, nn

from punct_lightning.data.vocabulary import BOUNDARY, PADDING
from punct_lightning.neural.compact import Compact
from punct_lightning.neural.export.graph import RUNTIME_DOMAIN, Array, Graph, quantized
from punct_lightning.neural.labeler import Labeler
from punct_lightning.system.batching import CLOSES, EDGE_CODES

_INPUTS = {"features": 3, "edges": 2}
_TO_THE_END = np.array([2**31])
# Of a normalised embedding, in standard deviations. The rare value beyond it is clipped.
_LARGEST_DEVIATION = 4.5
_PINS = np.array([1, -1], np.float32)
_SATURATING = 20.0
# ONNX stacks the gates as input, output, forget, cell; PyTorch as input, forget, cell, output.
_GATE_ORDER = [0, 3, 1, 2]
# Without VNNI, x86 adds pairs of products in 16 bits, which weights of a full 8 bits could overflow.
_LARGEST_WEIGHT = 63


def serialized_compact(tagger: Compact) -> bytes:
    graph = Graph()
    values = _embed(graph, _array(tagger.embedding.weight), _array(tagger.edges))
    scale, shift = _array(tagger.norm.weight), _array(tagger.norm.bias)
    values = graph.add("LayerNormalization", values, scale, shift, epsilon=tagger.norm.eps)
    values, real = _pin(graph, values, len(scale), (_LARGEST_DEVIATION * abs(scale) + abs(shift)).max())
    for depth, layer in enumerate(tagger.layers):
        states, real = _add_lstm(graph, layer, values, real)
        values = graph.add("Add", values, states) if depth else states
    following = graph.add(
        "Pad", graph.add("Slice", values, np.array([1]), _TO_THE_END), np.array([0, 0, 0, 1, 0, 0])
    )
    gaps = graph.multiply(
        graph.add("Concat", values, following, axis=2), _spread(_array(tagger.gap.weight), np.tile(real, 2)).T
    )
    gaps = graph.add("Relu", graph.add("Add", gaps, _array(tagger.gap.bias)))
    weights, bias, labels = _array(tagger.output.weight), _array(tagger.output.bias), len(tagger.labels)
    parts = [
        _classify(graph, gaps, weights[rows], bias[rows]) for rows in (slice(labels), slice(labels, None))
    ]
    return graph.serialized(_INPUTS, graph.add("Concat", *parts, axis=2))


def serialized_labeler(tagger: Labeler) -> bytes:
    graph, encoder = Graph(), tagger.encoder
    embeddings = _array(encoder.embedding.weight).copy()
    embeddings[PADDING] = 0
    edges = np.zeros((EDGE_CODES, embeddings.shape[1]), np.float32)
    if encoder.end is not None:
        edges[CLOSES:] = _array(encoder.end)
    values = _embed(graph, embeddings, edges)
    boundary = graph.add("Expand", embeddings[BOUNDARY][None, None], graph.add("Shape", values, start=1))
    known = encoder.features.table([word for word in encoder.features.vocabulary.symbols if " " not in word])
    largest = max(
        abs(encoder.embedding(torch.from_numpy(known)).detach()).max().item(), abs(embeddings).max()
    )
    values = graph.add("Concat", boundary, values, axis=0)
    values, real = _pin(graph, values, embeddings.shape[1], largest + abs(edges).max())
    for layer in encoder.recurrent.layers:
        values, real = _add_lstm(graph, layer, values, real)
    values = graph.add("Slice", values, np.array([1]), _TO_THE_END)
    weights = _spread(_array(tagger.output.weight), real)
    return graph.serialized(_INPUTS, _classify(graph, values, weights, _array(tagger.output.bias)))


def _embed(graph: Graph, embeddings: Array, edges: Array) -> str:
    features = graph.look_up(embeddings, graph.add("Transpose", "features", perm=[1, 0, 2]))
    words = graph.add("ReduceSum", features, np.array([2]), keepdims=0)
    return graph.add("Add", words, graph.add("Gather", edges, graph.add("Transpose", "edges")))


def _pin(graph: Graph, values: str, size: int, largest: float) -> tuple[str, Array]:
    """The values with pins, and which of their channels are no pins."""
    values = graph.add("Clip", values, *(np.array(pin * largest, np.float32) for pin in sorted(_PINS)))
    for pin in _PINS:
        values = graph.add("Pad", values, np.array([0, 0, 0, 0, 0, 1]), np.array(pin * largest, np.float32))
    return values, np.arange(size + len(_PINS)) < size


def _classify(graph: Graph, values: str, weights: Array, bias: Array) -> str:
    """Probabilities of shape (batch, time, classes)."""
    scores = graph.add("Add", graph.add("MatMul", values, weights.T), bias)
    return graph.add("Transpose", graph.add("Softmax", scores), perm=[1, 0, 2])


def _add_lstm(graph: Graph, layer: nn.Module, values: str, real: Array) -> tuple[str, Array]:
    assert isinstance(layer, nn.LSTM)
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
        values,
        *weights,
        np.concatenate([bias, np.zeros_like(bias)], 1),
        *[""] * 4,  # no lengths, initial states or peepholes
        *scales,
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
