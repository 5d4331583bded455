"""Times a whole `kiln build` of one 1536×1024 PNG, from start to exit, on all cores.

Usage: texture_job_benchmark.py BIN_FOLDER

KILN_BC7ENC names the peer, bc7enc_rdo's program, which then does the same job in turns with Kiln.
"""
import json
import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy
from PIL import Image

ROUNDS = 5
CORPUS = Path(os.environ.get("KILN_CORPUS", Path(__file__).resolve().parents[3] / "shared/corpus"))
PEER_OPTIONS = {
    ("bc7", "fast"): ["-u0"],
    ("bc7", "normal"): ["-u1"],
    ("bc1", "fast"): ["-1", "-b", "-L0"],
    ("bc1", "normal"): ["-1", "-b", "-L10"],
}


def mosaic() -> Image.Image:
    picture = Image.new("RGB", (1536, 1024))
    for index, name in enumerate(["01", "02", "03", "05"]):
        picture.paste(Image.open(CORPUS / f"images/quality/kodak/{name}.png"), (index % 2 * 768, index // 2 * 512))
    return picture


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def seconds(command: list[str], folder: Path) -> tuple[float, float]:
    """The time that a command takes by the clock, and its CPU time."""
    start, cpu_start = time.perf_counter(), cpu_seconds()
    subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start, cpu_seconds() - cpu_start


def fastest(runs: list[tuple[float, float]]) -> tuple[float, str]:
    """Other load on the machine only ever adds time."""
    clock, cpu = (min(times) for times in zip(*runs))
    return clock, f"{clock * 1000:.0f} ({cpu * 1000:.0f})"


def psnr(picture: Image.Image, dds: Path) -> float:
    error = numpy.array(picture, dtype=float) - numpy.array(Image.open(dds).convert("RGB"))
    return float(10 * numpy.log10(255**2 / numpy.mean(error**2)))


def new_project(folder: Path, texture_format: str, quality: str) -> Path:
    project = folder / "project"
    shutil.rmtree(project, ignore_errors=True)
    sources = project / "packages/Core.source"
    sources.mkdir(parents=True)
    shutil.copy(folder / "picture.png", sources)
    # As data, the file has the same linear format as the peer's, and Pillow can read it.
    settings = {"format": texture_format, "quality": quality, "container": "dds", "mipmaps": False, "usage": "data"}
    (sources / "defaults.kiln").write_text(json.dumps({"texture": settings}))
    return project


def measure(kiln: Path, picture: Image.Image, folder: Path, job: tuple[str, str]) -> str:
    peer = os.environ.get("KILN_BC7ENC")
    kiln_runs, peer_runs = [], []
    for _ in range(ROUNDS):
        project = new_project(folder, *job)
        kiln_runs.append(seconds([str(kiln), "build"], project))
        if peer:
            # With -g the peer writes only the DDS file, and measures nothing.
            peer_runs.append(seconds([peer, "-q", "-g", *PEER_OPTIONS[job], "picture.png", "peer.dds"], folder))
    kiln_time, kiln_cell = fastest(kiln_runs)
    cells = [" ".join(job), kiln_cell, f"{psnr(picture, next(project.glob('packages/*.target/*.dds'))):.1f}"]
    if peer:
        peer_time, peer_cell = fastest(peer_runs)
        cells += [peer_cell, f"{psnr(picture, folder / 'peer.dds'):.1f}", f"{kiln_time / peer_time:.2f}"]
    return f"| {' | '.join(cells)} |"


def compare_astc(kiln: Path, folder: Path) -> None:
    """Whole builds as a project makes them, with mipmaps."""
    def cpu_for(texture_format: str) -> float:
        project = new_project(folder, texture_format, "normal")
        (project / "packages/Core.source/defaults.kiln").write_text(json.dumps({"texture": {"format": texture_format}}))
        return seconds([str(kiln), "build"], project)[1]

    formats = ["bc7", "astc4x4", "astc6x6", "astc8x8"]
    least = [min(times) for times in zip(*([cpu_for(name) for name in formats] for _ in range(ROUNDS)))]
    print("\n| Format, with mipmaps | CPU ms | ÷ bc7's |\n|---|---|---|")
    for name, cpu in zip(formats, least):
        print(f"| {name} | {cpu * 1000:.0f} | {cpu / least[0]:.1f} |")


def main() -> None:
    kiln = Path(sys.argv[1]).resolve() / "kiln"
    picture = mosaic()
    print(f"Fastest of {ROUNDS} runs on {os.cpu_count()} cores")
    print("| Setting | Kiln, ms (CPU ms) | dB | Peer, ms (CPU ms) | Peer's dB | Kiln's time ÷ peer's |")
    print("|---" * 6 + "|")
    with tempfile.TemporaryDirectory() as name:
        picture.save(Path(name) / "picture.png")
        for job in PEER_OPTIONS:
            print(measure(kiln, picture, Path(name), job), flush=True)
        compare_astc(kiln, Path(name))


if __name__ == "__main__":
    main()
