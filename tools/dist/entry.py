"""Where the ready-to-run program starts."""

import os
import sys

from game.platforms.desktop.interpreter import RUN_PYTHON

# PyInstaller points this at its own libraries, which would break cage, systemctl and the like.
if sys.platform == "linux":
    os.environ.pop("LD_LIBRARY_PATH", None)
    if usual := os.environ.pop("LD_LIBRARY_PATH_ORIG", ""):
        os.environ["LD_LIBRARY_PATH"] = usual
os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # so our own children must point it there again

if len(sys.argv) > 2 and sys.argv[1] == RUN_PYTHON:
    code = sys.argv[2]
    del sys.argv[1:3]
    exec(code, {"__name__": "__main__"})
else:
    from game.cli import main

    sys.exit(main())
