"""Unexpected errors go to a log in the data folder: two files, each of bounded size."""

from pathlib import Path

from game import __version__

LOG_NAME = "doppelblock.log"
LOG_BYTES = 250_000


def log_error(error: BaseException, data_dir: Path) -> Path | None:
    """Returns the log's path, or None where it cannot be written."""
    import logging.handlers  # slow to import, and seldom needed

    path = data_dir / LOG_NAME
    try:
        data_dir.mkdir(parents=True, exist_ok=True)
        handler = logging.handlers.RotatingFileHandler(
            path, maxBytes=LOG_BYTES, backupCount=1, encoding="utf-8", errors="backslashreplace"
        )
        handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        logger = logging.Logger("doppelblock")
        logger.addHandler(handler)
        logger.error("unexpected error in version %s", __version__, exc_info=error)
        handler.close()
    except OSError:
        return None
    return path
