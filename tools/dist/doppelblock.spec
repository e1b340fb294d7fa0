"""PyInstaller's recipe for the ready-to-run program. `program.py` runs it."""

import sys
from importlib.metadata import packages_distributions
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_data_files

from game import __version__
from game.names.swearing import LISTS
from tools.dist import ROOT
from tools.icons import draw_icon
from tools.notices import notices

WORK = Path(CONF["workpath"])
# Our libraries would use these if they could, and a developer's machine may have them.
UNWANTED = [
    "_distutils_hack",
    "brotli",
    "cryptography",
    "lxml",
    "numpy",
    "packaging",
    "pkg_resources",
    "pytest",
    "readline",
    "setuptools",
    "tkinter",
    "PIL.ImageQt",
    "PIL.ImageTk",
    "PIL._avif",
]
# The host is installed with pip. Without these, the program's `host` says so.
UNWANTED += ["game.host.database", "game.host.parts", "game.host.serving", "alembic"]
# Python's own needs. Any other library must be the player's, to match their graphics driver.
SYSTEM_LIBRARIES = ["python", "bz2", "crypto", "expat", "ffi", "lzma", "sqlite3", "ssl", "z.so"]


def game_modules():
    """Scenes, puzzles and subcommands are imported by name, where PyInstaller cannot see it."""
    files = (file.relative_to(ROOT).with_suffix("") for file in ROOT.glob("game/**/*.py"))
    names = (".".join(file.parts).removesuffix(".__init__") for file in files)
    return [name for name in names if not name.startswith(("game.platforms.web", "game.host"))]


def libraries_in(analysis):
    packages = {name.partition(".")[0] for name, *_ in analysis.pure}
    owners = packages_distributions()
    return sorted({owner for name in packages - {"game"} for owner in owners.get(name, ())})


word_lists = [f"data/dictionaries/{name}.json" for name in LISTS]
analysis = Analysis(
    [str(ROOT / "tools/dist/entry.py")],
    pathex=[str(ROOT)],
    hiddenimports=[*game_modules(), "glin_profanity"],
    datas=[
        (str(ROOT / "assets"), "game/assets"),
        (str(ROOT / "game/text/languages/*.po"), "game/text/languages"),
        (str(ROOT / "game/puzzles/collection/*.jsonl"), "game/puzzles/collection"),
        *collect_data_files("glin_profanity", includes=word_lists),
    ],
    excludes=UNWANTED,
)
if sys.platform == "linux":
    analysis.exclude_system_libraries([f"lib{name}*" for name in SYSTEM_LIBRARIES])
licences = notices([*libraries_in(analysis), "pyinstaller"], "desktop")
(WORK / "licences.txt").write_text(licences, encoding="utf-8")
draw_icon(icon := WORK / "icon.png", side=512, share=1, ground=None)
modules = PYZ(analysis.pure)


def program(name, console):
    picture = None if sys.platform == "linux" else str(icon)
    return EXE(
        modules, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=picture
    )


programs = [program("doppelblock", console=sys.platform != "darwin")]
if sys.platform == "win32":  # there, a program that can print opens a console when it is clicked
    programs.append(program("Play Doppelblock", console=False))
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="doppelblock")
if sys.platform == "darwin":
    BUNDLE(folder, name="Doppelblock.app", icon=str(icon), version=__version__)
