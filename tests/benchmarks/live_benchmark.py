"""Times a save of a 512 x 512 PNG to its event from `kiln serve`, in a small project and in a large one.

KILN_BENCH_SIZES (default "100 100000") chooses the counts of files.
"""

import io
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path
from typing import IO, Iterator

from PIL import Image

KILN = str(Path(sys.argv[1], "kiln"))
SAVES = 10
GOAL_MS = 100


def pictures() -> Iterator[bytes]:
    """Each is new, so none comes from the cache: soft blots of colour, with grain."""
    generator = random.Random(0)
    while True:
        blots = Image.frombytes("RGB", (32, 32), generator.randbytes(32 * 32 * 3)).resize((512, 512))
        grain = Image.frombytes("RGB", (512, 512), generator.randbytes(512 * 512 * 3))
        file = io.BytesIO()
        Image.blend(blots, grain, 0.1).save(file, "png")
        yield file.getvalue()


def generate(sources: Path, count: int) -> None:
    for number in range(count - 1):
        folder = sources / f"d{number // 100:04}"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / f"f{number:06}.txt").write_text(str(number))


def wait_for(stream: IO[bytes], start: bytes) -> bytes:
    return next(line for line in stream if line.startswith(start))


def cpu_ticks(pid: int) -> int:
    return sum(map(int, Path(f"/proc/{pid}/stat").read_text().split()[13:15]))


def measure(root: Path, count: int) -> float:
    """Prints a row, and gives the median."""
    saved = root / "packages/Core.source/saved.png"
    generate(saved.parent, count)
    fresh = pictures()
    saved.write_bytes(next(fresh))
    subprocess.run([KILN, "build", "--silent"], cwd=root, check=True)
    os.sync()
    ports = [word for name in ("static", "content", "control") for word in (f"--{name}-port", "0")]
    with subprocess.Popen([KILN, "serve", *ports], cwd=root, stdout=subprocess.PIPE) as server:
        try:
            log = server.stdout
            assert log
            control = wait_for(log, b"Control").split()[-1].decode()
            wait_for(log, b"[")
            events = urllib.request.build_opener(urllib.request.ProxyHandler({})).open(control + "events", timeout=60)

            def save(picture: bytes) -> float:
                start = time.perf_counter()
                saved.write_bytes(picture)
                assert b'"name":"saved"' in wait_for(events, b"data:")
                return (time.perf_counter() - start) * 1000

            at_rest, listed = [], []
            for _ in range(SAVES):
                at_rest.append(save(next(fresh)))
                start = time.perf_counter()
                wait_for(log, b"[")
                listed.append(at_rest[-1] + (time.perf_counter() - start) * 1000)
            before = cpu_ticks(server.pid)
            time.sleep(3)
            idle = cpu_ticks(server.pid) - before

            # At any moment, so that some fall into the full build that follows an earlier one.
            pauses, anytime = random.Random(1), []
            for _ in range(2 * SAVES):
                anytime.append(save(next(fresh)))
                time.sleep(pauses.uniform(0, 3 if count > 10_000 else 0.3))
        finally:
            server.terminate()
    cells = [f"{summarize(times):.0f}" for times in (at_rest, anytime) for summarize in (statistics.median, max)]
    print(f"| {count:,} | {' | '.join(cells)} | {statistics.median(listed):.0f} | {idle} |", flush=True)
    return statistics.median(at_rest)


print("| Files | Event, median ms | Worst | At random moments, median | Worst | package.index, median | Idle ticks |")
print("|---" * 7 + "|")
medians = []
for size in map(int, os.environ.get("KILN_BENCH_SIZES", "100 100000").split()):
    with tempfile.TemporaryDirectory() as scratch:
        medians.append(measure(Path(scratch), size))
if max(medians) >= GOAL_MS:
    sys.exit(f"A median is over the goal of {GOAL_MS} ms.")
