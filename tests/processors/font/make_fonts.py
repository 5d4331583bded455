"""Writes small fonts of unusual kinds into the folder that is named. In each, "A" is a rectangle on the baseline."""

import io
import sys
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable
from fontTools.ttLib.tables.sbixGlyph import Glyph as SbixGlyph
from fontTools.ttLib.tables.sbixStrike import Strike
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from fontTools.ttLib.tables.otTables import PaintFormat
from PIL import Image

RED, BLUE = (1, 0, 0, 1), (0, 0, 1, 1)


def rectangle(left, right):
    pen = TTGlyphPen(None)
    if left < right:
        pen.moveTo((left, 0))
        for corner in [(left, 500), (right, 500), (right, 0)]:
            pen.lineTo(corner)
        pen.closePath()
    return pen.glyph()


def start(width, code=ord("A")):
    spans = {".notdef": (0, 0), "A": (0, width), "left": (0, 250), "right": (250, 500)}
    font = FontBuilder(1000, isTTF=True)
    font.setupGlyphOrder(list(spans))
    font.setupCharacterMap({code: "A"})
    font.setupGlyf({name: rectangle(*span) for name, span in spans.items()})
    font.setupHorizontalMetrics({name: (600, span[0]) for name, span in spans.items()})
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": 'Test <&"', "styleName": "Regular"})
    font.setupPost(keepGlyphNames=False)
    return font


def variable():
    """The stem and the advance each grow by the weight's difference from 100."""
    font = start(100)
    font.setupFvar([("wght", 100, 100, 900, "Weight")], [])
    deltas = [(0, 0), (0, 0), (800, 0), (800, 0), (0, 0), (800, 0), (0, 0), (0, 0)]
    font.setupGvar({"A": [TupleVariation({"wght": (0, 1, 1)}, deltas)]})
    return font


def symbol():
    font = start(500, 0xF041)
    table = font.font["cmap"].tables[-1]
    table.platformID, table.platEncID = 3, 0
    font.font["cmap"].tables = [table]
    return font


def layered():
    font = start(0)
    font.setupCPAL([[RED, BLUE]])
    font.setupCOLR({"A": [("left", 0), ("right", 1)]})
    return font


def painted():
    font = start(0)
    font.setupCPAL([[RED, BLUE]])
    layers = [(PaintFormat.PaintGlyph, (PaintFormat.PaintSolid, 0), "left"),
              (PaintFormat.PaintGlyph, (PaintFormat.PaintSolid, 1), "right")]
    font.setupCOLR({"A": (PaintFormat.PaintColrLayers, layers)}, version=1)
    return font


def pictured():
    image, png = Image.new("RGBA", (100, 100), "blue"), io.BytesIO()
    image.paste("red", (0, 0, 50, 100))
    image.save(png, "PNG")
    strike = Strike(ppem=200)
    strike.glyphs["A"] = SbixGlyph(glyphName="A", graphicType="png ", imageData=png.getvalue())
    font = start(0)
    font.font["sbix"] = newTable("sbix")
    font.font["sbix"].strikes = {200: strike}
    return font


def icons():
    return start(500, 0xE001)


for make in [variable, symbol, layered, painted, pictured, icons]:
    make().save(Path(sys.argv[1], make.__name__ + ".ttf"))
