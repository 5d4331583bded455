"""Runs the formatter and the linters. clang-tidy's passes are cached by the content that they saw."""

import argparse
import functools
import hashlib
import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

NODE_TOOLS = Path("tests/node_modules/.bin")


def llvm_tool(name: str) -> str:
    return shutil.which(f"{name}-19") or name


def project_files(below: list[str]) -> list[Path]:
    found = []
    for top in ("app", "core", "ui", "resources", "translations", "tests", "packaging", ".ci"):
        for folder, folders, names in os.walk(top):
            folders[:] = [name for name in folders if name not in ("node_modules", "__pycache__")]
            found += [Path(folder, name) for name in names]
    return sorted(path for path in found if not below or any(path.is_relative_to(top) for top in below))


def check(command: list[str], files: list[Path]) -> bool:
    if not files:
        return True
    print(f"{Path(command[0]).name}: {len(files)} files", flush=True)
    return subprocess.run(command + [str(path) for path in files]).returncode == 0


@functools.cache
def content_digest(path: Path) -> bytes:
    return hashlib.sha256(path.read_bytes()).digest()


def included_files(build: Path) -> dict[str, list[Path]]:
    """For each object file, the files of ours that went into it."""
    listing = subprocess.check_output(["ninja", "-C", str(build), "-t", "deps"], text=True)
    result: dict[str, list[Path]] = {}
    for block in listing.strip().split("\n\n"):
        head, *lines = block.split("\n")
        names = [line.strip() for line in lines]
        result[head.split(": #")[0]] = [build / name for name in names if "/usr/" not in name]
    return result


def tidy(build: Path, files: list[Path]) -> bool:
    program = llvm_tool("clang-tidy")
    passes = Path(os.environ.get("KILN_CACHE", build)) / "tidy"
    passes.mkdir(exist_ok=True)
    setup = subprocess.check_output([program, "--version"])
    setup += content_digest(Path(".clang-tidy")) + content_digest(Path("tests/.clang-tidy"))
    includes = included_files(build)
    commands = {Path(entry["file"]): entry for entry in json.loads((build / "compile_commands.json").read_text())}

    def tidy_one(path: Path) -> bool:
        entry = commands.get(path.resolve())
        if entry is None:
            print(f"{path}: error: no target compiles this file", flush=True)
            return False
        inputs = includes[os.path.relpath(build / entry["output"], build)]
        contents = b"".join(content_digest(name) for name in inputs if name.suffix != ".pch")
        marker = passes / hashlib.sha256(setup + entry["command"].encode() + contents).hexdigest()
        if marker.exists():
            return True
        run = subprocess.run([program, "--quiet", "--extra-arg=-Werror", "-p", str(build), str(path)],
                             capture_output=True, text=True)
        if run.returncode != 0:
            print(run.stdout or run.stderr, flush=True)
            return False
        marker.touch()
        return True

    print(f"clang-tidy: {len(files)} files", flush=True)
    with ThreadPoolExecutor(int(os.environ.get("KILN_JOBS", os.cpu_count() or 1))) as pool:
        return all(list(pool.map(tidy_one, files)))


def is_for_windows(path: Path) -> bool:
    return path.stem.endswith("_windows") or path.is_relative_to("packaging/windows")


def tidy_for_windows(files: list[Path]) -> bool:
    """Against mingw-w64's headers and this system's Qt, which spares building Qt for Windows."""
    qt = subprocess.check_output(["pkgconf", "--cflags", "Qt6Core"], text=True).replace("-I", "-isystem").split()
    flags = ["--target=x86_64-w64-mingw32ucrt", "-std=c++20", "-Wall", "-Wextra", "-Werror", "-I.", *qt,
             "-Wno-missing-field-initializers", "-DNOMINMAX", "-DWIN32_LEAN_AND_MEAN", "-include", "QtCore"]
    print(f"clang-tidy, for Windows: {len(files)} files", flush=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return not any(list(pool.map(
            lambda path: subprocess.call([llvm_tool("clang-tidy"), "--quiet", str(path), "--", *flags]), files)))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("paths", nargs="*")
    parser.add_argument("--format", action="store_true", help="rewrite C++ files instead of checking")
    options = parser.parse_args()
    files = project_files(options.paths)

    def ending(*suffixes: str) -> list[Path]:
        return [path for path in files if path.suffix in suffixes]

    if options.format:
        return 0 if check([llvm_tool("clang-format"), "-i"], ending(".cpp", ".h")) else 1

    commands = ("packaging/dev", "packaging/windows/with_wine", ".ci/run")
    shell = ending(".sh") + [path for path in files if str(path) in commands]
    results = [
        check([llvm_tool("clang-format"), "--dry-run", "--Werror"], ending(".cpp", ".h")),
        check(["shellcheck", "--external-sources"], shell),
        check(["flake8"], ending(".py")),
        check(["mypy", "--strict", "--cache-dir", str(options.build / "mypy")],
              [path for path in ending(".py") if not path.is_relative_to("tests")]),
        check([str(NODE_TOOLS / "eslint"), "--config", ".eslint.config.mjs"], ending(".js", ".mjs", ".cjs")),
        *(check([str(NODE_TOOLS / "tsc"), "--project"], [path]) for path in files if path.name == "tsconfig.json"),
        tidy(options.build, [path for path in ending(".cpp") if not is_for_windows(path)]),
        tidy_for_windows([path for path in ending(".cpp") if is_for_windows(path)]),
    ]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
