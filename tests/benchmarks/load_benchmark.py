"""CPU-bound jobs beside xargs -P, and the memory that one huge source needs."""

import os
import sys
import tempfile
from pathlib import Path

from measuring import best_of, measure

KILN = str(Path(sys.argv[1], "kiln"))
BURN = "i=0; while [ $i -lt 150000 ]; do i=$((i + 1)); done; echo done\n"


def speed_up(root):
    cores = len(os.sched_getaffinity(0))
    (root / "burn.sh").write_text(BURN)
    (root / "pipeline.json").write_text("{txt: {command: ['sh', 'burn.sh']}}")
    for number in range(16 * cores):
        (root / f"packages/Core.source/{number}.txt").write_text("x")

    def kiln(jobs):
        return best_of(2, lambda: measure([KILN, "build", "-s", "--force", "-j", str(jobs)], root)).seconds

    def xargs(jobs):
        script = f"ls packages/Core.source | xargs -n 1 -P {jobs} sh burn.sh"
        return best_of(2, lambda: measure(["sh", "-c", script], root)).seconds

    ours, theirs = kiln(1) / kiln(cores), xargs(1) / xargs(cores)
    print(f"Speed-up on {cores} cores: Kiln {ours:.2f}, xargs -P {theirs:.2f}; {ours / theirs:.0%} of it")


def huge_source(root):
    for size in (4_000_000, 4_000_000_000):
        with open(root / "packages/Core.source/huge.txt", "wb") as source:
            source.truncate(size)
        cost = measure([KILN, "publish", "-s"], root)
        print(f"Copying and publishing {size / 1e6:,.0f} MB: {cost.seconds:.1f} s, {cost.mebibytes:.0f} MiB")


for benchmark in (speed_up, huge_source):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "packages/Core.source").mkdir(parents=True)
        benchmark(Path(folder))
