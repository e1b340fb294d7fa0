"""The on-screen keyboard."""

from collections.abc import Callable
from functools import partial

from game.engine.messages import _
from game.ui.toolkit import styles
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Button

# Ten keys across would be too narrow for a finger on an upright screen.
_LANDSCAPE = ("1234567890", "QWERTYUIOP", "ASDFGHJKL-", "ZXCVBNM \b")
_PORTRAIT = ("ABCDEFG", "HIJKLMN", "OPQRSTU", "VWXYZ-0", "1234567", "89 \b")


def name_pad_rows(m: Metrics) -> int:
    return len(_LANDSCAPE if m.landscape else _PORTRAIT)


def name_pad(
    m: Metrics, rect: Rect, type_: Callable[[str], object], erase: Callable[[], object]
) -> list[Button]:
    rows = _LANDSCAPE if m.landscape else _PORTRAIT
    widths = {" ": 2} if m.landscape else {" ": 3, "\b": 2}
    buttons = []
    for row, strip in zip(rows, m.rows(rect, len(rows)), strict=True):
        for key, place in zip(row, m.columns(strip, [widths.get(k, 1) for k in row]), strict=True):
            if key == "\b":
                buttons.append(Button("erase", place, erase, icon="erase"))
            elif key == " ":
                buttons.append(Button("letter- ", place, partial(type_, key), _("Space")))
            else:
                style = styles.ASIDE if key.isdigit() else styles.PAPER
                buttons.append(
                    Button(f"letter-{key}", place, partial(type_, key), key, "", style, 29)
                )
    return buttons
