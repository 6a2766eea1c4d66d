"""Training one network in several processes, one for each device.

Lightning's own `ddp` runs the whole command line again for each device, and with it a sweep. Here the job
stays one process, which holds the store's lock and writes the results, and its workers do nothing but train.
"""

import logging
import os
import pickle
import socket
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

import torch

from punct_lightning.errors import InputError
from punct_lightning.neural.hardware import TrainerSettings

_ORDER, _RENDEZVOUS = "order.pickle", "rendezvous"
_POLL_SECONDS = 0.05


class Order(NamedTuple):
    """It travels through a folder that every node can reach."""

    hardware: TrainerSettings
    work: Callable[[], object]
    log_level: int

    def write(self, folder: Path) -> None:
        # A node that only starts workers reads the first record, and not the corpus in the second.
        with (folder / _ORDER).open("wb") as file:
            pickle.dump(self.hardware, file)
            pickle.dump(self, file, pickle.HIGHEST_PROTOCOL)


def run_workers(folder: Path, node: int, check: Callable[[], None]) -> None:
    """Carry out this node's part of the order in `folder`. `check` is called meanwhile, and may raise."""
    with (folder / _ORDER).open("rb") as file:
        hardware: TrainerSettings = pickle.load(file)
    with ExitStack() as stack:
        workers = []
        for device in range(hardware.devices_on_node):
            command = [sys.executable, "-m", "punct_lightning.neural.worker_main", str(folder)]
            worker = subprocess.Popen(
                command, stdin=subprocess.PIPE, env=_environment(hardware, node, device)
            )
            workers.append(stack.enter_context(worker))
            stack.callback(worker.kill)
        while not any(statuses := [worker.poll() for worker in workers]) and None in statuses:
            check()
            time.sleep(_POLL_SECONDS)
    for message in sorted(folder.glob("error.*")):
        raise InputError(message.read_text(encoding="utf-8") or f"{folder}: cannot be written")
    if any(statuses):
        raise ChildProcessError(f"a training process ended with status {next(filter(None, statuses))}")


def work(folder: Path) -> None:
    """The life of one worker."""
    with (folder / _ORDER).open("rb") as file:
        pickle.load(file)
        order: Order = pickle.load(file)
    rank = int(os.environ["RANK"])
    logger = logging.getLogger("punct_lightning")
    logger.addHandler(logging.StreamHandler())
    logger.setLevel(logging.ERROR if rank else order.log_level)
    torch.distributed.init_process_group(
        "nccl" if order.hardware.accelerator == "gpu" else "gloo",
        store=torch.distributed.FileStore(str(folder / _RENDEZVOUS), order.hardware.processes),
        rank=rank,
        world_size=order.hardware.processes,
    )
    try:
        order.work()
    except (InputError, OSError) as error:
        (folder / f"error.{rank}").write_text(str(error), encoding="utf-8")
        raise SystemExit(1) from None
    torch.distributed.destroy_process_group()


def _environment(hardware: TrainerSettings, node: int, device: int) -> dict[str, str]:
    defaults = {"TORCH_CPP_LOG_LEVEL": "ERROR"}
    if hardware.num_nodes == 1:
        # The first interface is the loopback: processes on one machine need open no port to others.
        defaults["GLOO_SOCKET_IFNAME"] = socket.if_nameindex()[0][1]
    return {
        **defaults,
        **os.environ,
        "RANK": str(node * hardware.devices_on_node + device),
        "NODE_RANK": str(node),
        "LOCAL_RANK": str(device),
        "OMP_NUM_THREADS": str(max(1, torch.get_num_threads() // hardware.devices_on_node)),
        "PYTHONPATH": os.pathsep.join(sys.path),
    }
