"""The downloads that are the same for every system: the site, and the wheel that carries it."""

import shutil
import subprocess
import sys
from pathlib import Path

from tools.dist import NAME, ROOT

SITE = ROOT / "build" / "web"
SITE_FILES = ("index.html", "service-worker.js", "*.webmanifest", "release-*/*")
WHEEL_FILES = ("pyproject.toml", "requirements.txt", "README.md", "LICENSE")


def pack_site(folder: Path, scratch: Path) -> Path:
    _copy_site(scratch)
    (licences,) = scratch.glob("release-*/licences.txt")
    shutil.copyfile(licences, folder / f"{NAME}-web-licences.txt")
    return Path(shutil.make_archive(str(folder / f"{NAME}-web"), "zip", scratch))


def pack_wheel(folder: Path, scratch: Path) -> Path:
    """From a copy of the source, with the site as `game/site`."""
    for name in ("game", "assets"):
        shutil.copytree(ROOT / name, scratch / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in WHEEL_FILES:
        shutil.copyfile(ROOT / name, scratch / name)
    _copy_site(scratch / "game" / "site")
    pip = [sys.executable, "-m", "pip", "--quiet"]
    subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", folder, scratch], check=True)
    return folder / f"{NAME}-py3-none-any.whl"


def _copy_site(target: Path) -> None:
    """Without any venue's settings that lie beside it, which may hold a PIN."""
    if not (SITE / "index.html").exists():
        sys.exit("build the site first: make web")
    for file in (file for pattern in SITE_FILES for file in SITE.glob(pattern)):
        copy = target / file.relative_to(SITE)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)
