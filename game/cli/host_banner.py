"""What the host prints once it serves."""

import os
import sys
from pathlib import Path

from game.cli.host_key import VARIABLE, Key
from game.host.settings import HostSettings

_STRONG_KEY = 16  # characters


def print_banner(settings: HostSettings, addresses: list[str], key: Key, folder: Path) -> None:
    first, *others = addresses
    print(f"Desk:  {first}/desk")
    print(f"Key:   {_about(key)}")
    print(f"Wall:  {first}/wall")
    if settings.site:
        print(f"Play:  {first}/")
    else:
        print("There is no web app here, so players need the desktop game. For phones, unpack")
        print(f"the site's zip into {folder / 'site'}, or name it with --site, and start again.")
    if others:
        print(f"Also:  {', '.join(others)}; if phones need one of these, name it with --address.")
    if settings.address:
        _print_code(first if settings.site else f"{first}/wall")
    else:
        print("Only this machine can reach it. To let other devices in, start it with --lan.")
    print("Ctrl+C stops it.", flush=True)


def _about(key: Key) -> str:
    """After the first start it is shown only on a terminal, and it never goes to the journal."""
    if key.file is None:
        return f"the one in {VARIABLE}" + ", which is short" * (len(key.text) < _STRONG_KEY)
    is_shown = sys.stdout.isatty() or (key.is_new and "JOURNAL_STREAM" not in os.environ)
    return f"{key.text}  (kept in {key.file})" if is_shown else f"the one in {key.file}"


def _print_code(address: str) -> None:
    import segno

    segno.make_qr(address).terminal(compact=sys.stdout.encoding.lower() == "utf-8", border=2)
