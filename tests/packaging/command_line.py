"""Runs the built `kiln` for the tests in this folder."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
BIN = Path(os.environ.get("KILN_BIN", CHECKOUT / "build/dev/bin")).resolve()


class KilnTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)

    def run_kiln(self, *arguments):
        return subprocess.run([BIN / "kiln", *arguments], cwd=self.root, capture_output=True, text=True, timeout=300)

    def kiln(self, *arguments):
        run = self.run_kiln(*arguments)
        self.assertEqual(run.returncode, 0, run.stdout + run.stderr)
        return run.stdout
