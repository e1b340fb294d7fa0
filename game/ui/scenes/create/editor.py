"""The editor: a board, its keys, and the verdict after every edit."""

import math
from collections.abc import Callable
from functools import partial

from game.app import drafts
from game.engine.board import BYLINE_LIMIT, byline_of
from game.engine.marks import DIGITS, SHADED, UNSHADED, values_in
from game.engine.setting import adding
from game.puzzles import puzzle_named
from game.text.messages import Message, Wording, _
from game.ui.boards import view_of
from game.ui.context import Context
from game.ui.scene import CalmScene
from game.ui.scenes.common.naming import NameScene
from game.ui.scenes.common.question import tell
from game.ui.scenes.create.checker import Checker
from game.ui.scenes.create.editing import Editing, Spot
from game.ui.scenes.create.markup import markup, rect_of
from game.ui.scenes.create.panel import card_widgets, places
from game.ui.scenes.play.outside import play_outside
from game.ui.scenes.play.printing import PrintScene
from game.ui.scenes.play.share_menu import ShareScene
from game.ui.scenes.play.sharing import share_board
from game.ui.toolkit import images, styles
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.inputs import DIRECTIONS, Action, Command, Pointer
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.styles import Style
from game.ui.toolkit.widgets import Area, Button, Widget


class BylineScene(NameScene):
    limit = BYLINE_LIMIT
    prompt = _("Optional")

    def _objection(self) -> None:
        """It may be anything, or nothing."""


