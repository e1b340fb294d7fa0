"""A Pi is ARM: Debian 13's own Python for aarch64, emulated, installs the game and plays it."""

import shutil
from importlib.util import find_spec
from pathlib import Path

from tests.boot.images import WORK, making, run
from tests.shared import ROOT
from tests.window.conftest import desktop, launch, stack  # noqa: F401

PACKAGES = "python3 libx11-6 libxext6 libxcursor1 libxfixes3 libxi6 libxrandr2 libxss1 libstdc++6"


def test_it_installs_from_wheels_alone_and_plays_a_round(tmp_path, desktop, launch):  # noqa: F811
    if not (tree := WORK / "arm64").exists():
        with making(tree) as draft:
            kind = ["--variant=extract", "--arch=arm64", f"--include={PACKAGES}"]
            run("mmdebstrap", *kind, "trixie", draft)
            (draft / "lib").symlink_to("usr/lib")
    # A script stands for the interpreter, so that the game's child process is emulated too.
    python, emulator = tmp_path / "python", shutil.which("qemu-aarch64-static")
    python.write_text(f"""#!/bin/sh
        export PYTHONHOME={tree}/usr PYTHONPATH=${{PYTHONPATH:-{tmp_path}/site}}
        export PYTHONDONTWRITEBYTECODE= PYTHONPYCACHEPREFIX={tmp_path}/bytecode
        exec {emulator} -L {tree} -0 "$0" {tree}/usr/bin/python3.13 "$@"\n""")
    python.chmod(0o755)
    assert run(python, "-c", "import platform; print(platform.machine())") == "aarch64\n"
    pip = Path(find_spec("pip").origin).with_name("__pip-runner__.py")
    run(
        python,
        pip,
        "install",
        "--only-binary",
        ":all:",
        "--no-compile",
        "--target",
        tmp_path / "site",
        ROOT,
    )
    assert list(tmp_path.glob("site/pysolvers*aarch64*.so"))
    # Emulated, compiling takes longer than the wait for a window.
    run(python, "-c", "import game.platforms.desktop.launch, game.ui.scenes.router", cwd=tmp_path)
    game = launch(desktop, "--window", "800x480", program=[python, "-m", "game.cli"])
    game.start()
    assert game.tap_to_hall_of_fame("ARM") == ["ARM"]
    assert game.complaints == ""
