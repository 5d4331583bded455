"""A build of the sample with nothing to do, from start to exit. KILN_BENCH_PEER names another kiln to time too."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

programs = [program for program in (str(Path(sys.argv[1], "kiln")), os.environ.get("KILN_BENCH_PEER")) if program]
with tempfile.TemporaryDirectory() as folder:
    times = {program: [] for program in programs}
    for turn in range(41):
        for number, program in enumerate(programs):
            if turn == 0:
                subprocess.check_call([program, "init", "--silent", "--sample", f"{folder}/{number}"])
            start = time.perf_counter()
            subprocess.check_call([program, "build", "--silent", "--project", f"{folder}/{number}"])
            times[program].append(time.perf_counter() - start)
for program, seconds in times.items():
    print(f"{program}: {statistics.median(seconds[1:]) * 1000:.1f} ms, the median of {len(seconds) - 1}")
