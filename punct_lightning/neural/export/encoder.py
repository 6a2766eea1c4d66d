"""A transformer tagger as an ONNX graph: traced by torch, with its weights then put into 8 bits."""

import io
import warnings

import numpy as np
import onnx
import torch
from onnx import numpy_helper
from torch import Tensor, nn

from punct_lightning.neural.export.graph import OPSET, Graph
from punct_lightning.neural.transformer import Transformer


class _Probabilities(nn.Module):
    def __init__(self, tagger: Transformer) -> None:
        super().__init__()
        self.tagger = tagger

    def forward(self, *inputs: Tensor) -> Tensor:
        return self.tagger.probabilities(*inputs)


def serialized_encoder(tagger: Transformer) -> bytes:
    # Rows of unequal length, so that the trace takes the path that heeds the mask.
    words, edges = np.zeros((2, 3), np.int64), np.array([[0, 0, 0], [1, 0, 2]])
    example = tagger.pieces.inputs(tagger.pieces.table(["a"]), words, edges)
    traced = io.BytesIO()
    with warnings.catch_warnings(action="ignore"), torch.no_grad():
        torch.onnx.export(
            _Probabilities(tagger).eval(),
            tuple(map(torch.from_numpy, example.values())),
            traced,  # type: ignore[arg-type]
            input_names=list(example),
            output_names=["probabilities"],
            dynamic_axes={name: [0, 1] for name in example},
            opset_version=OPSET,
            dynamo=False,
        )
    original = onnx.load_from_string(traced.getvalue()).graph
    matrices = {tensor.name: tensor for tensor in original.initializer if len(tensor.dims) == 2}
    graph = Graph()
    for node in original.node:
        if node.op_type == "MatMul" and node.input[1] in matrices:
            graph.multiply(node.input[0], numpy_helper.to_array(matrices[node.input[1]]))
        elif node.op_type == "Gather" and node.input[0] in matrices and not any(a.i for a in node.attribute):
            graph.look_up(numpy_helper.to_array(matrices[node.input[0]]), node.input[1])
        else:
            graph.nodes.append(node)
        graph.nodes[-1].output[0] = node.output[0]
    used = {name for node in graph.nodes for name in node.input}
    graph.constants += [tensor for tensor in original.initializer if tensor.name in used]
    return graph.serialized(dict.fromkeys(example, 2), "probabilities")
