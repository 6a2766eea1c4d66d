"""A priority queue of integers in arrays of fixed size, the highest priority first."""

from typing import NamedTuple

import numpy as np

from punct_lightning.statistical.compiled import Array, kernel


class Heap(NamedTuple):
    priorities: Array
    items: Array
    size: Array
    """Shape (1,)."""

    @classmethod
    def allocate(cls, capacity: int) -> "Heap":
        return cls(np.empty(capacity), np.empty(capacity, np.int64), np.zeros(1, np.int64))


@kernel
def push(heap: Heap, priority: float, item: int) -> None:
    place = heap.size[0]
    heap.size[0] += 1
    while place > 0 and heap.priorities[(place - 1) >> 1] < priority:
        parent = (place - 1) >> 1
        heap.priorities[place], heap.items[place] = heap.priorities[parent], heap.items[parent]
        place = parent
    heap.priorities[place], heap.items[place] = priority, item


@kernel
def pop(heap: Heap) -> tuple[float, int]:
    top = heap.priorities[0], heap.items[0]
    heap.size[0] -= 1
    last, place = heap.size[0], 0
    while 2 * place + 1 < last:
        child = 2 * place + 1
        child += heap.priorities[child + 1] > heap.priorities[child]
        if heap.priorities[child] <= heap.priorities[last]:
            break
        heap.priorities[place], heap.items[place] = heap.priorities[child], heap.items[child]
        place = child
    heap.priorities[place], heap.items[place] = heap.priorities[last], heap.items[last]
    return top
