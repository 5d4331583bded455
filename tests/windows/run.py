"""Runs the QtTest programs of a Windows build under Wine, but for what skipped.txt lists."""

import argparse
import os
import re
import shlex
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]
NODE = Path(os.environ["KILN_CACHE"], "windows/node/node.exe")


def read_skips():
    """By `program`, `program.function` or `program.function:row`, the reason: the comment above its paragraph."""
    skips = {}
    for paragraph in (TESTS / "windows/skipped.txt").read_text().split("\n\n"):
        lines = paragraph.splitlines()
        reason = " ".join(line.removeprefix("# ") for line in lines if line.startswith("#"))
        if not (reason.startswith("Without Node") and NODE.exists()):
            skips |= {name: reason for line in lines if not line.startswith("#") for name in shlex.split(line)}
    return skips


def run(program, skips):
    def wine(*arguments):
        # Through a file, as a process of Wine's own may outlive the test and hold a pipe.
        with tempfile.TemporaryFile("w+", errors="replace") as output:
            status = subprocess.call(["timeout", "1500", "wine", program, *arguments], stdin=subprocess.DEVNULL,
                                     stdout=output, stderr=output)
            output.seek(0)
            return status, output.read()

    start = time.monotonic()
    # Each line has the class, the function and, if it has rows, one row's name.
    lines = [line for line in wine("-datatags")[1].splitlines() if re.match(r"\w+ ", line)]
    cases = [":".join(line.split(" ", 2)[1:]) for line in lines]
    own = {name.split(".", 1)[1] for name in skips if name.startswith(program.stem + ".")}
    kept = [case for case in cases if not own & {case, case.split(":")[0]}]
    unknown = own - {*cases, *(case.split(":")[0] for case in cases)}
    # A command line has room for few rows.
    parted = {name.split(":")[0] for name in own}
    chosen = dict.fromkeys(case if case.split(":")[0] in parted else case.split(":")[0] for case in kept)
    status, output = wine("-o", "-,txt", *chosen)
    has_passed = status == 0 and bool(chosen) and not unknown
    remarks = [line for line in output.splitlines() if line.startswith("SKIP")] if has_passed else [
        *(line for line in output.splitlines() if not line.startswith("PASS")),
        *(f"skipped.txt names {name}, which does not exist" for name in unknown)]
    print(f"{'Passed' if has_passed else 'FAILED'} {program.stem}: {len(kept)} of {len(cases)} cases, "
          f"{time.monotonic() - start:.0f} s", *remarks, sep="\n    ", flush=True)
    return has_passed


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("pattern", nargs="?", default="")
    parser.add_argument("--list", action="store_true", help="only name the programs")
    options = parser.parse_intermixed_args()
    skips = read_skips()
    names = sorted(path.stem for path in TESTS.rglob("*_test.cpp")
                   if path.stem not in skips and re.search(options.pattern, path.stem))
    if options.list:
        print(*names, sep="\n")
        return
    # Wine passes a variable of Qt's on only under this longer name.
    os.environ.update(KILN_CORPUS="Z:" + os.environ["KILN_CORPUS"], QTEST_FUNCTION_TIMEOUT="900000",
                      WINEQT_FORCE_STDERR_LOGGING="1")
    os.environ["WINEPATH"] = f"Z:{options.build.resolve()}/linux;" + os.environ["WINEPATH"]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passes = list(pool.map(lambda name: run(options.build / f"bin/{name}.exe", skips), names))
    print(f"{sum(passes)} of {len(passes)} programs passed. tests/windows/skipped.txt explains what was left out.")
    sys.exit(not (passes and all(passes)))


if __name__ == "__main__":
    main()
