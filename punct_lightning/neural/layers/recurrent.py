"""A stack of LSTMs that padding does not disturb."""

from typing import Any

import torch
from torch import Tensor, nn

from punct_lightning.neural.hardware import CPU_HAS_BF16
from punct_lightning.neural.layers.dropout import Dropout

# Large enough to saturate a sigmoid whatever else feeds it.
_PADDING_SIGNAL = 1e4


class Lstm(nn.LSTM):
    """One layer, batch first, whose forget gates start mostly open so that distant words get a gradient."""

    def __init__(self, input_size: int, hidden_size: int, bidirectional: bool = False) -> None:
        super().__init__(input_size, hidden_size, batch_first=True, bidirectional=bidirectional)
        for name, bias in self.named_parameters():
            if "bias_hh" in name:
                bias.data.view(4, -1)[1] += 1

    def forward(self, values: Tensor, state: Any = None) -> Any:  # type: ignore[override]
        if values.is_cpu and CPU_HAS_BF16:
            return super().forward(values, state)
        # Autocast can run cuDNN's LSTM in fp16 when asked for bf16, and nothing here scales the loss.
        # On a CPU without AVX-512, oneDNN has no LSTM in bf16 at all.
        with torch.autocast(values.device.type, enabled=False):
            return super().forward(values.float(), state)


class RecurrentStack(nn.Module):
    """Gives each row what it would get alone, without packed sequences, which have no fast CPU kernel.

    Each layer has one more input, which is zero on tokens. On padding it shuts the input gate and opens the
    forget gate, so the cell state passes unchanged: it ends as it was after the last token, and the backward
    direction meets its first token with a state of zero.
    """

    def __init__(
        self, input_size: int, hidden_size: int, layers: int, bidirectional: bool, dropout: float
    ) -> None:
        """`hidden_size` is that of both directions together."""
        super().__init__()
        self.cells = hidden_size // 2 if bidirectional else hidden_size
        self.layers = nn.ModuleList(
            Lstm(size + 1, self.cells, bidirectional) for size in [input_size] + [hidden_size] * (layers - 1)
        )
        self.dropout = Dropout(dropout)
        self._wire_padding_gates()

    def forward(self, values: Tensor, padding: Tensor) -> tuple[Tensor, list[tuple[Tensor, Tensor]]]:
        """From (batch, time, input) and a (batch, time) mask, outputs and each layer's last (h, c)."""
        if self.training:
            # Initialisers and optimisers treat these weights like any other.
            self._wire_padding_gates()
        rows = torch.arange(len(values), device=values.device)
        last = (~padding).sum(1) - 1
        finals = []
        for depth, layer in enumerate(self.layers):
            values = self.dropout(values) if depth else values
            signal = padding[..., None].to(values.dtype) * _PADDING_SIGNAL
            values, (_, cell) = layer(torch.cat([values, signal], -1))
            hidden = torch.cat([values[rows, last, : self.cells], values[:, 0, self.cells :]], -1)
            finals.append((hidden, cell.transpose(0, 1).flatten(1)))  # each (batch, hidden)
        return values, finals

    @torch.no_grad()
    def _wire_padding_gates(self) -> None:
        for name, weight in self.layers.named_parameters():
            if "weight_ih" in name:
                # PyTorch stacks the gates as input, forget, cell, output.
                weight[:, -1].view(4, -1).copy_(weight.new_tensor([[-1], [1], [0], [0]]))
