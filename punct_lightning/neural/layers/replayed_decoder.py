"""Training the decoder through CUDA graphs. Its loop starts thousands of kernels too small to fill a GPU."""

import gc
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import pad

from punct_lightning.neural.layers.attention_decoder import AttentionDecoder

# Each shape needs a graph of its own. More rows or source positions cost little, while more steps cost time.
_MIN_WIDTH = 64
_STEPS_MULTIPLE = 4


class ReplayedDecoder:
    """Called as the decoder is. Each call's backward pass must come before the next call."""

    def __init__(self, decoder: AttentionDecoder) -> None:
        self._decoder = decoder
        self._graphs: dict[tuple[int, int, int], Callable[..., Any]] = {}
        self._memory_pool = torch.cuda.graph_pool_handle()
        # An earlier decoder's graphs, if collected during a recording, would break it.
        gc.collect()

    def __call__(self, embedded: Tensor, encoded: Tensor, padding: Tensor, *finals: Tensor) -> Tensor:
        (rows, source), steps = padding.shape, embedded.shape[1]
        shape = _widened(rows), _widened(source), steps + -steps % _STEPS_MULTIPLE
        more_rows, more_source, more_steps = shape[0] - rows, shape[1] - source, shape[2] - steps
        inputs = (
            pad(embedded, (0, 0, 0, more_steps, 0, more_rows)),
            pad(encoded, (0, 0, 0, more_source, 0, more_rows)),
            # A row of nothing but padding could attend nowhere, and its NaN would reach the gradients.
            pad(pad(padding, (0, more_source), value=True), (0, 0, 0, more_rows)),
            *(pad(final, (0, 0, 0, more_rows)) for final in finals),
        )
        if shape not in self._graphs:
            self._graphs[shape] = self._record(inputs)
        weights = [weight.view_as(weight) for weight in self._decoder.parameters()]
        for weight in weights:
            # Autograd would keep the graph's own buffer as the gradient, which the next replay overwrites.
            weight.register_hook(torch.clone)
        return self._graphs[shape](*inputs, *weights)[:rows, :steps]

    def _record(self, inputs: tuple[Tensor, ...]) -> Callable[..., Any]:
        """A function of the inputs and then the decoder's weights."""
        weights, count = dict(self._decoder.named_parameters()), len(inputs)
        dtype, enabled = torch.get_autocast_dtype("cuda"), torch.is_autocast_enabled("cuda")

        def decode(*tensors: Tensor) -> Tensor:
            with torch.autocast("cuda", dtype, enabled, cache_enabled=False):
                given = dict(zip(weights, tensors[count:], strict=True))
                return torch.func.functional_call(self._decoder, given, tensors[:count])

        # Detached weights share their memory with the real ones, so the graph sees every update.
        samples = (part.detach().requires_grad_(part.requires_grad) for part in (*inputs, *weights.values()))
        # A resumed run records at other steps than an unbroken one, and must draw the same dropout masks.
        with torch.random.fork_rng([inputs[0].device]), torch.autocast("cuda", enabled=False):
            return torch.cuda.make_graphed_callables(
                decode, tuple(samples), num_warmup_iters=1, allow_unused_input=True, pool=self._memory_pool
            )


def _widened(size: int) -> int:
    return max(_MIN_WIDTH, 1 << (size - 1).bit_length())
