"""After the finish: the time, where it ranks, and a name for the Hall of Fame."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.play.clock import clock_text
from game.storage.names import NAME_LIMIT, clean_name, is_blocked
from game.storage.records import Score, Standing
from game.ui import labels
from game.ui.context import Context
from game.ui.drawing import palette, sprites, typeface
from game.ui.drawing.canvas import Canvas
from game.ui.input.messages import Action, Command
from game.ui.layout import Metrics
from game.ui.player import Finish
from game.ui.scene import Scene
from game.ui.scenes.hall import Aftermath, HallScene
from game.ui.scenes.name_pad import name_pad, name_pad_rows
from game.ui.widgets import Button, Text, Widget

DEFAULT_NAME = "PLAYER"


class SolvedScene(Scene):
    takes_text = holds_a_round = True
    gives_way = False
    first_focus = "name"

    def __init__(self, ctx: Context, finish: Finish, play_again: Callable[[], None]) -> None:
        super().__init__(ctx)
        self.result = finish.result
        self.name = clean_name(ctx.player.settings.name) or DEFAULT_NAME
        self._offered = True  # the first thing typed replaces it
        self._complaint = ""
        self._finish = finish
        self._aftermath = Aftermath(finish.round, play_again)
        self._standing: Standing | None = None
        self.when_done(ctx.store.standing(self.result), self._ranked)
        if ctx.device == "pad":
            self.controls.focus = "letter-A"

    def _ranked(self, standing: Standing) -> None:
        self._standing = standing

    def type(self, text: str) -> None:
        self.controls.focus = "name"
        self._add(text)

    def _add(self, text: str) -> None:
        typed = ("" if self._offered else self.name) + text
        if len(self.name) >= NAME_LIMIT and not self._offered:
            self.refuse("name")
        self.name, self._offered, self._complaint = clean_name(typed.lstrip()), False, ""

    def _erase(self) -> None:
        self.name = "" if self._offered else self.name[:-1]
        self._offered, self._complaint = False, ""

    def obey(self, command: Command) -> bool:
        on_pad = command.device == "pad"
        enter = command.action is Action.CONFIRM and self.controls.focus == "name"
        if command.action is Action.ERASE or (on_pad and command.action is Action.BACK):
            self._erase()
        elif enter or (on_pad and command.action is Action.MENU):
            self._save()
        else:
            return False
        return True

    def back(self) -> None:
        self.ctx.player.drop_round()
        self._show_table(self._aftermath)

    def _save(self) -> None:
        ctx, name = self.ctx, self.name.strip()
        if not name or is_blocked(name, ctx.config.blocked_words):
            self._complaint = "Try another name" if name else "Type a name"
            self._offered = True
            self.refuse("name")
            return
        score = Score(name, self.result)
        ctx.player.drop_round()  # first, so that it reaches the disk together with the score
        ctx.player.change(name=name)
        self._show_table(self._aftermath._replace(score=score, saved=ctx.store.save_score(score)))

    def _show_table(self, aftermath: Aftermath) -> None:
        self.ctx.stage.replace(HallScene(self.ctx, self.result.table, aftermath))

    def compose(self, m: Metrics) -> list[Widget]:
        space = m.space()
        keys = space.bottom(m.stack(name_pad_rows(m), max(m.touch, m.px(64))))
        round_, widgets = self._aftermath.round, list[Widget]()
        if remark := round_.board.words.finish(round_.position.written):
            widgets.append(Text(space.bottom(m.type(20)), remark, 18, palette.GOLD))
        entry_height = m.stack(2, max(m.touch, m.px(60)))
        if m.landscape:
            summary, entry = m.columns(space.rest, 2)
            entry = entry.inflate(0, min(0, entry_height - entry.height))
        else:
            entry, summary = space.bottom(entry_height), space.rest
        field, row = m.rows(entry, 2)
        save, skip = m.columns(row, [2, 1])
        return [
            *widgets,
            *self._summary(m, summary),
            Button(
                "name", field, lambda: None, style=palette.PAPER, paint=partial(self._paint_name, m)
            ),
            Button("save", save, self._save, "Save to Hall of Fame", style=palette.GOLDEN, size=21),
            Button("skip", skip, self.back, "Skip", size=21),
            *name_pad(m, keys, self._add, self._erase),
        ]

    def _summary(self, m: Metrics, rect: Rect) -> list[Widget]:
        result, best = self.result, self._finish.is_new_best
        facts = [self._comparison(best)]
        if self._standing:
            facts.append(f"{labels.ordinal(self._standing.rank)} of {self._standing.out_of:,}")
        lines = [
            (2.3, "NEW BEST!" if best else "SOLVED!", 28, palette.GOLD),
            (6, clock_text(result.millis), 84, palette.WHITE),
            (2, " · ".join(facts), 19, palette.MUTED),
        ]
        places = m.rows(m.padded(rect, 6, 4), [line[0] for line in lines])
        return [
            Text(
                place.inflate(0, m.gap),
                text,
                size,
                colour,
                "Black" if size > 20 else "Semibold",
                "left" if m.landscape else "centre",
            )
            for place, (_, text, size, colour) in zip(places, lines, strict=True)
        ]

    def _comparison(self, best: bool) -> str:
        result = self.result
        if result.hints:
            return f"With {labels.counted(result.hints, 'hint')}"
        if result.repeat:
            return "A board seen before"
        if result.bridged:
            return "Timed across a restart"
        if self._finish.old_best is None:
            return "The first time here"
        difference = abs(result.millis // 1000 - self._finish.old_best // 1000) * 1000
        margin = labels.duration(difference) if difference else "Under a second"
        return f"{margin} faster" if best else f"{margin} off the best"

    def _paint_name(self, m: Metrics, canvas: Canvas, face: Rect) -> None:
        space = m.space(m.padded(face, 14, 6))
        size = m.type(30)
        if self._complaint or typeface.width_of(self.name, "Bold", size) < space.rest.width // 2:
            colour = palette.WRONG_PAPER.ink if self._complaint else palette.PENCIL
            prompt = space.right(space.rest.width * (45 if self._complaint else 35) // 100)
            canvas.text(
                self._complaint or "Your name", prompt, m.type(16), colour, "Semibold", "right"
            )
        box = space.rest
        size = typeface.fit(self.name.replace(" ", "_"), box.width, box.height, "Bold", size).size
        width = min(box.width, typeface.width_of(self.name, "Bold", size))
        if self._offered and self.name:
            highlight = sprites.plate(
                (width + m.px(8), box.height), m.px(5), palette.COACH_STRIPED.face
            )
            canvas.stamp(highlight, (box.left - m.px(4), box.top))
        canvas.text(self.name, box, size, palette.INK, align="left")
        caret = sprites.plate((max(2, m.px(3)), size), 1, palette.STRIPE)
        canvas.centre(caret, box.left + width + m.px(7), box.centery)
