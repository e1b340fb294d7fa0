"""The pencil case: kinds of note, colours and the bookmark, in the card's place or in a dock."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.play.moves import Pencil
from game.play.position import COLOURS, auto_notes
from game.text.messages import Message, _
from game.ui.boards.spoken import COLOUR_NAMES
from game.ui.boards.tiles import Tile, tile_image
from game.ui.field.board_input import BoardInput
from game.ui.field.sums import Sums
from game.ui.toolkit import styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.layout import Column, FirstFit, Grid, Kept, evenly
from game.ui.toolkit.pager import Pager, Pages
from game.ui.toolkit.widgets import Paragraph, emblem, icon

PENCILS: dict[Pencil, tuple[Message, Tile]] = {
    "note": (_("Centre"), Tile(styles.PAPER, notes=0b1010)),
    "corner": (_("Corner"), Tile(styles.PAPER, corners=0b10010)),
    "cross": (_("Cross"), Tile(styles.PAPER, notes=0b10000, struck=0b10000)),
}
_PERHAPS = Tile(styles.PAPER, perhaps=True)


class _State(NamedTuple):
    pencil: Pencil | None
    many: bool
    colour: int
    has_bookmark: bool
    can_return: bool
    shows_sums: bool
    enabled: bool


class PencilCase:
    def __init__(self, entry: BoardInput, is_for_a_newcomer: bool) -> None:
        self._entry = entry
        self._is_for_a_newcomer = is_for_a_newcomer
        self.open = False
        self.sums = Sums(entry)
        self._pages = Pages("tools")
        self._tray = Kept(self._build_tray)
        self._dock = Kept(self._build_dock)

    @property
    def is_docked(self) -> bool:
        m = self._entry.pane.metrics
        return m.roomy and not (m.above or self._is_for_a_newcomer)

    def toggle(self) -> None:
        """Where it is docked it is always open, and a keyboard's focus goes to it and back."""
        pane = self._entry.pane
        is_docked = self.is_docked
        self.open = not (self.open or is_docked)
        if pane.device != "pointer":
            self._pages.show(0)
            goes_to_it = pane.controls.focus is None if is_docked else self.open
            pane.controls.focus = "pencil-note" if goes_to_it else None

    def tray(self, spare: tuple[Button, ...]) -> Box:
        """The `spare` keys found no place among the tools."""
        return self._tray.of(self._state(), spare, self._pages.shown)

    def dock(self, columns: int) -> Box:
        return self._dock.of(self._state(), columns)

    def _build_tray(self, state: _State, spare: tuple[Button, ...], _page: range) -> Box:
        no_colour = _key("colour-0", partial(self._entry.colour, 0), _("No colour"), "none")
        pencils, colours, others = self._keys(state)
        keys = [*pencils, others[0], *colours, no_colour, *others[1:], *spare]
        return Pager(self._pages, keys, lambda key: key, most_columns=8, has_more_key=True)

    def _build_dock(self, state: _State, columns: int) -> Box:
        pencils, colours, others = self._keys(state)
        rows = [pencils, colours, others]
        if columns != len(pencils):
            rows = [[*pencils, *others[:2]], [*colours, *others[2:]]]
        return Grid(*(evenly(*row) for row in rows), columns=1)

    def _state(self) -> _State:
        entry = self._entry
        position = entry.round.position
        bookmark = position.bookmark
        return _State(
            pencil=entry.pencil if entry.notes_on else None,
            many=entry.many,
            colour=position.colours[entry.cursor],
            has_bookmark=bool(bookmark),
            can_return=bool(bookmark) and position._replace(bookmark=None) != bookmark,
            shows_sums=entry.ctx.player.settings.combinations,
            enabled=entry.active,
        )

    def _keys(self, state: _State) -> tuple[list[Button], list[Button], list[Button]]:
        """The ways to write, the washes, and the rest."""
        entry = self._entry
        key = partial(_key, enabled=state.enabled)
        pencils = [
            key(
                f"pencil-{kind}", partial(entry.take_pencil, kind), name, tile, state.pencil == kind
            )
            for kind, (name, tile) in PENCILS.items()
        ]
        pencils.append(key("many", entry.toggle_many, _("Select many"), "many", state.many))
        colours = [
            key(f"colour-{n}", partial(entry.colour, n), name, _swatch(n), state.colour == n)
            for n, name in zip(COLOURS, COLOUR_NAMES, strict=True)
        ]
        # Translators: a short name for Perhaps shaded.
        perhaps = key("perhaps", entry.perhaps_shade, _("Perhaps"), _PERHAPS)
        perhaps.name = _("Perhaps shaded")
        mark = partial(entry.play, "bookmark")
        go_back = partial(entry.play, "return")
        can_return = state.can_return and state.enabled
        others = [
            key("auto-notes", self._fill_notes, _("Auto notes"), "sparkle"),
            key("bookmark", mark, _("Bookmark"), "bookmark", state.has_bookmark),
            _key("return", go_back, _("Back to bookmark"), "rewind", enabled=can_return),
        ]
        if self.sums.exist:
            others.append(
                key("combinations", self._toggle_sums, _("Sums"), "sum", state.shows_sums)
            )
        return pencils, [perhaps, *colours], others

    def _fill_notes(self) -> None:
        round_ = self._entry.round
        self._entry.play("note", *auto_notes(round_.board, round_.position))

    def _toggle_sums(self) -> None:
        player = self._entry.ctx.player
        player.change(combinations=not player.settings.combinations)
        self.open &= not player.settings.combinations


def _swatch(colour: int) -> Tile:
    return Tile(styles.PAPER, colour=colour)


def _key(
    name: str,
    on_press: Callable[[], object],
    words: Message,
    sign: str | Tile,
    on: bool | None = None,
    enabled: bool = True,
) -> Button:
    """It shows its sign and its words if there is room, or else whichever fits."""
    style = styles.CHOSEN if on else styles.KEY
    ink = (style if enabled else styles.DISABLED).ink
    picture = emblem(partial(tile_image, sign)) if isinstance(sign, Tile) else icon(sign, ink)
    label = Paragraph(words, 13, ink)
    both = Column(picture.tall(19, up_to=26, least=19), label, gap=0)
    content = FirstFit(both, label, picture.at_most(30, 30)).padded(3, 2)
    return Button(name, on_press, style=style, enabled=enabled, content=content, name=words, on=on)
