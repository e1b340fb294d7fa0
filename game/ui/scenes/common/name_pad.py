"""The on-screen keyboard: letters and digits, accents, and kana."""

import unicodedata
from collections import Counter
from collections.abc import Callable
from functools import partial

from game.text.messages import Wording, _, joined
from game.ui.toolkit import styles
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Button

# Among the keys: erase, another form of the last kana, the other kana, and the rest of the kana.
_ERASE, _VARY, _SCRIPT, _MORE = "\b~^>"
# Each page in landscape and in portrait, where ten keys across would be too narrow for a finger.
# A key that is written twice is twice as wide.
_PAGES = {
    "letters": (
        ("1234567890", "QWERTYUIOP", "ASDFGHJKL-", "ZXCVBNM  \b"),
        ("ABCDEFG", "HIJKLMN", "OPQRSTU", "VWXYZ-.", "12345  ", "67890\b\b"),
    ),
    "accents": (
        ("ÀÁÂÄÃÅÆÇß", "ÈÉÊËÌÍÎÏÑ", "ÒÓÔÖÕØŒŸ'", "ÙÚÛÜ.  \b\b"),
        ("ÀÁÂÄÃÅÆ", "ÈÉÊËÇÑß", "ÌÍÎÏŸ'.", "ÒÓÔÖÕØŒ", "ÙÚÛÜ  \b"),
    ),
    "kana": (
        (
            *("あかさたなはまやらわ", "いきしちにひみゆりを", "うくすつぬふむよるん"),
            *("えけせてねへめ~れー", "おこそとのほも^ろ\b"),
        ),
        ("あいうえお>", "かきくけこ~", "さしすせそ^", "たちつてとー", "なにぬねの\b"),
    ),
    "more kana": (
        (),
        ("はひふへほ>", "まみむめも~", "ややゆよよ^", "らりるれろー", "わわをんん\b"),
    ),
}
_TO_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
_VOICINGS = "\u3099\u309a"


def varied(letter: str) -> str:
    """The next of a kana's forms, as on a phone: plain, small, voiced, half voiced."""
    name = unicodedata.name(unicodedata.normalize("NFD", letter)[0], "").replace("SMALL ", "")
    if not name.startswith(("HIRAGANA LETTER", "KATAKANA LETTER")):
        return letter
    plain = unicodedata.lookup(name)
    before = chr(ord(plain) - 1)
    small = [before] if " SMALL " in unicodedata.name(before) else []
    voiced = (unicodedata.normalize("NFC", plain + mark) for mark in _VOICINGS)
    forms = [plain, *small, *(form for form in voiced if len(form) == 1)]
    return forms[(forms.index(letter) + 1) % len(forms)] if letter in forms else plain


class NamePad:
    def __init__(
        self,
        kana_first: bool,
        add: Callable[[str], object],
        erase: Callable[[], object],
        vary: Callable[[], object],
    ) -> None:
        self.page = "kana" if kana_first else "letters"
        self._katakana = False
        self._add = add
        self._erase = erase
        self._vary = vary

    def height(self, m: Metrics) -> int:
        """The same for every page, so that the name stays put."""
        return m.stack(5, m.least) if m.landscape else m.stack(6, max(m.touch, m.px(66)))

    def tabs(self, m: Metrics, rect: Rect) -> list[Button]:
        """Kana is an icon, so that its font is not loaded until it is wanted."""
        faces = {
            "letters": ("ABC", "", _("Letters and digits")),
            "accents": ("ÄÉÑ", "", _("Accents")),
            "kana": ("", "kana", _("Kana")),
        }
        tabs = []
        for page, place in zip(faces, m.columns(rect, len(faces)), strict=True):
            label, icon, name = faces[page]
            on = self.page.endswith(page)
            turn = partial(setattr, self, "page", page)
            style = styles.CHOSEN if on else styles.KEY
            tabs.append(Button(f"pad-{page}", place, turn, label, icon=icon, style=style, on=on))
            tabs[-1].name = joined(filter(None, [label, name]), ": ")
        return tabs

    def keys(self, m: Metrics, rect: Rect) -> list[Button]:
        rows = _PAGES[self.page][not m.landscape] or _PAGES["kana"][0]
        keys: list[Button] = []
        for row, strip in zip(rows, m.rows(rect, len(rows)), strict=True):
            widths = Counter(row)
            keys += map(self._key, widths, m.columns(strip, [*widths.values()]))
        return keys

    def _key(self, key: str, place: Rect) -> Button:
        first = self.page == "kana"
        others: dict[str, tuple[str, Callable[[], object], Wording, Wording]] = {
            " ": ("letter- ", partial(self._add, " "), _("Space"), ""),
            _VARY: ("vary", self._vary, "゛小", _("Small or voiced kana")),
            _SCRIPT: ("script", self._other_script, "かな" if self._katakana else "カナ", ""),
            _MORE: (
                "more-kana",
                partial(setattr, self, "page", "more kana" if first else "kana"),
                "は〜" if first else "あ〜",
                _("More kana"),
            ),
        }
        if key == _ERASE:
            return Button("erase", place, self._erase, icon="erase")
        if key in others:
            name, on_press, label, spoken = others[key]
            return Button(
                name, place, on_press, label, name=joined(filter(None, [label, spoken]), ": ")
            )
        letter = key.translate(_TO_KATAKANA) if self._katakana else key
        style = styles.ASIDE if key.isdigit() else styles.PAPER
        return Button(
            f"letter-{letter}", place, partial(self._write, letter), letter, style=style, size=29
        )

    def _other_script(self) -> None:
        self._katakana = not self._katakana

    def _write(self, letter: str) -> None:
        self._add(letter)
        if self.page == "accents":  # a name seldom has two together
            self.page = "letters"
