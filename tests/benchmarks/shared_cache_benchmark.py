"""Times a fresh copy of a project of 1024×1024 textures: with no cache, and from a folder and from nginx.

Usage: shared_cache_benchmark.py BIN_FOLDER [TEXTURES]
"""
import contextlib
import json
import os
import resource
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from PIL import Image

CHECKOUT = Path(__file__).resolve().parents[2]
CORPUS = Path(os.environ.get("KILN_CORPUS", CHECKOUT.parent / "shared/corpus"))
GOAL = 10
FULL_SIZE = 200
ROUNDS = 3


class Time(NamedTuple):
    clock: float
    cpu: float

    def __str__(self) -> str:
        return f"{self.clock:.2f} ({self.cpu:.2f})"


def now() -> Time:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return Time(time.perf_counter(), usage.ru_utime + usage.ru_stime)


def write_textures(folder: Path, count: int) -> None:
    """Each is another cut from a mosaic of photographs, so that no two results are alike."""
    photos = [Image.open(file) for file in sorted(CORPUS.glob("images/quality/kodak/*.png"))]
    photos = [photo if photo.width > photo.height else photo.rotate(90, expand=True) for photo in photos]
    mosaic = Image.new("RGB", (1536, 2048))
    for index, photo in enumerate(photos[:8]):
        mosaic.paste(photo, (index % 2 * 768, index // 2 * 512))
    folder.mkdir(parents=True)
    for number in range(count):
        left, top = number * 37 % 512, number * 5 % 1024
        mosaic.crop((left, top, left + 1024, top + 1024)).save(folder / f"{number}.png", compress_level=1)


@contextlib.contextmanager
def nginx(folder: Path) -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    folder.mkdir()
    shipped = (CHECKOUT / "packaging/shared-cache/nginx.conf").read_text()
    (folder / "nginx.conf").write_text(shipped.replace(":8080;", f":{port};"))
    (folder / "writers").write_text("bench:{PLAIN}bench\n")
    with subprocess.Popen(["nginx", "-p", folder, "-c", "nginx.conf", "-g", "daemon off; user root;"]) as server:
        try:
            while not (folder / "nginx.pid").exists() and server.poll() is None:
                time.sleep(0.01)
            yield f"http://bench:bench@127.0.0.1:{port}"
        finally:
            server.terminate()


def build_fresh_copy(kiln: Path, folder: Path, cache: str, expected_runs: int, platform: str = "generic") -> Time:
    copy = folder / "copy"
    shutil.rmtree(copy, ignore_errors=True)
    shutil.copytree(folder / "original", copy)
    os.sync()
    start = now()
    output = subprocess.run([kiln, "build", "--json", "-t", platform, "--shared-cache", cache], cwd=copy,
                            check=True, stdout=subprocess.PIPE).stdout
    end = now()
    report = json.loads(output)
    if report["ran"] != expected_runs or report["diagnostics"]:
        sys.exit(f"Expected {expected_runs} runs and no warning, but: {report}")
    return Time(end.clock - start.clock, end.cpu - start.cpu)


def megabytes(folder: Path) -> float:
    return sum(file.stat().st_size for file in folder.rglob("*") if file.is_file()) / 1e6


def main() -> None:
    kiln = Path(sys.argv[1]).resolve() / "kiln"
    count = int(sys.argv[2]) if len(sys.argv) > 2 else FULL_SIZE
    with tempfile.TemporaryDirectory() as name, nginx(Path(name) / "nginx") as url:
        folder = Path(name)
        write_textures(folder / "original/packages/Core.source", count)
        (folder / "original/platform.json").write_text('["android"]')
        local = {platform: build_fresh_copy(kiln, folder, "", count, platform) for platform in ("generic", "android")}
        print(f"{count} textures with the default settings, on {os.cpu_count()} cores")
        print("| Shared cache | Platform | No cache, s (CPU s) | Empty | Filled | No cache ÷ filled |")
        print("|---" * 6 + "|")
        ratios = []
        for label, cache, platform in [("nginx", url, "android"), ("nginx", url, "generic"),
                                       ("Folder", str(folder / "cache"), "generic")]:
            filling = build_fresh_copy(kiln, folder, cache, count, platform)
            filled = min(build_fresh_copy(kiln, folder, cache, 0, platform) for _ in range(ROUNDS))
            ratios.append(local[platform].clock / filled.clock)
            print(f"| {label} | {platform} | {local[platform]} | {filling} | {filled} | {ratios[-1]:.1f} |", flush=True)
        print(f"Sources: {megabytes(folder / 'original'):.0f} MB. "
              f"Outputs: {megabytes(folder / 'copy/packages/Core.generic.target'):.0f} MB. "
              f"In the cache: {megabytes(folder / 'cache'):.0f} MB.")
    if count >= FULL_SIZE and min(ratios) < GOAL:
        sys.exit(f"The goal is {GOAL} times.")


if __name__ == "__main__":
    main()
