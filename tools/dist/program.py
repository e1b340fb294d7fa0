"""The ready-to-run program for this system, as an archive. PyInstaller freezes it."""

import os
import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from tools.dist import NAME, ROOT

HERE = Path(__file__).resolve().parent
SYSTEMS = {"linux": "linux", "darwin": "macos", "win32": "windows"}
MACHINES = {"amd64": "x86_64", "aarch64": "arm64"}


def pack_program(folder: Path, scratch: Path) -> Path:
    machine = platform.machine().lower()
    name = f"{NAME}-{SYSTEMS[sys.platform]}-{MACHINES.get(machine, machine)}"
    places = ["--distpath", scratch / "frozen", "--workpath", scratch / "work"]
    freeze = [sys.executable, "-m", "PyInstaller", "--log-level", "WARN", *places]
    subprocess.run([*freeze, HERE / "doppelblock.spec"], check=True, env=_with_our_source())

    unpacked = scratch / NAME
    if sys.platform == "darwin":
        unpacked.mkdir()
        shutil.move(scratch / "frozen" / "Doppelblock.app", unpacked)
        (unpacked / "doppelblock").symlink_to("Doppelblock.app/Contents/MacOS/doppelblock")
    else:
        shutil.move(scratch / "frozen" / "doppelblock", unpacked)
    (licences,) = scratch.glob("work/*/licences.txt")
    shutil.copyfile(licences, unpacked / "LICENCES.txt")
    shutil.copyfile(licences, folder / f"{name}-licences.txt")
    shutil.copyfile(HERE / "START HERE.txt", unpacked / "START HERE.txt")

    if sys.platform == "win32":
        return Path(shutil.make_archive(str(folder / name), "zip", scratch, NAME))
    # Unlike a zip, it keeps links and the right to run.
    with tarfile.open(archive := folder / f"{name}.tar.gz", "w:gz", compresslevel=6) as tar:
        tar.add(unpacked, NAME, filter=_without_owner)
    return archive


def _with_our_source() -> dict[str, str]:
    """The recipe imports from it."""
    return os.environ | {"PYTHONPATH": str(ROOT)}


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    return member.replace(uid=0, gid=0, uname="", gname="", deep=False)
