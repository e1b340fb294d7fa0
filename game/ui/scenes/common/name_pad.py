"""The on-screen keyboard: letters and digits, accents, and kana."""

import unicodedata
from collections import Counter
from collections.abc import Callable
from functools import partial

from game.text.messages import Wording, _, joined
from game.ui.toolkit import styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button, room_for_keys
from game.ui.toolkit.layout import Grid, Layers, Row, evenly
from game.ui.toolkit.metrics import Metrics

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

    def tabs(self) -> Box:
        """Kana is an icon, so that its font is not loaded until it is wanted."""
        faces = {
            "letters": ("ABC", "", _("Letters and digits")),
            "accents": ("ÄÉÑ", "", _("Accents")),
            "kana": ("", "kana", _("Kana")),
        }
        tabs = []
        for page, (label, sign, name) in faces.items():
            on = self.page.endswith(page)
            turn = partial(setattr, self, "page", page)
            style = styles.CHOSEN if on else styles.KEY
            spoken = joined(filter(None, [label, name]), ": ")
            tabs.append(Button(f"pad-{page}", turn, label, sign, style, name=spoken, on=on))
        return evenly(*tabs)

    def keys(self, m: Metrics) -> Box:
        """Every page is as high as the highest, so that the name stays put."""
        rows = _PAGES[self.page][not m.landscape] or _PAGES["kana"][0]
        lines = (Row(*(self._key(key).grows(n) for key, n in Counter(row).items())) for row in rows)
        highest = room_for_keys(1, rows=5 if m.landscape else 6)
        both = Layers(highest, Grid(*lines, columns=1))
        return both.tall(370 if m.roomy else 272) if m.landscape else both.tall(460)

    def _key(self, key: str) -> Button:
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
            return Button("erase", self._erase, icon="erase")
        if key in others:
            name, on_press, label, spoken = others[key]
            return Button(name, on_press, label, name=joined(filter(None, [label, spoken]), ": "))
        letter = key.translate(_TO_KATAKANA) if self._katakana else key
        style = styles.ASIDE if key.isdigit() else styles.PAPER
        return Button(
            f"letter-{letter}", partial(self._write, letter), letter, style=style, size=29
        )

    def _other_script(self) -> None:
        self._katakana = not self._katakana

    def _write(self, letter: str) -> None:
        self._add(letter)
        if self.page == "accents":  # a name seldom has two together
            self.page = "letters"
