"""Packs /staging and the standard library into four archives. It runs under Pyodide.

Compiling at each start would double the time to the first frame, so what the page imports is
shipped as bytecode. The rest of the library stays source, and is fetched after that frame.
"""

# ruff: noqa: E402
import sys

STARTING = list(sys.modules.values())  # what Pyodide has imported by itself

import ast
import gzip
import marshal
import re
import zipfile
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from io import BytesIO
from pathlib import Path

STAGING = Path("/staging")
LIBRARY = next(entry for entry in sys.path if entry.endswith(".zip"))
# Imported only on use: by the page, perhaps before the rest has come; and by the worker or a kiosk.
SOON = (
    "difflib",
    *(f"encodings.{name}" for name in ("ascii", "cp437", "latin_1", "utf_8", "utf_8_sig")),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")),
    "importlib.readers",
    "importlib.resources",
    "importlib.resources.readers",
    "pkgutil",
    "polib",
    "traceback",
    "urllib.parse",
)
LATER = ("html", "plistlib", "segno", "tomllib")
PYODIDE = ("pyodide/", "_pyodide/")  # it reads its own docstrings as it starts
# PEP 552: with no source beside it, nothing reads the flags, the date and the size that follow.
BYTECODE_HEADER = MAGIC_NUMBER + bytes(12)


def imported(*names):
    for name in names:
        import_module(name)
    return files_of(list(sys.modules.values()))


def files_of(modules):
    files = (getattr(module, "__file__", None) or "" for module in modules)
    return {file.removeprefix(f"{LIBRARY}/") for file in files}


def without_prose(source):
    """With no docstrings, and no annotations on functions. Those of classes are their fields."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(
            node
        ):
            node.body[0] = ast.copy_location(ast.Pass(), node.body[0])
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return tree


def without_columns(tree):
    """No source is shipped for a traceback to point into, and they take much room."""
    for node in ast.walk(tree):
        if hasattr(node, "col_offset"):
            node.col_offset = 0
            node.end_col_offset = 0
            node.end_lineno = node.lineno
    return tree


def bytecode(path, source):
    if path.startswith("game/"):
        code = compile(without_columns(without_prose(source)), path, "exec", dont_inherit=True)
    else:
        level = 0 if path.startswith(PYODIDE) else 2
        code = compile(
            without_columns(ast.parse(source)), path, "exec", dont_inherit=True, optimize=level
        )
    return BYTECODE_HEADER + marshal.dumps(code)


def zipped(files, compiled, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(buffer := BytesIO(), "w") as archive:
        for path, data in sorted(files.items()):
            if path.endswith(".py") and path in compiled:
                data = bytecode(path, data)
                path += "c"
            archive.writestr(zipfile.ZipInfo(path), data, method, 9)
    return buffer.getvalue()


def solid(files, compiled):
    """Compressed as one, many small files take a fifth less. No host treats ".pack" specially."""
    return gzip.compress(zipped(files, compiled, zipfile.ZIP_STORED), mtime=0)


def files_in(*names):
    """Of these packages and modules."""
    found = (path for name in names for path in [STAGING / name, *(STAGING / name).rglob("*")])
    return {
        path.relative_to(STAGING).as_posix(): path.read_bytes() for path in found if path.is_file()
    }


def package_of(path):
    return path.partition("/")[0]


sys.dont_write_bytecode = True
sys.path.insert(0, str(STAGING))
game = files_in("game")
modules = [
    path.removesuffix(".py").replace("/", ".").removesuffix(".__init__")
    for path in game
    if path.endswith(".py") and not re.search("printing/[a-z]", path)
]
needed = imported(*modules, *SOON)
with zipfile.ZipFile(LIBRARY) as source:
    library = {path: source.read(path) for path in source.namelist() if not path.endswith("/")}

split = import_module("game.platforms.web.library").SPLIT_PACKAGES
whole = set(map(package_of, needed)) - set(split)
early = {
    path: data for path, data in library.items() if path in needed or package_of(path) in whole
}
rest = {path: data for path, data in library.items() if path not in early}
starting = set(map(package_of, files_of(STARTING)))
core = {path: data for path, data in early.items() if package_of(path) in starting}
game |= files_in("polib.py", "glin_profanity")
compiled = needed | set(game)
game |= {path: data for path, data in early.items() if path not in core}
extras = files_in("segno", "lzstring")

archives = {
    "core.pack": solid(core, compiled),
    "game.pack": solid(game, compiled),
    "rest.zip": zipped(rest | extras, imported(*LATER) | set(extras)),
    "print.zip": zipped(files_in("fpdf", "fontTools"), ()),
}
(STAGING / "packed").mkdir()
for name, data in archives.items():
    (STAGING / "packed" / name).write_bytes(data)
