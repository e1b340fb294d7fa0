"""Puts a venue's settings beside a built site: `python -m tools.venue SITE`. `make web` runs it.

They come from tools/web/venue, where a repository can keep a config.toml and its logo.
"""

import re
import shutil
import sys
import tempfile
from pathlib import Path

from game.config import BadConfig
from game.config.settings_file import load_config
from game.text.decoding import decoded

VENUE = Path(__file__).resolve().parent / "web" / "venue"
SETTINGS = "config.toml"
PIN_LINE = re.compile(r"""^[ \t]*["']?pin["']?[ \t]*=.*$""", re.MULTILINE)

LEFT_OUT = """\
{file} has a pin, which the site's copy leaves out, since anyone could read it there.
Delete that line. Set the PIN on each kiosk instead, by opening the site with ?kiosk&set-pin."""
PUBLISHED = """\
{file} has a pin, which anyone who can open the site can read. It still works. To make it secret:
  1. Publish this build as it is, and let each kiosk update.
  2. On each kiosk, open the operator's menu with that PIN and choose Change PIN.
  3. Delete the pin line, and publish again."""


def furnish(site: Path, venue: Path = VENUE) -> str:
    """Returns any advice for the operator. Raises BadConfig."""
    source = venue / SETTINGS
    published = site / SETTINGS
    if not source.exists():
        has_pin = published.exists() and load_config(published).pin
        return PUBLISHED.format(file=published) if has_pin else ""
    config = load_config(source)
    text = _without_pin(source)
    if config.logo:
        _copy_logo(config.logo, venue, site)
    published.write_text(text, encoding="utf-8", newline="")
    return LEFT_OUT.format(file=source) if config.pin else ""


def _copy_logo(logo: Path, venue: Path, site: Path) -> None:
    """And no other file: an editor's backup of the settings may still hold a PIN."""
    if not (logo.is_file() and logo.resolve().is_relative_to(venue.resolve())):
        raise BadConfig(f"{venue / SETTINGS}: its logo must be a file in {venue}")
    copy = site / logo.resolve().relative_to(venue.resolve())
    copy.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(logo, copy)


def _without_pin(source: Path) -> str:
    text = PIN_LINE.sub("", "\n".join(decoded(source.read_bytes()).splitlines()))
    with tempfile.TemporaryDirectory() as scratch:
        trial = Path(scratch, SETTINGS)
        trial.write_text(text, encoding="utf-8")
        try:
            is_clean = not load_config(trial).pin
        except BadConfig:
            is_clean = False
    if not is_clean:
        raise BadConfig(f"{source}: delete its pin; a web kiosk's is set on the device")
    return text


if __name__ == "__main__":
    try:
        if advice := furnish(Path(sys.argv[1])):
            print(advice, file=sys.stderr)
    except BadConfig as error:
        print(error, file=sys.stderr)
        sys.exit(2)
