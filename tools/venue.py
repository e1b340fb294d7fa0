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
MARK = "# A copy, which `make web` replaces. Edit the one in tools/web/venue.\n"
PIN_LINE = re.compile(r"""^[ \t#]*["']?pin["']?[ \t]*=.*$""", re.MULTILINE)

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
    if published.exists() and not published.read_bytes().startswith(MARK.encode()):
        if source.exists():
            raise BadConfig(f"{published} is your own, so {source} cannot replace it; remove one")
        return PUBLISHED.format(file=published) if load_config(published).pin else ""
    _remove_copies(published)
    if not source.exists():
        return ""
    config = load_config(source)
    text = MARK + _without_pin(source)
    if config.logo:
        _copy_logo(config.logo, venue, site)
    published.write_text(text, encoding="utf-8", newline="")
    return LEFT_OUT.format(file=source) if config.pin else ""


def _remove_copies(published: Path) -> None:
    if published.exists():
        logo = load_config(published).logo
        if logo and logo.resolve().is_relative_to(published.parent.resolve()):
            logo.unlink(missing_ok=True)
        published.unlink()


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
