"""The licences of all that a download carries, as one text."""

import re
from importlib.metadata import distribution
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# For whatever comes with no licence file of its own. The LGPL 3 of fpdf2 needs the GPL beside it.
TEXTS = ROOT / "tools" / "licences"
LICENCE_FILE = re.compile("LICEN[CS]E|COPYING|NOTICE|LGPL")


def notices(libraries: list[str], platform: str) -> str:
    """`platform` is the folder of TEXTS that is for this download alone."""
    fonts = ROOT / "assets" / "fonts"
    texts = {
        "Doppelblock": ROOT / "LICENSE",
        "Source Sans Pro": fonts / "SourceSansPro-OFL.txt",
        "BIZ UDPGothic": fonts / "japanese-OFL.txt",
    }
    for library in map(distribution, libraries):
        for file in library.files or ():
            if LICENCE_FILE.search(file.name) and file.suffix not in (".py", ".pyc"):
                texts[f"{library.name} {library.version}: {file.name}"] = Path(file.locate())
    for path in [*sorted(TEXTS.glob("*.txt")), *sorted((TEXTS / platform).iterdir())]:
        texts[path.stem] = path
    sections = (
        f"======== {name}\n\n{path.read_text(encoding='utf-8')}" for name, path in texts.items()
    )
    return "\ufeff" + "\n\n".join(sections)  # a host may not say that it is UTF-8
