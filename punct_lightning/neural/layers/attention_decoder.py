"""An LSTM decoder with global "general" attention and input feeding (Luong et al. 2015, sections 3.1 and 3.3)."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from punct_lightning.neural.hardware import compute_dtype
from punct_lightning.neural.layers.dropout import Dropout
from punct_lightning.neural.layers.repeated_product import RepeatedProduct

State = tuple[Tensor, ...]
"""The last attentional vector, then h and c of each layer. Each is (batch, beam, hidden)."""


class Memory(NamedTuple):
    keys: Tensor  # (batch, hidden, source)
    values: Tensor  # (batch, source, hidden)
    bias: Tensor  # (batch, 1, source): minus infinity on padding


class AttentionDecoder(nn.Module):
    def __init__(self, size: int, layers: int, dropout: float) -> None:
        super().__init__()
        # The first layer's weights for the embedding stand apart, so they can be applied to all steps at once.
        self.embedding_gates = nn.Linear(size, 4 * size)
        self.gates = nn.ModuleList(nn.Linear(2 * size, 4 * size, bias=depth > 0) for depth in range(layers))
        self.key = nn.Linear(size, size, bias=False)
        self.combine = nn.Linear(2 * size, size, bias=False)
        self.dropout = Dropout(dropout)

    def start(
        self, encoded: Tensor, padding: Tensor, finals: list[tuple[Tensor, Tensor]]
    ) -> tuple[Memory, State]:
        """From the encoder's outputs (batch, source, hidden) and the last states of its layers."""
        dtype = compute_dtype(encoded.device)
        values = encoded.to(dtype).contiguous()
        bias = torch.zeros_like(padding, dtype=dtype).masked_fill_(padding, -torch.inf)
        state = [torch.zeros_like(values[:, :1])]
        for hidden, cell in finals[-len(self.gates) :]:
            # The cell sums small changes over many steps, so it stays in full precision.
            state += (hidden[:, None].to(dtype), cell[:, None].float())
        return Memory(self.key(values).mT.contiguous(), values, bias[:, None]), tuple(state)

    def forward(self, embedded: Tensor, memory: Memory, state: State) -> Tensor:
        """Teacher forcing: from (batch, target, size) embeddings to attentional vectors of that shape."""
        stepper = Stepper(self)
        stepper.attend_to(memory)
        outputs = []
        for gates in self.embedding_gates(embedded.transpose(0, 1))[:, :, None].unbind():
            state, _ = stepper(gates, state)
            outputs.append(state[0])
        return torch.cat(outputs, 1)


class Stepper:
    """The decoder's step, with its weights cast once for a whole loop."""

    def __init__(self, decoder: AttentionDecoder) -> None:
        dtype = compute_dtype(decoder.key.weight.device)
        layers: list[nn.Linear] = list(decoder.gates)  # type: ignore[arg-type]
        self._gates = [RepeatedProduct(layer.weight.to(dtype).T) for layer in layers]
        self._biases = [layer.bias.to(dtype) for layer in layers[1:]]
        self._combine = RepeatedProduct(decoder.combine.weight.to(dtype).T)
        self._dropout = decoder.dropout

    def attend_to(self, memory: Memory) -> None:
        self._keys = RepeatedProduct(memory.keys)
        self._values = RepeatedProduct(memory.values)
        self._padding_bias = memory.bias

    def __call__(self, embedding_gates: Tensor, state: State) -> tuple[State, Tensor]:
        """The next state, and the attention weights (batch, beam, source)."""
        below, *layers = state
        new_layers: list[Tensor] = []
        for depth, bias in enumerate([embedding_gates, *self._biases]):
            hidden, cell = layers[2 * depth : 2 * depth + 2]
            inputs = torch.cat([self._dropout(below) if depth else below, hidden], -1)
            below, cell = _lstm_cell(self._gates[depth](inputs) + bias, cell)
            new_layers += (below, cell)
        attention = (self._keys(below) + self._padding_bias).softmax(-1, dtype=below.dtype)
        attentional = self._combine(torch.cat([self._values(attention), below], -1)).tanh()
        return (self._dropout(attentional), *new_layers), attention


def _lstm_cell(gates: Tensor, cell: Tensor) -> tuple[Tensor, Tensor]:
    opening, forgetting, candidate, showing = gates.chunk(4, -1)
    cell = torch.addcmul(forgetting.sigmoid() * cell, opening.sigmoid(), candidate.tanh())
    return showing.sigmoid() * cell.to(gates.dtype).tanh(), cell
