"""Builds and publishes generated projects of 1 KiB files, beside ninja, cp and tar in the same run.

KILN_BENCH_SIZES (default "1000 10000 100000") and KILN_BENCH_LAYOUTS (default "nested flat platforms") choose the runs.
KILN_BENCH_KEEP names a folder in which to leave the projects, for profiling.
"""

import os
import random
import shutil
import sys
import tempfile
import time
from pathlib import Path

from measuring import best_of, measure

KILN = str(Path(sys.argv[1], "kiln"))
KEEP = os.environ.get("KILN_BENCH_KEEP")
PLATFORMS = ["pc", "ps3", "android"]
INCLUDE_PROCESSOR = """
const fs = require('fs'), path = require('path');
process.on('message', ({ type, data }) => {
  if (type !== 2) return;
  const include = path.join(path.dirname(data.sourcePath), 'common.inc'), output = data.targetPath + '.glsl';
  fs.writeFileSync(output, Buffer.concat([fs.readFileSync(include), fs.readFileSync(data.sourcePath)]));
  process.send({ type: 3, data: { success: true, outputs: [output], references: [include] } });
});
"""


def generate(root, count, layout):
    """Writes a project, and gives each target's sources as (path, include or None)."""
    generator = random.Random(count)
    source = root / "packages/Core.source"
    platforms = PLATFORMS if layout == "platforms" else []
    targets = {platform: [] for platform in ["generic", *platforms]}
    for number in range(count):
        folder = "" if layout == "flat" else f"d{number // 100:04}/"
        if number % 100 == 0:
            (source / folder).mkdir(parents=True, exist_ok=True)
            if platforms:
                (source / folder / "common.inc").write_text("// shared\n")
        include = folder + "common.inc" if platforms and number % 10 == 1 else None
        path = f"{folder}f{number:06}.{'shader' if include else 'txt'}"
        (source / path).write_bytes(generator.randbytes(1024))
        variant = platforms[number % 3] if platforms and number % 20 == 2 else None
        if variant:
            (source / path.replace(".txt", f".{variant}.txt")).write_bytes(generator.randbytes(1024))
        for platform, files in targets.items():
            files.append((path.replace(".txt", f".{variant}.txt") if platform == variant else path, include))
    (root / "processors").mkdir()
    (root / "processors/include.js").write_text(INCLUDE_PROCESSOR)
    (root / "platform.json").write_text(repr(platforms))
    (root / "pipeline.json").write_text("{txt: {processor: 'copy'}, shader: {path: 'include.js'}}")
    return targets


def write_ninja_graph(root, targets):
    # With "generator", ninja accepts the outputs that cp made, and has no log to load. That favours it.
    with open(root / "build.ninja", "w") as graph:
        graph.write("rule cp\n  command = cp $in $out\n  generator = 1\n")
        for platform, files in targets.items():
            for path, include in files:
                implicit = f" | packages/Core.source/{include}" if include else ""
                graph.write(f"build copies/{platform}/{path}: cp packages/Core.source/{path}{implicit}\n")


def run_layout(root, count, layout):
    targets = generate(root, count, layout)
    write_ninja_graph(root, targets)
    (root / "copies").mkdir()
    edited = root / "packages/Core.source" / targets["generic"][0][0]

    def edit():
        time.sleep(0.02)
        edited.write_bytes(os.urandom(1024))

    def kiln(command):
        return measure([KILN, command, "--silent"], root)

    def shell(script):
        return measure(["sh", "-ec", script], root)

    def ninja():
        return measure(["ninja"], root)

    def settled(run):
        os.sync()
        return run()

    names = " ".join(targets)
    copy = settled(lambda: shell(f"for p in {names}; do cp -r packages/Core.source copies/$p; done"))
    yield "cold build", settled(lambda: kiln("build")), "cp -r", copy
    ninja()
    os.sync()
    tries = 5 if count <= 100_000 else 2
    yield "nothing changed", best_of(tries, lambda: kiln("build")), "ninja", (idle := best_of(tries, ninja))
    yield "one file changed", best_of(tries, lambda: kiln("build"), edit), "ninja", best_of(tries, ninja, edit)
    # So that a million files fit into a file system in memory.
    shutil.rmtree(root / "copies")

    def forget_archives():
        shutil.rmtree(root / "publish", ignore_errors=True)
        for archive in root.glob("*.tar"):
            archive.unlink()
        os.sync()

    archive = f"for p in {names}; do tar -cf $p.tar -C packages/Core.$p.target .; sha256sum $p.tar; done"
    peer = best_of(2, lambda: shell(archive), forget_archives)
    yield "publish", best_of(2, lambda: kiln("publish"), forget_archives), "tar, sha256sum", peer
    yield "publish again", best_of(2, lambda: kiln("publish")), "tar, sha256sum", peer
    yield "window, open and checked", measure([Path(sys.argv[1], "window_benchmark"), root], root), "ninja", idle


print("| Layout | Files | Step | Kiln, s | Kiln, MiB | Peer | Peer, s | Its MiB | Kiln / peer |\n" + "|---" * 9 + "|")
for layout in os.environ.get("KILN_BENCH_LAYOUTS", "nested flat platforms").split():
    for count in map(int, os.environ.get("KILN_BENCH_SIZES", "1000 10000 100000").split()):
        with tempfile.TemporaryDirectory(dir=KEEP, prefix=f"{layout}-{count}-", delete=not KEEP) as folder:
            for step, ours, name, theirs in run_layout(Path(folder), count, layout):
                print(f"| {layout} | {count:,} | {step} | {ours.seconds:.3f} | {ours.mebibytes:.0f} | {name} "
                      f"| {theirs.seconds:.3f} | {theirs.mebibytes:.0f} | {ours.seconds / theirs.seconds:.2f} |",
                      flush=True)
