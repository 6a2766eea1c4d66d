"""A job on several machines. The same command runs once on each: the first leads, the rest lend devices.

Each follower keeps a connection to the leader, which sends it the folder of each order, one to a line.
However either ends, the connection closes, and so the other does not wait for it.
"""

import json
import logging
import os
import select
import socket
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from functools import partial
from pathlib import Path

from pytorch_lightning.plugins.environments import SLURMEnvironment

from punct_lightning.errors import InputError
from punct_lightning.neural.hardware import TrainerSettings
from punct_lightning.neural.workers import Order, run_workers

log = logging.getLogger(__name__)

_SECONDS_TO_MEET = 600

_followers: ContextVar[Sequence[socket.socket]] = ContextVar("followers", default=())


class _NodeGoneError(ConnectionError):
    pass


def on_every_device(work: Callable[[], object], hardware: TrainerSettings, scratch: Path) -> None:
    """Call `work`, which must pickle, in one process for each device, all of them in one process group."""
    followers = _followers.get()
    if len(followers) != hardware.num_nodes - 1:
        raise InputError("trainer.num_nodes: a job on several nodes must be started with train.py")
    # A folder of its own, so that no attempt meets the rendezvous file of an earlier one.
    with tempfile.TemporaryDirectory(dir=scratch, ignore_cleanup_errors=True) as name:
        folder = Path(name).resolve()
        Order(hardware, work, log.getEffectiveLevel()).write(folder)
        for follower in followers:
            follower.sendall(f"{json.dumps(str(folder))}\n".encode())
        run_workers(folder, node=0, check=partial(_check_open, followers))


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
    with ExitStack() as stack:
        # A host's own name may resolve to an address that others cannot reach, so it is not bound to.
        is_loopback = host == "localhost" or host.startswith("127.")
        with socket.create_server((host if is_loopback else "", port)) as listener:
            listener.settimeout(_SECONDS_TO_MEET)
            try:
                followers = [stack.enter_context(listener.accept()[0]) for _ in range(hardware.num_nodes - 1)]
            except TimeoutError:
                raise InputError(f"not all of {hardware.num_nodes} nodes came to {host}:{port}") from None
        stack.callback(_followers.reset, _followers.set(followers))
        yield


def follow(node: int) -> None:
    """Lend this node's devices until the leader ends. It is the leader that says how the job went."""
    with _connect(*_leader_address()) as leader, leader.makefile() as orders, suppress(_NodeGoneError):
        for order in orders:
            folder = Path(json.loads(order))
            if not folder.is_dir():
                raise InputError(f"node {node} cannot see {folder}: put store_dir on a shared file system")
            run_workers(folder, node, check=partial(_check_open, [leader]))


def _connect(host: str, port: int) -> socket.socket:
    deadline = time.monotonic() + _SECONDS_TO_MEET
    while time.monotonic() < deadline:
        with suppress(ConnectionRefusedError):
            return socket.create_connection((host, port))
        time.sleep(0.5)
    raise InputError(f"the first node did not come to {host}:{port}")


def _check_open(connections: Sequence[socket.socket]) -> None:
    for connection in select.select(connections, [], [], 0)[0]:
        if not connection.recv(1, socket.MSG_PEEK):
            raise _NodeGoneError("another node of this job has ended; see its log")


def _leader_address() -> tuple[str, int]:
    host = os.environ.get("MASTER_ADDR") or SLURMEnvironment.resolve_root_node_address(
        os.environ["SLURM_JOB_NODELIST"]
    )
    # Jobs that share a node must not share a port.
    return host, int(os.environ.get("MASTER_PORT") or 15000 + int(os.environ.get("SLURM_JOB_ID", 0)) % 10000)
