"""What can take the card's place: the pencil case, or the selected square's combinations."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine.cases import Combination
from game.engine.marks import Clue, Mark
from game.play.moves import Pencil
from game.play.position import COLOURS, auto_notes
from game.text.messages import Message, _, joined, plural
from game.ui.boards.edges import label
from game.ui.boards.sketches import sketch
from game.ui.boards.spoken import COLOUR_NAMES
from game.ui.boards.tiles import Tile, tile_image
from game.ui.field.board_input import BoardInput
from game.ui.toolkit import images, styles
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Metrics, centred
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.typeface import SMALLEST
from game.ui.toolkit.widgets import Button, Text, Widget

PENCILS: dict[Pencil, tuple[Message, Tile]] = {
    "note": (_("Centre"), Tile(styles.PAPER, notes=0b1010)),
    "corner": (_("Corner"), Tile(styles.PAPER, corners=0b10010)),
    "cross": (_("Cross"), Tile(styles.PAPER, notes=0b10000, struck=0b10000)),
}


class PencilCase:
    def __init__(self, entry: BoardInput) -> None:
        self._entry = entry
        self.open = False
        self._pages: dict[str, int] = {}

    def toggle(self) -> None:
        self.open = not self.open
        if self._entry.pane.device != "pointer":
            self._pages.pop("tools", None)
            self._entry.pane.controls.focus = "pencil-note" if self.open else None

    def _paged(self, name: str, keys: list[Button], count: int) -> list[Button]:
        """At most `count` keys, of which the last leads to the rest."""
        if len(keys) <= count:
            return keys
        page = self._pages.get(name, 0) % -(-len(keys) // (count - 1))
        turn = partial(self._pages.__setitem__, name, page + 1)
        shown = keys[page * (count - 1) :][: count - 1]
        return [*shown, Button(f"more-{name}", Rect(), turn, _("More"), icon="forward")]

    # The pencil case

    def widgets(self, m: Metrics, rect: Rect, spare: Sequence[Button]) -> list[Button]:
        """`spare` keys found no place among the tools."""
        keys = [*self._keys(m), *spare]
        columns, rows = ((length + m.gap) // (m.least + m.gap) for length in rect.size)
        columns = min(columns, max(5, -(-len(keys) // rows)))
        keys = self._paged("tools", keys, columns * rows)
        lines = [keys[first : first + columns] for first in range(0, len(keys), columns)]
        room = centred(rect, rect.width, m.stack(rows, m.px(72)))
        if keys[-1].id == "more-tools":  # it keeps its place from page to page
            places = m.grid(room, columns, columns * rows)
            places[len(keys) - 1 :] = places[-1:]
        else:
            places = [
                one
                for line, row in zip(lines, m.rows(room, len(lines)), strict=True)
                for one in m.columns(row, len(line))
            ]
        for key, place in zip(keys, places, strict=True):
            key.rect = place
        return keys

    def _keys(self, m: Metrics) -> list[Button]:
        entry = self._entry
        round_ = self._entry.round
        position = round_.position
        player = entry.ctx.player

        def key(
            name: str,
            on_press: Callable[[], object],
            words: Message,
            icon: str | Tile,
            on: bool | None = None,
        ) -> Button:
            button = Button(
                name, Rect(), on_press, style=styles.CHOSEN if on else styles.KEY, on=on, name=words
            )
            button.paint = partial(_paint_key, m, words, icon, button)
            return button

        pencils = [
            key(
                f"pencil-{kind}",
                partial(entry.take_pencil, kind),
                name,
                tile,
                entry.notes_on and entry.pencil == kind,
            )
            for kind, (name, tile) in PENCILS.items()
        ]
        colours = [
            key(
                f"colour-{n}",
                partial(entry.colour, n),
                name,
                Tile(styles.PAPER, colour=n),
                position.colours[entry.cursor] == n,
            )
            for n, name in zip(COLOURS, COLOUR_NAMES, strict=True)
        ]
        fill = key(
            "auto-notes",
            lambda: entry.play("note", *auto_notes(round_.board, position)),
            _("Auto notes"),
            "sparkle",
        )
        back = key("return", partial(entry.play, "return"), _("Back to bookmark"), "rewind")
        back.enabled = (
            bool(position.bookmark) and position._replace(bookmark=None) != position.bookmark
        )
        keys = [
            *pencils,
            key("many", entry.toggle_many, _("Select many"), "many", entry.many),
            fill,
            *colours,
            key("colour-0", partial(entry.colour, 0), _("No colour"), "none"),
            key(
                "bookmark",
                partial(entry.play, "bookmark"),
                _("Bookmark"),
                "bookmark",
                bool(position.bookmark),
            ),
            back,
        ]
        if self.has_sums:
            keys.append(
                key(
                    "combinations",
                    self._toggle_sums,
                    _("Sums"),
                    "sum",
                    player.settings.combinations,
                )
            )
        return keys

    @property
    def has_sums(self) -> bool:
        board = self._entry.round.board
        written = self._entry.round.position.written
        return any(board.words.combinations(clue, written)[1] for clue in board.clue_cells)

    def _toggle_sums(self) -> None:
        player = self._entry.ctx.player
        player.change(combinations=not player.settings.combinations)
        self.open = not player.settings.combinations

    # Combinations

    def combinations(self, m: Metrics, rect: Rect) -> list[Widget]:
        """Empty where the selected square has none."""
        entry = self._entry
        widgets = list[Widget]()
        words = entry.round.board.words
        written = entry.round.position.written
        found = [(clue, *words.combinations(clue, written)) for clue in entry.clues_here]
        stacked = rect.height >= m.stack(2, m.least)
        for (clue, caption, every), place in zip(
            found, (m.rows if stacked else m.columns)(rect, 2), strict=False
        ):
            space = m.space(place)
            line = place._replace(height=m.type(14) + 1)
            tall = place.height > m.least + line.height
            if every and tall and m.fit(caption, line, "Bold", m.type(14)).whole:
                space.gap = 1
                widgets.append(
                    Text(space.top(m.type(14) + 1), caption, 14, "focus", "Bold", "left")
                )
            elif every:
                size = entry.round.board.shape.size
                widgets.append(
                    Text(
                        space.left(max(20, m.type(24))),
                        label(clue % size, clue < size),
                        16,
                        "focus",
                    )
                )
            keys = [self._chip(m, clue, caption, one) for one in every]
            keys = self._paged(
                f"sums-{clue}", keys, max(2, (space.rest.width + m.gap) // (m.type(80) + m.gap))
            )
            shares = [0.62 if key.icon else 1 for key in keys]
            for key, spot in zip(keys, m.columns(space.rest, shares), strict=True):
                key.rect = spot
            widgets += keys
        return widgets

    def _chip(self, m: Metrics, clue: Clue, caption: Message, one: Combination) -> Button:
        entry = self._entry
        mark = Mark(clue, one.numbers)
        struck = mark in entry.round.position.struck
        state = one.obstacle or plural("{count} place", "{count} places", len(one.places))
        state = _("Struck out by you") if struck else state
        chip = Button(
            f"sum-{clue}-{one.numbers}", Rect(), partial(entry.play, "strike", mark), quiet=True
        )
        chip.style = styles.GROOVE if struck or one.obstacle else styles.KEY
        chip.shape = "flat"
        chip.name = joined([caption, one.label, state], ", ")
        chip.on = struck
        chip.paint = partial(self._paint_chip, m, one, state, struck)
        return chip

    def _paint_chip(
        self, m: Metrics, one: Combination, state: Message, struck: bool, canvas: Canvas, face: Rect
    ) -> None:
        round_ = self._entry.round
        space = m.space(m.padded(face, 5, 3))
        space.gap = 1
        live = not (struck or one.obstacle)
        head = space.top(min(m.type(21), space.rest.height * 2 // 5))
        size = round_.board.shape.size
        canvas.text(one.label, head, m.type(20), "text" if live else "muted", "Bold")
        if struck:
            width = min(head.width, m.width_of(one.label, "Bold", m.type(20)) + m.px(6))
            canvas.centre(images.plate((width, max(2, m.px(2))), 1, "wrong_text"), *head.center)
        elif one.obstacle:
            canvas.stamp(images.dashed(face.size, m.px(7), "muted"), face.topleft)
        pitch = min(
            m.px(22), space.rest.width // size, space.rest.height // max(1, len(one.places))
        )
        if not live or pitch < max(10, m.px(11)):
            if not m.fit(state, space.rest, "Semibold", m.type(14)).whole:
                state = _("No place")
            canvas.text(state, space.rest, m.type(14), "muted" if not live else "text", "Semibold")
            return
        strips = centred(space.rest, pitch * size, pitch * len(one.places))
        for row, case in enumerate(one.places):
            canvas.stamp(
                sketch(round_.board, round_.position.written, case, pitch),
                (strips.left, strips.top + row * pitch),
            )


def _paint_key(
    m: Metrics, words: Message, icon: str | Tile, key: Button, canvas: Canvas, face: Rect
) -> None:
    ink: Colour = (key.style if key.enabled else styles.DISABLED).ink
    space = m.space(face.inflate(-4, -m.px(2)))
    size = min(m.type(13), max(SMALLEST, face.height * 27 // 100))
    fit = m.fit(words, space.rest, "Semibold", max(SMALLEST, size - 2))
    space.gap = 0
    box = space.bottom(round(size * (len(fit.lines) * 1.2 - 0.1)))
    side = min(m.px(32), (space.rest if fit.whole else face.inflate(-8, -8)).height - 1)
    if side < m.type(17):
        box = face
    else:
        image = tile_image(icon, side) if isinstance(icon, Tile) else images.icon(icon, side, ink)
        canvas.centre(image, *(space.rest if fit.whole else face).center)
    if fit.whole:
        canvas.text(words, box, size, ink, "Semibold")
