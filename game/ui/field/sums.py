"""The combinations of the selected square's clues, as chips that can be struck out."""

from collections.abc import Sequence
from functools import cached_property, partial

from game.engine.cases import Combination
from game.engine.marks import Clue, Mark, line_label
from game.text.messages import Message, _, joined, plural
from game.ui.boards.sketches import sketch
from game.ui.field.board_input import BoardInput
from game.ui.toolkit import images, styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.layout import Column, FirstFit, Fitted, Grid, Layers, Row, evenly
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.pager import Pager, Pages
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.widgets import Illustration, Label, Paragraph, Text, bar


class Sums:
    def __init__(self, entry: BoardInput) -> None:
        self._entry = entry
        self._pages: dict[Clue, Pages] = {}

    @cached_property
    def exist(self) -> bool:
        board = self._entry.round.board
        return any(board.words.combinations(clue, board.givens)[1] for clue in board.clue_cells)

    def box(self, m: Metrics) -> Box | None:
        """None where the selected square has none."""
        entry = self._entry
        words = entry.round.board.words
        written = entry.round.position.written
        found = [(clue, *words.combinations(clue, written)) for clue in entry.clues_here]
        lines = [self._line(m, *one) for one in found if one[-1]]
        return FirstFit(Grid(*lines, columns=1), evenly(*lines)) if lines else None

    def _line(self, m: Metrics, clue: Clue, caption: Message, every: Sequence[Combination]) -> Box:
        size = self._entry.round.board.shape.size
        pages = self._pages.setdefault(clue, Pages(f"sums-{clue}"))
        chip = partial(self._chip, m, clue, caption)
        chips = Pager(pages, every, chip, most_columns=8, most_rows=1, has_more_key=True)
        above = Row(Label(caption, 14, "focus", "Bold"), Box(), gap=0)
        beside = Label(line_label(clue % size, clue < size), 16, "focus")
        return FirstFit(Column(above, chips, gap=1), Row(beside, chips, gap=4))

    def _chip(self, m: Metrics, clue: Clue, caption: Message, one: Combination) -> Box:
        entry = self._entry
        mark = Mark(clue, one.numbers)
        is_struck = mark in entry.round.position.struck
        is_live = not (is_struck or one.obstacle)
        state = one.obstacle or plural("{count} place", "{count} places", len(one.places))
        state = _("Struck out by you") if is_struck else state
        name = Text(one.label, 20, "text" if is_live else "muted", "Bold")
        line = bar("wrong_text", 1).tall(2).at_most(width=60) if is_struck else None
        below = Fitted(partial(self._places, m, one, state, is_live))
        dashes = Illustration(lambda size: images.dashed(size, m.px(7), "muted"))
        chip = Button(
            f"sum-{clue}-{one.numbers}",
            partial(entry.play, "strike", mark),
            style=styles.KEY if is_live else styles.GROOVE,
            quiet=True,
            shape="flat",
            content=Layers(
                dashes if one.obstacle and not is_struck else None,
                Column(Layers(name, line).grows(2), below.grows(3), gap=1).padded(5, 3),
            ),
            name=joined([caption, one.label, state], ", "),
            on=is_struck,
        )
        return chip.wide(80, up_to=400, least=90 if m.compact else 76)

    def _places(
        self, m: Metrics, one: Combination, state: Message, is_live: bool, rect: Rect
    ) -> Box:
        """As strips if they can be made out, and otherwise in words."""
        round_ = self._entry.round
        across = rect.width // round_.board.shape.size
        pitch = min(m.px(22), across, rect.height // max(1, len(one.places)))
        if not is_live or pitch < max(10, m.px(11)):
            colour: Colour = "text" if is_live else "muted"
            return FirstFit(Paragraph(state, 14, colour), Text(_("No place"), 14, colour))
        strips = [sketch(round_.board, round_.position.written, case, pitch) for case in one.places]
        width = strips[0].width
        layers = ((strip, width / 2, (row + 0.5) * pitch) for row, strip in enumerate(strips))
        image = images.stack(width, pitch * len(strips), *layers)
        return Illustration(lambda size: image)
