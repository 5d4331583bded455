"""Wall time, CPU time and peak memory of whole commands."""

import resource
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


def cpu_seconds(command, folder, status=0):
    """What a command and its children cost, which a busy machine changes little."""
    def spent():
        use = resource.getrusage(resource.RUSAGE_CHILDREN)
        return use.ru_utime + use.ru_stime

    before = spent()
    run = subprocess.run(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    if run.returncode != status:
        raise subprocess.CalledProcessError(run.returncode, command)
    return spent() - before


def best_of(count, run, prepare=lambda: None):
    costs = []
    for _ in range(count):
        prepare()
        costs.append(run())
    return min(costs)
