import os
import subprocess
import sys

LOOPS = """
import numpy as np
from loops.step import STEP
from punct_lightning.store.machine_code import compiled

@compiled
def counted(size):
    values = np.empty(size, np.int64)
    for index in range(size):
        values[index] = STEP * index
    return values
"""
USE = """
import sys
from loops.count import counted
print(counted(3).tolist(), len(counted.stats.cache_hits), "numba.np.linalg" in sys.modules)
"""


def test_cached_code_loads_without_the_compiler_until_an_imported_module_changes(tmp_path):
    (tmp_path / "loops").mkdir()
    (tmp_path / "loops" / "count.py").write_text(LOOPS)
    printed = []
    for step in 2, 2, 30:
        (tmp_path / "loops" / "step.py").write_text(f"STEP = {step}")
        environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path])}
        printed.append(subprocess.check_output([sys.executable, "-c", USE], env=environment, text=True))
    assert printed == ["[0, 2, 4] 0 True\n", "[0, 2, 4] 1 False\n", "[0, 30, 60] 0 True\n"]


KERNEL = """
from punct_lightning.statistical.compiled import kernel

@kernel
def halves(values):
    return values[0] / 2, len(values[1:])
"""
USE_KERNEL = """
import numpy as np
from numba.core.runtime import rtsys
from loops import halves
print(halves(np.ones(3)), len(halves.stats.cache_hits), rtsys._init)
"""


def test_a_cached_kernel_loads_without_the_runtime_too(tmp_path):
    (tmp_path / "loops.py").write_text(KERNEL)
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path])}
    command = [sys.executable, "-c", USE_KERNEL]
    printed = [subprocess.check_output(command, env=environment, text=True) for _ in range(2)]
    assert printed == ["(0.5, 2) 0 True\n", "(0.5, 2) 1 False\n"]
