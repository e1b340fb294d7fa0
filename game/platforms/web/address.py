"""The options of playing, from the page's address."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.app.network import RoomAddress
from game.app.together.addresses import code_in
from game.config import MOST_IDLE_SECONDS, THEMES, Config
from game.engine.errors import BadBoard, Refusal
from game.names.cleaning import clean_name
from game.play.rooms import plain_code
from game.puzzles.addresses import KIND_OPTIONS, kind_from, options_in
from game.text.languages import first_known, languages
from game.text.messages import Message, _, as_sentence, one_of
from game.ui.options import Options, checked_mode

LONGEST_QUERY = 20_000
SETTING_UP_SECONDS = 3600  # long enough to add the address to the Home Screen and open it there
_ANGLES = ("0", "90", "180", "270")
_SWITCHES = ("kiosk", "mute", "touch-test")
_OF_A_HOST = ("join", "name", "pair")
_SETTINGS = ("mode", "board", "idle", "rotate", "language", "theme", "set-pin", *_OF_A_HOST)
_OURS = (*KIND_OPTIONS, *_SWITCHES, *_SETTINGS)
_DESKTOP_ONLY = ("fullscreen", "window", "data-dir", "config", "cage", "touch-turned")


class AddressRequest(NamedTuple):
    options: Options
    board: str | None = None  # still to be checked, which may take a while
    complaint: Message | None = None
    pin_asked_at: int | None = None  # when `set-pin` was typed, as index.html has noted in it
    pairing: str = ""  # a code from the desk of the host that served the page

    def asks_for_a_pin(self, wall: float) -> bool:
        """Only whoever sets a kiosk up can type its address, and they are not there for long."""
        return self.pin_asked_at is not None and 0 <= wall - self.pin_asked_at < SETTING_UP_SECONDS


def is_on(options: dict[str, str], name: str) -> bool:
    return options.get(name, "no").lower() not in ("no", "0", "false", "off")


def read_address(query: str, folder: Path, config: Config) -> AddressRequest:
    """A mistake leaves a kiosk a kiosk, and is told on the title."""
    found = options_in(query[:LONGEST_QUERY]) if query else {}
    kiosk, mute, touch_test = (is_on(found, name) for name in _SWITCHES)
    language = first_known([found["language"]]) if "language" in found else ""
    plain = Options(folder, config, kiosk=kiosk, mute=mute, language=language or "")
    try:
        if len(query) > LONGEST_QUERY:
            raise BadBoard(
                _("it is longer than the limit of {most:,} characters", most=LONGEST_QUERY)
            )
        _check_names(found)
        if language is None:
            raise _not_among("language", languages())
        if (theme := found.get("theme", "").lower()) not in ("", *THEMES):
            raise _not_among("theme", THEMES)
        ordered = any(name in found for name in (*KIND_OPTIONS, "mode"))
        if ordered + ("board" in found) + touch_test > 1:
            raise BadBoard(_("it can open only one of a board, a kind of board and the touch test"))
        if "join" in found and (ordered or "board" in found or touch_test):
            raise BadBoard(_("it cannot both join a room and open something else"))
        options = plain._replace(
            room=RoomAddress("", code_in(found["join"])) if "join" in found else None,
            name=clean_name(found.get("name", "")).strip(),
            config=config._replace(idle=_idle(found["idle"])) if "idle" in found else config,
            rotate=_angle(found.get("rotate", "0")),
            theme=theme,
            touch_test=touch_test,
            mode=checked_mode(found, config),
            kind=kind_from(found) if ordered else None,
            seed=found.get("seed"),
        )
        pin_asked_at = _time_of_asking(found["set-pin"], kiosk) if "set-pin" in found else None
    except Refusal as error:
        return AddressRequest(plain, complaint=as_sentence(error.message))
    pairing = plain_code(found.get("pair", ""))[:24]
    return AddressRequest(options, found.get("board"), pin_asked_at=pin_asked_at, pairing=pairing)


def _check_names(found: dict[str, str]) -> None:
    """Other sites add their own tails to an address, so only a near miss counts as a mistake."""
    if found.get("board") == "":
        raise BadBoard(_("its board is empty"))
    for name in found.keys() - _OURS:
        from difflib import get_close_matches

        if name in _DESKTOP_ONLY:
            raise BadBoard(_("the option {name!r} is not for a browser", name=name))
        for near in get_close_matches(name, _OURS, n=1, cutoff=0.74):
            raise BadBoard(
                _("there is no option {name!r}, but there is {near!r}", name=name[:24], near=near)
            )


def _time_of_asking(text: str, kiosk: bool) -> int:
    if not (kiosk and re.fullmatch("[0-9]{9,11}", text)):
        raise BadBoard(_("set-pin goes with kiosk, and takes no value: ?kiosk&set-pin"))
    return int(text)


def _idle(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) <= MOST_IDLE_SECONDS:
            return float(text)
    raise BadBoard(
        _("idle must be a number of seconds above 0, up to {most}", most=MOST_IDLE_SECONDS)
    )


def _angle(text: str) -> int:
    if text not in _ANGLES:
        raise _not_among("rotate", _ANGLES)
    return int(text)


def _not_among(option: str, choices: Iterable[str]) -> BadBoard:
    return BadBoard(_("{option} must be {choices}", option=option, choices=one_of(choices)))
