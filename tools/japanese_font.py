"""Cuts BIZ UDPGothic down to kana, the jōyō kanji and the catalogues' own: `make font`.

It needs Debian's fonts-morisawa-bizud-gothic and unicode-data.
"""

import bz2
import re
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from game.engine.assets import JAPANESE_FONT
from game.text.typesetting import has_japanese

ROOT = Path(__file__).resolve().parent.parent
WHOLE = Path("/usr/share/fonts/truetype/bizud-gothic/BIZUDPGothic-Bold.ttf")
UNIHAN = Path("/usr/share/unicode/Unihan_OtherMappings.txt.bz2")
KANA = [*range(0x3000, 0x3020), *range(0x3041, 0x3100), *range(0xFF01, 0xFF5F)]  # and signs


def letters():
    mappings = bz2.decompress(UNIHAN.read_bytes()).decode()
    joyo = {int(code, 16) for code in re.findall(r"^U\+(\w+)\tkJoyoKanji", mappings, re.MULTILINE)}
    catalogues = (
        path.read_text(encoding="utf-8") for path in ROOT.glob("game/text/languages/*.po")
    )
    wanted = {*KANA, *joyo, *map(ord, "".join(catalogues))}
    return {code for code in wanted if has_japanese(chr(code))}


if __name__ == "__main__":
    options = subset.Options(layout_features=[], hinting=False, notdef_outline=True)
    options.name_IDs += [13, 14]  # the licence
    options.drop_tables += ["vhea", "vmtx", "meta"]
    font, cutter = TTFont(WHOLE, recalcTimestamp=False), subset.Subsetter(options)
    cutter.populate(unicodes=letters())
    cutter.subset(font)
    font.save(ROOT / "assets" / JAPANESE_FONT)
