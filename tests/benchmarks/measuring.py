"""Wall time and peak memory of whole commands."""

import subprocess
import tempfile
import time
from typing import NamedTuple


class Cost(NamedTuple):
    seconds: float
    mebibytes: float


def measure(command, folder):
    # Through GNU time: a child of this process would start with this process's peak memory.
    with tempfile.NamedTemporaryFile("r") as peak:
        start = time.perf_counter()
        subprocess.run(["time", "-f", "%M", "-o", peak.name, *command], cwd=folder, check=True,
                       stdout=subprocess.DEVNULL)
        return Cost(time.perf_counter() - start, int(peak.read()) / 1024)


def best_of(count, run, prepare=lambda: None):
    costs = []
    for _ in range(count):
        prepare()
        costs.append(run())
    return min(costs)
