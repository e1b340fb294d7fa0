"""The set maker's two dialogs: which boards to generate, and where a board goes."""

from collections.abc import Callable
from functools import partial

from game.puzzles.board_set import BoardSet
from game.text.messages import _, plural
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.scenes.common.parts import choices, header, header_with
from game.ui.scenes.create.kind_picker import KindPicker
from game.ui.scenes.sets.parts import kind_name
from game.ui.toolkit import styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.layout import Row
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.widgets import Dialog, Paragraph, Text

_COUNTS = (1, 2, 4, 8, 12)


class BatchScene(Scene):
    is_dialog = True
    accepts_boards = False
    first_focus = "add"

    def __init__(self, ctx: Context, picker: KindPicker, then: Callable[[int], object]) -> None:
        super().__init__(ctx)
        self._picker = picker
        self._then = then
        self.count = 4

    def _add(self) -> None:
        self.back()
        self._then(self.count)

    def compose(self, m: Metrics) -> Box:
        picker = self._picker
        counts = {count: str(count) for count in _COUNTS}
        label = plural("Add {count} board", "Add {count} boards", self.count)
        add = Button("add", self._add, label, "plus", styles.PRIMARY, 26)
        add.enabled = picker.can_generate
        return Dialog(
            header_with(m, self, _("Generate"), picker.puzzles()),
            picker.sizes(),
            picker.levels(),
            picker.variants(),
            Row(
                Text(_("Boards"), 22, "text", "Bold").grows(1.5),
                choices("count", counts, self.count, partial(setattr, self, "count")).grows(5),
            ),
            add.tall(68),
            width=700,
        )


class PlaceScene(Scene):
    """It stays open while the board moves, so that it can go a long way."""

    is_dialog = True
    accepts_boards = False
    first_focus = "back"

    def __init__(
        self, ctx: Context, board_set: BoardSet, index: int, change: Callable[[BoardSet], object]
    ) -> None:
        super().__init__(ctx)
        self._set = board_set
        self._index = index
        self._change = change

    def _move(self, by: int) -> None:
        self._set = self._set.moving(self._index, self._index + by)
        self._index += by
        self._change(self._set)

    def _remove(self) -> None:
        self._change(self._set.without(self._index))
        self.back()

    def compose(self, m: Metrics) -> Box:
        deal = self._set.boards[self._index].deal
        total = len(self._set.boards)
        earlier = Button("earlier", partial(self._move, -1), _("Earlier"), "up")
        earlier.enabled = self._index > 0
        later = Button("later", partial(self._move, 1), _("Later"), "down")
        later.enabled = self._index < total - 1
        remove = Button("remove", self._remove, _("Take out"), "trash", styles.DANGER)
        return Dialog(
            header(self, _("{number} of {total}", number=self._index + 1, total=total)),
            Paragraph(deal.byline.title or kind_name(deal), 24, weight="Bold").padded(0, 6),
            Row(earlier, later, remove).tall(64),
        )
