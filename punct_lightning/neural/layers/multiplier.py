"""Matrix products that use all of the processor."""

from collections.abc import Callable

import torch
from torch import Tensor, nn

Multiplier = Callable[[Tensor], Tensor]

# PyTorch gives fp32 products to MKL, which runs at half of oneDNN's speed on AMD processors with AVX-512.
# Only AMD has SSE4a.
_MKL_IS_SLOW = torch.backends.mkldnn.is_available() and all(
    map(torch.cpu.get_capabilities().get, ("sse4a", "avx512_f"))
)


def multiplier(matrix: Tensor) -> Multiplier:
    """The function `x @ matrix`, for use outside autograd."""
    if _MKL_IS_SLOW and matrix.is_cpu and matrix.dtype == torch.float32 and matrix.dim() == 2 and len(matrix):
        weight = matrix.T.to_mkldnn()
        return lambda values: nn.functional.linear(values.to_mkldnn(), weight).to_dense()
    return lambda values: values @ matrix
