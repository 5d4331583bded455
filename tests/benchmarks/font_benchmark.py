"""A font of 20,000 ideographs as a distance field, beside its bitmap, in CPU seconds of the whole command."""

import json
import shutil
import sys
import tempfile
from pathlib import Path

from measuring import best_of, cpu_seconds

KILN = str(Path(sys.argv[1], "kiln").resolve())
FONT = "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc"
GOAL = 2


def cost(platform, mode):
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "packages/Core.source")
        source.mkdir(parents=True)
        shutil.copy(FONT, source / "text.ttc")
        (source / "defaults.kiln").write_text(json.dumps({"font": {"mode": mode, "ranges": "U+4E00-U+9C1F"}}))
        Path(folder, "platform.json").write_text(json.dumps([platform]))
        return best_of(2, lambda: cpu_seconds([KILN, "build", "--force", "-t", platform], folder))


missed = False
for platform in sys.argv[2:] or ["pc", "android", "web"]:
    bitmap, field = cost(platform, "bitmap"), cost(platform, "sdf")
    print(f"{platform}: the bitmap takes {bitmap:.2f} s, and the distance field {field:.2f} s: "
          f"{field / bitmap:.1f} times (at most {GOAL})", flush=True)
    missed |= field > GOAL * bitmap
sys.exit(missed)
