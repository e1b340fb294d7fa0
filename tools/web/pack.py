"""Packs /staging/game and the standard library into four archives. It runs under Pyodide.

Compiling at each start would double the time to the first frame, so what the page imports is
shipped as bytecode. The rest of the library stays source, and is fetched after that frame.
"""

import re
import sys
import zipfile
from importlib import import_module
from importlib._bootstrap_external import _code_to_timestamp_pyc
from pathlib import Path

STAGING = Path("/staging")
LIBRARY = next(entry for entry in sys.path if entry.endswith(".zip"))
# Imported only on use: by the page, perhaps before the rest has come; and by the worker or a kiosk.
SOON = (
    "_strptime",
    "difflib",
    "encodings.ascii",
    "encodings.utf_8",
    "encodings.utf_8_sig",
    "importlib.resources",
    "importlib.resources.readers",
    "pkgutil",
    "polib",
    "traceback",
    "urllib.parse",
)
LATER = ("plistlib", "segno", "tomllib")
# All else loses its docstrings and assertions. Pyodide reads its own docstrings as it starts.
KEPT_WHOLE = ("game/", "pyodide/", "_pyodide/")


def imported(*modules):
    for module in modules:
        import_module(module)
    files = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    return {file.removeprefix(f"{LIBRARY}/") for file in files}


def pack(name, files, compiled):
    with zipfile.ZipFile(STAGING / name, "w") as archive:
        for path, data in sorted(files.items()):
            if path.endswith(".py") and path in compiled:
                optimize = 0 if path.startswith(KEPT_WHOLE) else 2
                code = compile(data, path, "exec", dont_inherit=True, optimize=optimize)
                path, data = f"{path}c", _code_to_timestamp_pyc(code)
            archive.writestr(zipfile.ZipInfo(path), data, zipfile.ZIP_DEFLATED, 9)


def files_in(package):
    found = (path for path in (STAGING / package).rglob("*") if path.is_file())
    return {path.relative_to(STAGING).as_posix(): path.read_bytes() for path in found}


sys.dont_write_bytecode = True
sys.path.insert(0, str(STAGING))
game, extras = (
    files_in("game"),
    files_in("segno") | files_in("lzstring"),
)
printing = files_in("fpdf") | files_in("fontTools") | files_in("font_source_sans_pro")
modules = [
    path[:-3].replace("/", ".").removesuffix(".__init__")
    for path in game
    if path.endswith(".py") and not re.search("printing/[a-z]", path)
]
needed = imported(*modules, *SOON)
with zipfile.ZipFile(LIBRARY) as source:
    library = {path: source.read(path) for path in source.namelist() if not path.endswith("/")}
# A package cannot be split between two archives.
packages = {path.partition("/")[0] for path in needed if path in library}
core = {path: data for path, data in library.items() if path.partition("/")[0] in packages}
game["polib.py"] = (STAGING / "polib.py").read_bytes()
pack("game.zip", game | files_in("glin_profanity"), game)
pack("core.zip", core, needed)
pack(
    "rest.zip",
    {path: library[path] for path in library.keys() - core} | extras,
    imported(*LATER) | {*extras},
)
pack("print.zip", printing, ())
