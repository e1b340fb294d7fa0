import sys
import tempfile
from pathlib import Path

from tools.dist import ROOT
from tools.dist.portable import pack_site, pack_wheel
from tools.dist.program import pack_program

PARTS = {"site": (pack_wheel, pack_site), "program": (pack_program,)}

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"there is no part {min(unknown)!r}; name site, program or both")
folder = ROOT / "dist"
folder.mkdir(exist_ok=True)
for part in sys.argv[1:] or PARTS:
    for pack in PARTS[part]:
        with tempfile.TemporaryDirectory() as scratch:
            print(pack(folder, Path(scratch)).relative_to(ROOT))
