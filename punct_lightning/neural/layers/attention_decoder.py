"""An LSTM decoder with global "general" attention and input feeding (Luong et al. 2015)."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from punct_lightning.neural.hardware import compute_dtype
from punct_lightning.neural.layers.alignment_model import AlignmentModel
from punct_lightning.neural.layers.dropout import Dropout
from punct_lightning.neural.layers.repeated_product import RepeatedProduct

State = tuple[Tensor, ...]
"""The last attentional vector (batch, beam, hidden); the bias of the next attention and the attention so far,
both (batch, beam, source); then h and c of each layer (batch, beam, hidden)."""


class Memory(NamedTuple):
    keys: Tensor  # (batch, hidden, source)
    values: Tensor  # (batch, source, hidden)
    bias: Tensor  # (batch, 1, source): minus infinity on padding


class AttentionDecoder(nn.Module):
    def __init__(self, size: int, layers: int, dropout: float, alignment_model: bool) -> None:
        super().__init__()
        # The first layer's weights for the embedding stand apart, to be applied to all steps at once.
        self.embedding_gates = nn.Linear(size, 4 * size)
        self.gates = nn.ModuleList(nn.Linear(2 * size, 4 * size, bias=depth > 0) for depth in range(layers))
        self.key = nn.Linear(size, size, bias=False)
        self.combine = nn.Linear(2 * size, size, bias=False)
        self.alignment = AlignmentModel() if alignment_model else None
        self.dropout = Dropout(dropout)

    def start(
        self, encoded: Tensor, padding: Tensor, finals: list[tuple[Tensor, Tensor]]
    ) -> tuple[Memory, State]:
        """From the encoder's outputs (batch, source, hidden) and the last states of its layers."""
        dtype = compute_dtype(encoded.device)
        values = encoded.to(dtype).contiguous()
        bias = torch.zeros_like(padding, dtype=dtype).masked_fill_(padding, -torch.inf)[:, None]
        first_jump = self.alignment.jump_matrix(padding.shape[1])[0].to(dtype) if self.alignment else 0
        state = [torch.zeros_like(values[:, :1]), bias + first_jump, torch.zeros_like(bias)]
        for hidden, cell in finals[-len(self.gates) :]:
            # The cell sums small changes over many steps, so it stays in full precision.
            state += (hidden[:, None].to(dtype), cell[:, None].float())
        return Memory(self.key(values).mT.contiguous(), values, bias), tuple(state)

    def forward(self, embedded: Tensor, memory: Memory, state: State) -> Tensor:
        """Teacher forcing: from (batch, target, size) embeddings to attentional vectors of that shape."""
        stepper = Stepper(self, memory)
        outputs = []
        for gates in self.embedding_gates(embedded.transpose(0, 1))[:, :, None].unbind():
            state, _ = stepper(gates, state)
            outputs.append(state[0])
        return torch.cat(outputs, 1)


class Stepper:
    """The decoder's step, with its weights cast once for a whole loop."""

    def __init__(self, decoder: AttentionDecoder, memory: Memory) -> None:
        dtype = memory.values.dtype
        layers: list[nn.Linear] = list(decoder.gates)  # type: ignore[arg-type]
        self._gates = [RepeatedProduct(layer.weight.to(dtype).T) for layer in layers]
        self._biases = [layer.bias.to(dtype) for layer in layers[1:]]
        self._combine = RepeatedProduct(decoder.combine.weight.to(dtype).T)
        self._dropout = decoder.dropout
        self._jumps = None
        if decoder.alignment:
            jumps = decoder.alignment.jump_matrix(memory.values.shape[1])
            self._jumps = RepeatedProduct(jumps[1:].exp().to(dtype))
            self._coverage_weight = decoder.alignment.coverage_weight.to(dtype)
        self.attend_to(memory)

    def attend_to(self, memory: Memory) -> None:
        """Call again when sentences leave the batch."""
        self._keys = RepeatedProduct(memory.keys)
        self._values = RepeatedProduct(memory.values)
        self._padding_bias = memory.bias

    def __call__(self, embedding_gates: Tensor, state: State) -> tuple[State, Tensor]:
        """The next state, and the attention weights (batch, beam, source)."""
        below, attention_bias, coverage, *layers = state
        new_layers: list[Tensor] = []
        for depth, bias in enumerate([embedding_gates, *self._biases]):
            hidden, cell = layers[2 * depth : 2 * depth + 2]
            inputs = torch.cat([self._dropout(below) if depth else below, hidden], -1)
            below, cell = _lstm_cell(self._gates[depth](inputs) + bias, cell)
            new_layers += (below, cell)
        attention = (self._keys(below) + attention_bias).softmax(-1)
        coverage = coverage + attention
        if self._jumps:
            reach = self._jumps(attention).log() + self._padding_bias
            attention_bias = torch.addcmul(reach, coverage, self._coverage_weight)
        attentional = self._combine(torch.cat([self._values(attention), below], -1)).tanh()
        return (self._dropout(attentional), attention_bias, coverage, *new_layers), attention


def _lstm_cell(gates: Tensor, cell: Tensor) -> tuple[Tensor, Tensor]:
    opening, forgetting, candidate, showing = gates.chunk(4, -1)
    cell = torch.addcmul(forgetting.sigmoid() * cell, opening.sigmoid(), candidate.tanh())
    return showing.sigmoid() * cell.to(gates.dtype).tanh(), cell
