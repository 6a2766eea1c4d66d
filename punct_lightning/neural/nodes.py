"""A job on several machines. The same command runs once on each: the first leads, the rest lend devices."""

import logging
import os
import socket
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import timedelta
from itertools import count
from pathlib import Path

from pytorch_lightning.plugins.environments import SLURMEnvironment
from torch.distributed import DistError, TCPStore

from punct_lightning.errors import InputError
from punct_lightning.neural.hardware import TrainerSettings
from punct_lightning.neural.workers import Order, run_workers

log = logging.getLogger(__name__)

_TIMEOUT = timedelta(minutes=10)
_POLL_SECONDS = 0.2
_NO_MORE_ORDERS = ""

_followers: ContextVar[TCPStore] = ContextVar("followers")


def on_every_device(work: Callable[[], None], hardware: TrainerSettings, scratch: Path) -> None:
    """Call `work`, which must pickle, in one process for each device, all of them in one process group."""
    if hardware.num_nodes > 1 and _followers.get(None) is None:
        raise InputError("trainer.num_nodes: a job on several nodes must be started with train.py")
    # A folder of its own, so that no attempt meets the rendezvous file of an earlier one.
    with tempfile.TemporaryDirectory(dir=scratch, ignore_cleanup_errors=True) as name:
        folder = Path(name).resolve()
        Order(hardware, work, log.getEffectiveLevel()).write(folder)
        if hardware.num_nodes > 1:
            _send(_followers.get(), str(folder))
        run_workers(folder, node=0)


def node_rank(hardware: TrainerSettings) -> int:
    """Refuses a launch that would start too many copies of the job, or leave it waiting for ever."""
    nodes, tasks = hardware.num_nodes, os.environ.get("SLURM_STEP_NUM_TASKS")
    if "TORCHELASTIC_RUN_ID" in os.environ:
        raise InputError("trainer=ddp starts a process for each device itself: run it without torchrun")
    if tasks and int(tasks) != nodes:
        raise InputError(
            f"Slurm started {tasks} tasks for trainer.num_nodes={nodes}: ask for one task on each node "
            "(--ntasks-per-node=1), which starts a process for each device itself"
        )
    if nodes == 1:
        return 0
    rank = os.environ["SLURM_NODEID"] if tasks else os.environ.get("NODE_RANK", "")
    if rank not in map(str, range(nodes)) or not (tasks or "MASTER_ADDR" in os.environ):
        raise InputError(
            f"trainer.num_nodes={nodes}: start this command with srun, or once on each node with "
            f"NODE_RANK=0 to {nodes - 1} and the first node's address in MASTER_ADDR"
        )
    return int(rank)


@contextmanager
def leading(hardware: TrainerSettings) -> Iterator[None]:
    """While this lasts, the other nodes take part in every training."""
    host, port = _leader_address()
    log.info("Waiting at %s:%d for the other nodes", host, port)
    # A host's own name may resolve to an address that others cannot reach, so only a number narrows it.
    listener = socket.create_server((host if host.startswith("127.") else "", port))
    with _one_line_network_errors():
        board = TCPStore(host, port, hardware.num_nodes, True, _TIMEOUT, master_listen_fd=listener.detach())
    token = _followers.set(board)
    try:
        yield
    finally:
        _followers.reset(token)
    _send(board, _NO_MORE_ORDERS)
    with _one_line_network_errors():
        board.wait([f"left {node}" for node in range(1, hardware.num_nodes)])


def follow(hardware: TrainerSettings, node: int) -> None:
    """Lend this node's devices until the leader is done."""
    with _one_line_network_errors():
        board = TCPStore(*_leader_address(), hardware.num_nodes, False, _TIMEOUT)
        for number in count(1):
            # No time limit: the leader may spend hours on a system that needs no other node.
            while not board.check([f"order {number}"]):
                time.sleep(_POLL_SECONDS)
            if (folder := board.get(f"order {number}").decode()) == _NO_MORE_ORDERS:
                break
            if not Path(folder).is_dir():
                raise InputError(f"node {node} cannot see {folder}: put store_dir on a shared file system")
            run_workers(Path(folder), node, check=board.num_keys)
        board.set(f"left {node}", "")


def _send(board: TCPStore, order: str) -> None:
    board.set(f"order {board.add('orders', 1)}", order)


def _leader_address() -> tuple[str, int]:
    host = os.environ.get("MASTER_ADDR") or SLURMEnvironment.resolve_root_node_address(
        os.environ["SLURM_JOB_NODELIST"]
    )
    # Jobs that share a node must not share a port.
    return host, int(os.environ.get("MASTER_PORT") or 15000 + int(os.environ.get("SLURM_JOB_ID", 0)) % 10000)


@contextmanager
def _one_line_network_errors() -> Iterator[None]:
    try:
        yield
    except DistError as error:
        raise ConnectionError(f"another node is gone or never came ({str(error).splitlines()[0]})") from None
