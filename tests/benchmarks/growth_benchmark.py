"""What ten times the input costs, in CPU time, for inputs that users make long. Arguments pick rows by name."""

import struct
import sys
import tempfile
import zipfile
import zlib
from pathlib import Path

from measuring import best_of, cpu_seconds, measure

KILN = str(Path(sys.argv[1], "kiln").resolve())


def png(side, seed):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    rows = (b"\0" + seed.to_bytes(3, "big") * side) * side
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0))
            + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b""))


def warnings(source, count):
    rows = (f"menu.item{n},Hello {{name}} {n},Salut {{nom}} {n}\n" for n in range(count))
    (source / "text.csv").write_text("key,en,fr\n" + "".join(rows))


def listed_sprites(source, count):
    (source / "sprites").mkdir()
    (source / "sprites/defaults.kiln").write_text("{resource: {ship: false}}")
    for n in range(count):
        (source / f"sprites/s{n}.png").write_bytes(png(2, n))
    (source / "ui.atlas").write_text("".join(f"sprites/s{n}.png\n" for n in range(count)))


def missing_references(source, count):
    for n in range(count):
        (source / f"prop{n}.txt").write_text("x")
    entities = (f'<entity name="e{n}" parent="root" type="prop" render-object="crate{n}"/>\n' for n in range(count))
    (source / "shop.entities").write_text('<group><entity name="root" type="prop"/>' + "".join(entities) + "</group>")


def frames(source, count):
    """A 256 by 256 sprite whose every frame differs: a striped figure of 160 by 160 that moves over a linked one."""
    def sized(layout, *fields, body):
        return struct.pack("<I" + layout, 4 + struct.calcsize("<" + layout) + len(body), *fields) + body

    def cel(layer, corner, seed):
        row = b"".join(bytes((x // 8 * 12, seed % 256, seed // 256 * 40, 255)) for x in range(160)) * 2
        pixels = b"".join(row[y // 4 * 4:][:640] for y in range(160))
        return sized("HHhhBH7xHH", 0x2005, layer, corner, corner, 255, 2, 160, 160, body=zlib.compress(pixels))

    layer = sized("H6HB3xH", 0x2004, 1, 0, 0, 0, 0, 0, 255, 1, body=b"a")
    link = sized("HHhhBH7xH", 0x2005, 0, 48, 48, 255, 1, 0, body=b"")
    chunks = [([link] if n else [layer, layer, cel(0, 48, 0)]) + [cel(1, n % 96, n)] for n in range(count)]
    body = b"".join(sized("HHH6x", 0xF1FA, len(frame), 100, body=b"".join(frame)) for frame in chunks)
    (source / "hero.aseprite").write_bytes(sized("5HI110x", 0xA5E0, count, 256, 256, 32, 1, body=body))


def tiles(source, count):
    (source / "tiles.png").write_bytes(png(256, 1))
    (source / "tiles.png.kiln").write_text("{resource: {ship: false}}")
    size = f'width="1000" height="{count // 1000}"'
    (source / "world.tmx").write_text(
        f'<map orientation="orthogonal" {size} tilewidth="16" tileheight="16">'
        '<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>'
        f'<layer {size}><data encoding="csv">{",".join(str(n * n % 251) for n in range(count))}</data></layer></map>')


def write_zip(path, parts):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)


def xlsx_rows_of_data(source, count):
    def links(*targets):
        return "<Relationships>" + "".join(
            f'<Relationship Id="{kind}" Type="x/{kind}" Target="{kind}.xml"/>' for kind in targets) + "</Relationships>"

    rows = (f'<row><c t="s"><v>{n}</v></c><c><v>{n}</v></c><c s="1"><v>{n / 7}</v></c></row>' for n in range(count))
    write_zip(source / "items.xlsx", {
        "_rels/.rels": links("officeDocument"),
        "_rels/officeDocument.xml.rels": links("worksheet", "sharedStrings", "styles"),
        "officeDocument.xml": '<workbook><sheets><sheet name="Items" id="worksheet"/></sheets></workbook>',
        "styles.xml": '<styleSheet><cellXfs><xf/><xf numFmtId="4"/></cellXfs></styleSheet>',
        "sharedStrings.xml": "<sst>" + "".join(f"<si><t>item{n}</t></si>" for n in range(count)) + "</sst>",
        "worksheet.xml": "<worksheet><sheetData>" + "".join(rows) + "</sheetData></worksheet>"})


def ods_rows_of_strings(source, count):
    def row(*texts):
        return "<table-row>" + "".join(f"<table-cell><p>{text}</p></table-cell>" for text in texts) + "</table-row>"

    rows = row("key", "en", "fr") + "".join(row(f"item{n}", f"Hello {n}", f"Salut {n}") for n in range(count))
    write_zip(source / "text.ods", {"content.xml": f'<spreadsheet><table name="Text">{rows}</table></spreadsheet>'})


def cost(write, count, build):
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "packages/Core.source")
        source.mkdir(parents=True)
        write(source, count)
        return best_of(2, lambda: build(folder))


# The input, the smaller count, the build's options and its exit status, and the most that the ratio may be.
ROWS = [
    (warnings, 10_000, ["--force"], 0, 15),
    (listed_sprites, 1000, ["--force"], 0, 15),
    (listed_sprites, 1000, [], 0, 15),
    (missing_references, 1000, [], 1, 15),
    (frames, 100, ["--force"], 0, 12),
    (tiles, 400_000, ["--force"], 0, 12),
    (xlsx_rows_of_data, 10_000, ["--force"], 0, 12),
    (ods_rows_of_strings, 10_000, ["--force"], 0, 12),
]

missed = False
for write, count, options, status, goal in ROWS:
    if sys.argv[2:] and write.__name__ not in sys.argv[2:]:
        continue
    small, large = (cost(write, n, lambda folder: cpu_seconds([KILN, "build", *options], folder, status))
                    for n in (count, 10 * count))
    name = write.__name__.replace("_", " ") + ("" if options else ", in a second build")
    print(f"{name}: {count:,} take {small:.2f} s, and {10 * count:,} take {large:.2f} s: "
          f"{large / small:.1f} times (at most {goal})", flush=True)
    missed |= large > goal * small

if not sys.argv[2:] or "frames" in sys.argv[2:]:
    seconds = cost(frames, 100, lambda folder: measure([KILN, "build", "--force"], folder).seconds)
    print(f"A sprite of 100 frames builds in {seconds:.2f} s of wall time (at most 0.3)")
    missed |= seconds > 0.3
sys.exit(missed)
