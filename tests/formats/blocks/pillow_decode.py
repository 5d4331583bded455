"""Prints the RGBA8 pixels that Pillow decodes. Arguments: a file of blocks, the BC number, width and height."""

import sys
from pathlib import Path

from PIL import Image

blocks = Path(sys.argv[1]).read_bytes()
number, width, height = map(int, sys.argv[2:])
mode = {4: "L", 5: "RGB"}.get(number, "RGBA")
image = Image.frombytes(mode, (width, height), blocks, "bcn", (number, f"BC{number}"))
if mode == "L":
    black = Image.new("L", image.size)
    image = Image.merge("RGB", (image, black, black))
sys.stdout.buffer.write(image.convert("RGBA").tobytes())
