"""Runs every benchmark, or the named ones: the *_benchmark programs, and the scripts in this folder."""

import subprocess
import sys
from pathlib import Path

programs = Path(sys.argv[1]).resolve()
commands = {path.name: [str(path)] for path in programs.glob("*_benchmark")}
for path in Path(__file__).parent.glob("*_benchmark.py"):
    commands[path.stem] = [sys.executable, str(path), str(programs)]
known = sorted(name.removesuffix("_benchmark") for name in commands)

failed = []
for name in sys.argv[2:] or known:
    if name not in known:
        sys.exit(f"There is no benchmark {name}. There are: {', '.join(known)}.")
    print(f"\n== {name}", flush=True)
    if subprocess.run(["xvfb-run", "--auto-servernum", *commands[name + "_benchmark"]]).returncode != 0:
        failed.append(name)
if failed:
    sys.exit(f"Failed, or missed a goal: {', '.join(failed)}.")
