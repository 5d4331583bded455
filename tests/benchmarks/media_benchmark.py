"""Times `kiln build` on models beside gltfpack and Blender, and on sounds beside oggenc, in CPU seconds.

Kiln's time is the whole command: start-up, hashing, the worker, the store and the target folder.
A peer's is the sum of one run for each file. Fails if Kiln takes more than 1.5 times as long over
a batch of glTF or sound files, or 1.2 times as long over a batch of OBJ or Blender's files. The other rows show
what starting Kiln costs.
"""

import json
import os
import resource
import shutil
import subprocess
import sys
import tempfile
import wave
from collections.abc import Callable
from pathlib import Path

import numpy

CORPUS = Path(os.environ.get("KILN_CORPUS", "../shared/corpus"))
ROUNDS = 3
LIMIT = 1.5
CONVERSION_LIMIT = 1.2

Peer = Callable[[Path, Path], list[str]]
Case = tuple[str, Callable[[Path], None], list[str], Peer]


def gltfpack(source: Path, output: Path) -> list[str]:
    """Like Kiln, it keeps names, extras, attributes and tracks, and quantises nothing."""
    return ["gltfpack", "-noq", "-kn", "-km", "-ke", "-kv", "-ac", "-i", str(source), "-o", f"{output}.glb"]


def blender(source: Path, output: Path) -> list[str]:
    export = f"import bpy; bpy.ops.export_scene.gltf(filepath={str(output)!r}, export_apply=True)"
    return ["blender", "--background", "--factory-startup", str(source), "--python-expr", export]


def oggenc(source: Path, output: Path) -> list[str]:
    return ["oggenc", "--quiet", "--quality", "5", "-o", f"{output}.ogg", str(source)]


def cpu_seconds(commands: list[list[str]]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    for command in commands:
        subprocess.run(command, check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def corpus_models(folder: Path) -> None:
    # This gltfpack reads no Draco.
    shutil.copytree(CORPUS / "models", folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("glTF-Draco"))
    shutil.copytree(CORPUS / "game/models", folder / "game")


def knights(folder: Path) -> None:
    for copy in range(10):
        shutil.copy(CORPUS / "models/kaykit_knight/Knight.glb", folder / f"knight{copy}.glb")


def terrain_obj(folder: Path, side: int = 500) -> None:
    z, x = numpy.mgrid[0:side, 0:side].reshape(2, -1)
    corner = numpy.flatnonzero((x > 0) & (z > 0)) + 1
    faces = numpy.stack([corner, corner - side, corner - side - 1, corner - 1], axis=1)
    with open(folder / "terrain.obj", "w") as file:
        numpy.savetxt(file, numpy.stack([x, numpy.sin(x / 9) * numpy.cos(z / 7) * 5, z], axis=1), "v %g %g %g")
        numpy.savetxt(file, numpy.stack([x / side, z / side], axis=1), "vt %g %g")
        numpy.savetxt(file, faces.repeat(2, axis=1), "f %d/%d %d/%d %d/%d %d/%d")


def terrain_glb(folder: Path) -> None:
    terrain_obj(folder)
    subprocess.run(gltfpack(folder / "terrain.obj", folder / "terrain"), check=True)


def terrain_glbs(folder: Path) -> None:
    for side in range(200, 500, 50):
        terrain_obj(folder, side)
        subprocess.run(gltfpack(folder / "terrain.obj", folder / f"terrain{side}"), check=True)


def terrain_objs(folder: Path) -> None:
    for side in range(200, 500, 50):
        terrain_obj(folder, side)
        (folder / "terrain.obj").rename(folder / f"terrain{side}.obj")


def blender_files(folder: Path) -> None:
    for name in ("godot/living_room.blend", "khronos/30_baking_animation.blend"):
        shutil.copy(CORPUS / "editors/blend" / name, folder)


def corpus_sounds(folder: Path) -> None:
    for copy in range(6):
        shutil.copytree(CORPUS / "audio/librequake", folder / str(copy))
        shutil.copy(CORPUS / "audio/item_spawn/item_spawn.wav", folder / str(copy))
        shutil.copy(CORPUS / "audio/go_audio/flloop.wav", folder / str(copy))


def one_short_sound(folder: Path) -> None:
    shutil.copy(CORPUS / "audio/librequake/items/health1.wav", folder)


def minute_of_music(folder: Path) -> None:
    with wave.open(str(CORPUS / "audio/go_audio/flloop.wav")) as loop:
        with wave.open(str(folder / "music.wav"), "w") as music:
            music.setparams(loop.getparams())
            music.writeframes(loop.readframes(loop.getnframes()) * 25)


def compare(kiln: Path, fill: Callable[[Path], None], extensions: list[str], peer: Peer) -> tuple[int, float, float]:
    """The number of files, and the best of a few rounds for Kiln and for the peer, which take turns."""
    with tempfile.TemporaryDirectory() as scratch:
        template, project = Path(scratch, "template"), Path(scratch, "project")
        folder = template / "packages/Core.source"
        folder.mkdir(parents=True)
        fill(folder)
        processor = "sound" if peer is oggenc else "model"
        (template / "pipeline.json").write_text(json.dumps({name: {"processor": processor} for name in extensions}))
        sources = [path for name in extensions for path in folder.rglob(f"*.{name}")]

        ours, theirs = [], []
        for _ in range(ROUNDS):
            shutil.copytree(template, project)
            ours.append(cpu_seconds([[str(kiln), "build", "-j", "1", "--project", str(project)]]))
            theirs.append(cpu_seconds([peer(source, project / "peer") for source in sources]))
            shutil.rmtree(project)
        return len(sources), min(ours), min(theirs)


def main() -> int:
    batches: list[Case] = [
        ("The corpus's glTF and GLB", corpus_models, ["gltf", "glb"], gltfpack),
        ("Copies of Knight.glb, with 76 animations", knights, ["glb"], gltfpack),
        ("GLB terrains of 79,000 to 403,000 triangles", terrain_glbs, ["glb"], gltfpack),
        ("Short corpus sounds, six copies of each", corpus_sounds, ["wav"], oggenc),
        ("A minute of stereo music", minute_of_music, ["wav"], oggenc),
    ]
    conversions: list[Case] = [
        ("OBJ terrains of 79,000 to 403,000 triangles", terrain_objs, ["obj"], gltfpack),
        ("Blender's files", blender_files, ["blend"], blender),
    ]
    others: list[Case] = [
        ("One short sound", one_short_sound, ["wav"], oggenc),
        ("One terrain of 498,000 triangles, as GLB", terrain_glb, ["glb"], gltfpack),
        ("The same, as OBJ", terrain_obj, ["obj"], gltfpack),
    ]
    print("| Input | Files | Kiln, ms | Peer | Peer, ms | Ratio |\n|---|---|---|---|---|---|")
    ratios = []
    for name, fill, extensions, peer in batches + conversions + others:
        count, ours, theirs = compare(Path(sys.argv[1], "kiln"), fill, extensions, peer)
        ratios.append(ours / theirs)
        print(f"| {name} | {count} | {ours * 1000:.0f} | {peer.__name__} | {theirs * 1000:.0f} | {ratios[-1]:.2f} |")
    limits = [LIMIT] * len(batches) + [CONVERSION_LIMIT] * len(conversions)
    return 0 if all(ratio <= limit for ratio, limit in zip(ratios, limits)) else 1


if __name__ == "__main__":
    sys.exit(main())
