"""The editor: a board, its keys, and the verdict after every edit."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.app import drafts, labels
from game.engine.board import byline_of
from game.engine.marks import DIGITS, SHADED, UNSHADED, values_in
from game.engine.setting import adding
from game.play.modes.custom import Custom
from game.puzzles import puzzle_named
from game.puzzles.stored_deal import StoredDeal
from game.text.messages import Message, Wording, _, joined
from game.ui.boards import view_of
from game.ui.boards.edges import edge_labels, within_labels
from game.ui.context import Context
from game.ui.field.pad import key_id
from game.ui.routes import ToNewMatch
from game.ui.scene import CalmScene
from game.ui.scenes.common.naming import BylineScene
from game.ui.scenes.common.question import tell
from game.ui.scenes.common.sharing import share_board
from game.ui.scenes.create.checker import Checker
from game.ui.scenes.create.editing import Editing, Spot
from game.ui.scenes.create.markup import markup, rect_of
from game.ui.scenes.create.panel import verdict_card
from game.ui.scenes.play.printing import PrintScene
from game.ui.scenes.play.share_menu import ShareScene
from game.ui.toolkit import styles
from game.ui.toolkit.box import UNLIMITED, Box
from game.ui.toolkit.button import Button, room_for_keys
from game.ui.toolkit.inputs import DIRECTIONS, Action, Command, Pointer
from game.ui.toolkit.layout import Column, Fitted, HandedRow, Layers, Row, evenly
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.pager import Pager, Pages
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.styles import Style
from game.ui.toolkit.widgets import Area, Paragraph, Text, icon


class EditorScene(CalmScene):
    focus_may_rest = True

    def __init__(self, ctx: Context, draft: drafts.OpenDraft) -> None:
        super().__init__(ctx)
        self.draft = draft
        self.editing = Editing(draft.board, self._changed)
        self.checker = Checker(self)
        self._kind = view_of(draft.board.puzzle)
        self._pages = Pages("keys")
        self._suggests_on_card = False  # and otherwise in the place of Play
        self._clue_keys = puzzle_named(draft.board.puzzle).clue_keys(draft.board.shape.size)
        self.view = self._kind(draft.board, ctx.metrics.inside, all_slots=True)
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
            return editing.end_clue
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
            test = Custom(StoredDeal.of(deal), draft=self.draft.id)
            self.ctx.go(ToNewMatch(test, waits_at_start=True))

    def _print(self) -> None:
        if deal := self.checker.deal(self.draft.byline):
            self.ctx.stage.push(PrintScene(self.ctx, [deal]))

    # Composing

    def compose(self, m: Metrics) -> Box:
        """Nothing's size depends on the verdict or the selection, so that all stays put."""
        board = Layers(Fitted(partial(self._board, m)), Area("board", self._touch)).square()
        count = max(len(self._keys(on_slot)) for on_slot in (True, False))
        across = 5 if count <= 15 or m.compact else 6
        if not m.is_wide:
            across = 7
        rows = -(-count // across)
        keys = Pager(self._pages, self._keys(), lambda key: key, most_columns=9, has_more_key=True)
        least = room_for_keys(across, min(rows, 2 if m.compact or count > 24 else 3))
        pad = Layers(least, keys).tall(rows * (75 if m.compact or m.roomy else 57) - 7)
        card = Fitted(partial(self._card, m)).tall(
            0, up_to=UNLIMITED, least=70 if m.compact else 64
        )
        actions = Layers(room_for_keys(3, 1), Fitted(lambda rect: self._actions())).tall(48)
        if m.landscape:
            panel = Column(self._top(m), card, pad, actions).wide(0, up_to=460)
            return HandedRow(board, panel, gap=12)
        if m.roomy:
            below = HandedRow(card.grows(), Column(pad.grows(), actions).grows())
            return Column(self._top(m), board, below.grows())
        return Column(self._top(m), board, card.tall(96, up_to=UNLIMITED), pad, actions)

    def _board(self, m: Metrics, rect: Rect) -> Box:
        board = self.editing.board
        spot = self.editing.spot
        inner = within_labels(m, rect, self.view)
        if (self.view.board, self.view.rect) != (board, inner):
            self.view = self._kind(board, inner, all_slots=True)
        lit = None if spot.is_slot else spot.place
        edges = edge_labels(m, self.view, lit) if inner != rect else None
        return Layers(markup(self.view, self.editing, self.checker), edges)

    def _card(self, m: Metrics, rect: Rect) -> Box:
        card = verdict_card(self.checker.report())
        self._suggests_on_card = self.checker.count == 2 and rect.height > m.touch + m.type(66)
        if not self._suggests_on_card:
            return card
        key = self._suggest_key()
        ink = (key.style if key.enabled else styles.DISABLED).ink
        name = Text(_("Suggest"), 21, ink, "Black", "left")
        words = Column(name, Text(self.checker.suggestion(), 15, ink, align="left"), gap=0)
        key.content = Row(icon("sparkle", ink).wide(28), words).padded(10, 2)
        return Column(card.grows(), key.tall(52))

    def _suggest_key(self) -> Button:
        return Button(
            "suggest",
            partial(self._do, self._suggest),
            style=styles.PRIMARY,
            enabled=bool(self.checker.parts(2)),
            quiet=True,
            name=_("Suggest: {what}", what=self.checker.suggestion()),
        )

    def _actions(self) -> Box:
        ctx = self.ctx
        deal = self.checker.deal(self.draft.byline)
        first = Button("play", self._play, _("Play"), "play", styles.PRIMARY, enabled=bool(deal))
        if self.checker.count == 2 and not self._suggests_on_card:
            first = replace(self._suggest_key(), label=_("Suggest"), icon="sparkle")
        share = partial(ShareScene, ctx, self.editing.board, deal, self.draft.byline)
        return evenly(
            first,
            Button("share", lambda: ctx.stage.push(share()), _("Share"), icon="export"),
            Button("print", self._print, _("Print"), icon="print", enabled=bool(deal)),
        )

    def _top(self, m: Metrics) -> Box:
        history = self.editing.history
        turn = self.editing.turn_back
        undo = Button("undo", partial(turn, False), icon="undo", name=_("Undo"))
        redo = Button("redo", partial(turn, True), icon="redo", name=_("Redo"))
        undo.enabled = history.can_undo
        redo.enabled = history.can_redo
        keys = evenly(
            Button("back", self.back, icon="back"),
            self._byline_key("title", _("Title"), "pencil"),
            self._byline_key("setter", _("Setter"), "person"),
            undo,
            redo,
        )
        return Column(keys.tall(48), self._name(m), gap=2)

    def _name(self, m: Metrics) -> Box:
        """The title and the setter; until there is a title, the kind of board."""
        title, setter = self.draft.byline
        credit = [_("by {name}", name=setter)] if setter else []
        name = joined([labels.board_name(self.draft.board, title), *credit])
        return Paragraph(name, 21, "accent" if title else "muted", "Black").tall(
            40 if m.roomy else 28
        )

    def _byline_key(self, field: str, label: Message, sign: str) -> Button:
        is_set = bool(getattr(self.draft.byline, field))
        style = styles.HELPFUL if is_set else styles.KEY
        return Button(field, partial(self._ask, field, label), label, sign, style, on=is_set)

    def _keys(self, on_slot: bool | None = None) -> list[Button]:
        editing = self.editing
        on_slot = editing.spot.is_slot if on_slot is None else on_slot
        keys = self._clue_pad() if on_slot else self._givens_pad()
        keys.append(self._key("erase", editing.erase, icon="erase"))
        if editing.layered:
            other = _("Givens") if on_slot else _("Circles")
            keys.append(self._key("layer", editing.switch_layer, other, styles.CHOSEN))
        return keys

    def _clue_pad(self) -> list[Button]:
        write = self.editing.write_clue
        keys = [
            self._key(f"clue-{symbol}", partial(write, symbol), symbol, styles.PAPER)
            for symbol in self._clue_keys
        ]
        if not self.editing.layered:
            keys.append(self._key("no-clue", partial(write, None), _("None")))
        return keys

    def _givens_pad(self) -> list[Button]:
        write = self.editing.write_given
        values = self.editing.board.shape.values
        keys = [
            self._key(key_id(digit), partial(write, digit), str(digit), styles.PAPER)
            for digit in values_in(values & DIGITS)
        ]
        keys.append(self._key(key_id(SHADED), partial(write, SHADED), _("Shade"), styles.SHADED))
        if values >> UNSHADED & 1:
            dot = self._key(key_id(UNSHADED), partial(write, UNSHADED), "", styles.UNSHADED, "dot")
            keys.append(replace(dot, name=_("Unshaded")))
        return keys

    def _key(
        self,
        name: str,
        on_press: Callable[[], object],
        label: Wording = "",
        style: Style = styles.KEY,
        icon: str = "",
    ) -> Button:
        size = 30 if style is styles.PAPER else 17
        return Button(name, partial(self._do, on_press), label, icon, style, size, quiet=True)
