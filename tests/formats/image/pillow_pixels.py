"""Decodes images with Pillow: pillow_pixels.py FOLDER FILE...

For the Nth file that Pillow can read, FOLDER/N holds width, height and RGBA bytes.
"""
import struct
import sys
from pathlib import Path

import numpy
from PIL import Image, ImageOps


def decode(file: str) -> Image.Image:
    image = ImageOps.exif_transpose(Image.open(file))
    if image.mode.startswith("I;16"):
        # Pillow would clip these, not scale them.
        image = Image.fromarray(numpy.rint(numpy.array(image) / 257).astype(numpy.uint8))
    return image.convert("RGBA")


for index, name in enumerate(sys.argv[2:]):
    try:
        pixels = decode(name)
    except (OSError, ValueError, NotImplementedError):
        continue
    Path(sys.argv[1], str(index)).write_bytes(struct.pack("<II", *pixels.size) + pixels.tobytes())
