"""Drawing on a page, in millimetres, in black and white alone so that a copier loses nothing."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from fpdf import FPDF

from game.engine.assets import JAPANESE_FONT, asset, latin_font
from game.printing import FACES
from game.text.messages import Language, Wording, say
from game.text.typesetting import has_japanese, runs, wrapped

Face = Literal["Regular", "Bold", "BlackIt"]
_JAPANESE = "japanese"
_POINTS = 72 / 25.4
_CAP_HEIGHT = 0.655  # of the type size
LEADING = 1.25  # of the type size


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    def below(self, length: float) -> "Box":
        return self._replace(top=self.top + length, height=self.height - length)

    def grid(self, columns: int, rows: int, gap: float) -> list["Box"]:
        wide = (self.width + gap) / columns
        high = (self.height + gap) / rows
        return [
            Box(self.left + column * wide, self.top + row * high, wide - gap, high - gap)
            for row in range(rows)
            for column in range(columns)
        ]


class Pen:
    def __init__(self, paper: tuple[float, float], language: Language) -> None:
        self.pdf = FPDF(format=paper)
        self._language = language
        self.pdf.set_auto_page_break(False)
        self.pdf.alias_nb_pages(None)  # type: ignore[arg-type]  # or it rewrites "{nb}" in a title
        self._letters: set[int] = set()
        for face in FACES:
            self._add_font(face, asset(latin_font(face)))

    def _said(self, words: Wording) -> str:
        text = say(words, self._language)
        if has_japanese(text) and _JAPANESE not in self.pdf.fonts:
            self._add_font(_JAPANESE, asset(JAPANESE_FONT))
        return "".join(one if ord(one) in self._letters or one == "\n" else "?" for one in text)

    def _add_font(self, name: str, path: Path) -> None:
        self.pdf.add_font(name, "", path)
        if name in ("Regular", _JAPANESE):
            self._letters.update(self.pdf.fonts[name.lower()].cmap)  # type: ignore[union-attr]

    def _runs(self, words: Wording, size: float, face: Face) -> Iterator[tuple[str, float]]:
        """Each with its width, and with its font set."""
        text = self._said(words)
        face = "Bold" if face == "Regular" and has_japanese(text) else face  # to match its weight
        for run, japanese in runs(text):
            self.pdf.set_font(_JAPANESE if japanese else face, "", size * _POINTS)
            yield run, self.pdf.get_string_width(run)

    def width(self, words: Wording, size: float, face: Face = "Bold") -> float:
        return sum(width for run, width in self._runs(words, size, face))

    def text(
        self,
        words: Wording,
        x: float,
        y: float,
        size: float,
        face: Face = "Bold",
        anchor: float = 0.5,
        room: float = 999,
        white: bool = False,
    ) -> None:
        """`y` is the middle of its capitals, and `anchor` the share of it that is left of `x`."""
        size *= min(1, room / (self.width(words, size, face) or 1))
        left = x - anchor * self.width(words, size, face)
        self.pdf.set_text_color(255 * white)
        for run, width in self._runs(words, size, face):
            self.pdf.text(left, y + size * _CAP_HEIGHT / 2, run)
            left += width

    def paragraph(self, words: Wording, box: Box, size: float, face: Face = "Regular") -> float:
        """It shrinks to fit. Returns the height that it took."""

        def width_of(piece: str) -> float:
            return self.width(piece, size, face)

        def fits(line: str) -> bool:
            return width_of(line) <= box.width

        while True:
            lines = wrapped(self._said(words), box.width, width_of, fits)
            if len(lines) * size * LEADING <= box.height and all(map(fits, lines)):
                break
            size *= 0.95
        for number, line in enumerate(lines):
            self.text(line, box.left, box.top + (number + 0.5) * size * LEADING, size, face, 0)
        return len(lines) * size * LEADING

    def line(self, x: float, y: float, to_x: float, to_y: float, weight: float) -> None:
        self.pdf.set_line_width(weight)
        self.pdf.line(x, y, to_x, to_y)

    def frame(self, box: Box, weight: float) -> None:
        self.pdf.set_line_width(weight)
        self.pdf.rect(*box)

    def block(self, box: Box, radius: float = 0) -> None:
        self.pdf.set_fill_color(0)
        self.pdf.rect(*box, style="F", round_corners=bool(radius), corner_radius=radius)

    def disc(self, x: float, y: float, radius: float, rim: float = 0, white: bool = True) -> None:
        self.pdf.set_fill_color(255 * white)
        self.pdf.set_line_width(rim)
        self.pdf.circle(x, y, radius, "DF" if rim else "F")