class EditorScene(CalmScene):
    focus_may_rest = True

    def __init__(self, ctx: Context, draft: drafts.OpenDraft) -> None:
        super().__init__(ctx)
        self.draft = draft
        self.editing = Editing(draft.board, self._changed)
        self.checker = Checker(self)
        self._kind = view_of(draft.board.puzzle)
        self._page = 0
        self._clue_keys = puzzle_named(draft.board.puzzle).clue_keys(draft.board.shape.size)
        self.view = self._kind(draft.board, ctx.metrics.inside, roomy=True)
        self.checker.consider(draft.board)

    def _changed(self) -> None:
        self.draft = self.draft._replace(board=self.editing.board)
        self._keep()
        self.checker.consider(self.editing.board)

    def _keep(self) -> None:
        drafts.keep(self.ctx.player, self.draft, self.ctx.now)

    def _do(self, on_press: Callable[[], object]) -> None:
        self.ctx.play("refuse" if on_press() is False else "note")

    # Input

    def on_command(self, command: Command) -> bool:
        editing = self.editing
        controls = self.controls
        action = command.action
        if controls.focus and (
            command.space or action in (*DIRECTIONS, Action.CONFIRM, Action.BACK)
        ):
            before = controls.focus
            if action in DIRECTIONS:
                controls.move_focus(action, self.widgets())
            elif action is not Action.BACK:
                return False
            controls.focus = None if controls.focus == before else controls.focus
        elif action in DIRECTIONS:
            editing.nudge(*DIRECTIONS[action])
        elif action is Action.CONFIRM and command.device == "pad":
            controls.focus = self._keys()[0].id
        elif on_press := self._effect_of(command):
            controls.focus = None
            self._do(on_press)
        else:
            return False
        return True

    def _effect_of(self, command: Command) -> Callable[[], object] | None:
        editing = self.editing
        on_slot = self.editing.spot.is_slot
        effects: dict[Action, Callable[[], object]] = {
            Action.ERASE: editing.erase,
            Action.UNDO: partial(editing.turn_back, False),
            Action.REDO: partial(editing.turn_back, True),
            Action.NOTES: editing.switch_layer,
            Action.HINT: self._suggest,
            Action.COPY: partial(share_board, self.ctx, editing.board.link()),
        }
        if not on_slot:
            value = {Action.SHADE: SHADED, Action.UNSHADE: UNSHADED}.get(
                command.action, command.digit
            )
            return (
                effects.get(command.action)
                if value is None
                else partial(editing.write_given, value)
            )
        if command.digit is not None and (command.digit or not editing.layered):
            return partial(editing.type_clue, str(command.digit), {*self._clue_keys})
        if command.space or command.action is Action.CONFIRM:
            return editing.step
        if command.action in (Action.SHADE, Action.UNSHADE):
            return partial(editing.write_clue, "?" if editing.layered else None)
        return effects.get(command.action)

    def _touch(self, pointer: Pointer) -> None:
        def distance(spot: Spot) -> float:
            return math.dist(rect_of(self.view, spot).center, pointer.pos)

        if pointer.phase == "down":
            self.editing.select(min(self.editing.spots(), key=distance))
            self.ctx.play("tap")

    def _suggest(self) -> bool:
        return self.editing.change(adding(self.editing.board, self.checker.parts(2)))

    def _ask(self, field: str, title: Message) -> None:
        def take(text: str) -> None:
            byline = byline_of(*self.draft.byline._replace(**{field: text}))
            self.draft = self.draft._replace(byline=byline)
            self._keep()

        self.ctx.stage.push(BylineScene(self.ctx, title, getattr(self.draft.byline, field), take))

    def _play(self) -> None:
        board = self.editing.board
        if board.review(board.givens).complete:
            tell(self.ctx, _("That will not play"), _("The givens already solve it."))
        elif deal := self.checker.deal(self.draft.byline):
            play_outside(self.ctx, deal, board.givens)

    def _print(self) -> None:
        if deal := self.checker.deal(self.draft.byline):
            self.ctx.stage.push(PrintScene(self.ctx, [deal]))

    # Composing

    def compose(self, m: Metrics) -> list[Widget]:
        editing = self.editing
        ctx = self.ctx
        count = max(len(self._keys(on_slot)) for on_slot in (True, False))
        at = places(m, count, ctx.player.settings.left_handed)
        if (self.view.board, self.view.rect) != (editing.board, at.board):
            self.view = self._kind(editing.board, at.board, roomy=True)
        deal = self.checker.deal(self.draft.byline)
        card = m.space(at.card)
        share = partial(ShareScene, ctx, editing.board, deal, self.draft.byline)
        actions = [
            Button("play", Rect(), self._play, _("Play"), icon="play", style=styles.PRIMARY),
            Button("share", Rect(), lambda: ctx.stage.push(share()), _("Share"), icon="export"),
            Button(
                "print",
                Rect(),
                self._print,
                _("Print"),
                icon="print",
            ),
        ]
        actions[0].enabled = actions[2].enabled = bool(deal)
        for key, place in zip(actions, m.columns(at.actions, 3), strict=True):
            key.rect = place
        if self.checker.count == 2:
            suggest = Button(
                "suggest", actions[0].rect, partial(self._do, self._suggest), style=styles.PRIMARY
            )
            suggest.enabled = bool(self.checker.parts(2))
            suggest.quiet = True
            suggest.name = _("Suggest: {what}", what=self.checker.suggestion())
            if at.card.height > m.touch + m.type(66):
                suggest.rect = card.bottom(m.touch)
                suggest.paint = partial(self._paint_suggest, m, suggest)
                actions.append(suggest)
            else:
                actions[0] = suggest
                suggest.icon = "sparkle"
                suggest.label = _("Suggest")
        return [
            markup(self.view, editing, self.checker),
            Area("board", at.board, self._touch),
            *self._pad(at.keys),
            *actions,
            *self._top(m, at.top),
            *card_widgets(m, card.rest, self.checker.report()),
        ]

    def _paint_suggest(self, m: Metrics, key: Button, canvas: Canvas, face: Rect) -> None:
        space = m.space(m.padded(face, 10, 2))
        ink = (key.style if key.enabled else styles.DISABLED).ink
        canvas.centre(images.icon("sparkle", m.px(28), ink), *space.left(m.px(28)).center)
        space.gap = 0
        canvas.text(
            _("Suggest"), space.top(space.rest.height * 11 // 20), m.type(21), ink, "Black", "left"
        )
        canvas.text(self.checker.suggestion(), space.rest, m.type(15), ink, "Semibold", "left")

    def _top(self, m: Metrics, rect: Rect) -> list[Button]:
        history = self.editing.history
        turn = self.editing.turn_back
        title, setter = self.draft.byline
        keys = [
            Button("back", Rect(), self.back, icon="back"),
            Button(
                "title",
                Rect(),
                partial(self._ask, "title", _("Title")),
                _("Title"),
                icon="pencil",
                on=bool(title),
            ),
            Button(
                "setter",
                Rect(),
                partial(self._ask, "setter", _("Setter")),
                _("Setter"),
                icon="person",
                on=bool(setter),
            ),
            Button("undo", Rect(), partial(turn, False), icon="undo", enabled=history.can_undo),
            Button("redo", Rect(), partial(turn, True), icon="redo", enabled=history.can_redo),
        ]
        for key, place in zip(keys, m.columns(rect, len(keys)), strict=True):
            key.rect = place
            key.style = styles.HELPFUL if key.on else styles.KEY
        keys[3].name = _("Undo")
        keys[4].name = _("Redo")
        return keys

    def _keys(self, on_slot: bool | None = None) -> list[Button]:
        editing = self.editing
        board = self.editing.board
        on_slot = editing.spot.is_slot if on_slot is None else on_slot

        def key(
            name: str,
            on_press: Callable[[], object],
            label: Wording,
            icon: str = "",
            style: Style = styles.KEY,
        ) -> Button:
            size = 30 if style is styles.PAPER else 17
            return Button(
                name,
                Rect(),
                partial(self._do, on_press),
                label,
                icon=icon,
                style=style,
                size=size,
                quiet=True,
            )

        if on_slot:
            keys = [
                key(f"clue-{symbol}", partial(editing.write_clue, symbol), symbol, "", styles.PAPER)
                for symbol in self._clue_keys
            ]
            if not editing.layered:
                keys.append(key("no-clue", partial(editing.write_clue, None), _("None")))
        else:
            keys = [
                key(
                    f"key-{digit}",
                    partial(editing.write_given, digit),
                    str(digit),
                    "",
                    styles.PAPER,
                )
                for digit in values_in(board.shape.values & DIGITS)
            ]
            keys.append(
                key("key-0", partial(editing.write_given, SHADED), _("Shade"), "", styles.SHADED)
            )
            if board.shape.values >> UNSHADED & 1:
                keys.append(
                    key(
                        "key-10", partial(editing.write_given, UNSHADED), "", "dot", styles.UNSHADED
                    )
                )
                keys[-1].name = _("Unshaded")
        keys.append(key("erase", editing.erase, "", "erase"))
        if editing.layered:
            other = _("Givens") if on_slot else _("Circles")
            keys.append(key("layer", editing.switch_layer, other, "", styles.CHOSEN))
        return keys

    def _pad(self, spots: list[Rect]) -> list[Button]:
        """Where the keys are too many, the last place leads to the rest."""
        keys = self._keys()
        room = len(spots) - 1
        if len(keys) > len(spots):
            page = self._page % -(-len(keys) // room)
            turn = partial(setattr, self, "_page", page + 1)
            keys = [*keys[page * room :][:room], Button("more", Rect(), turn, _("More"), size=17)]
        last = 2 if keys[-1].id == "layer" else 1  # these keep their places from pad to pad
        for key, place in zip(keys, spots[: len(keys) - last] + spots[-last:], strict=True):
            key.rect = place
        if spare := spots[len(keys) - last : -last]:
            key = keys[-last] if last > 1 else keys[-2]
            key.rect = key.rect.union(*(one for one in spare if one.top == key.rect.top))
        return keys
