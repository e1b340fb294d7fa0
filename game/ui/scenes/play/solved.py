"""After the finish: the time, where it ranks, and a name for the Hall of Fame."""

from collections.abc import Callable
from functools import partial

from game.engine.messages import Message, Wording, _, joined, plural, say
from game.play.clock import clock_text
from game.play.saving import round_record
from game.storage.names import NAME_LIMIT, clean_name
from game.storage.records import Score, ScorePage, Standing, new_id
from game.ui import labels
from game.ui.context import Context
from game.ui.player import Finish
from game.ui.scene import Scene
from game.ui.scenes.play.name_pad import name_pad, name_pad_rows
from game.ui.scenes.scores.hall import Aftermath, HallScene
from game.ui.toolkit import images, styles
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.inputs import Action, Command
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.widgets import Announcement, Button, Text, Widget

DEFAULT_NAME = _("PLAYER")
INITIALS = 3


class SolvedScene(Scene):
    takes_text = holds_a_round = True
    gives_way = False
    first_focus = "name"

    def __init__(self, ctx: Context, finish: Finish, play_again: Callable[[], None]) -> None:
        super().__init__(ctx)
        self.result = finish.result
        self._initials = ctx.config.initials
        self._nobody = "---" if self._initials else say(DEFAULT_NAME, ctx.metrics.language)
        remembered = "" if finish.round.guest else ctx.player.settings.name
        self.name = self._fitted(remembered) or self._fitted(self._nobody)
        self._offered = True  # the first thing typed replaces it
        self._complaint: Wording = ""
        self._names_today: set[str] = set()  # on a daily's table
        self._finish = finish
        self._aftermath = Aftermath(finish.round, play_again)
        self._standing: Standing | None = None
        self.when_done(ctx.store.standing(self.result), self._ranked)
        if self.result.table.daily and not self.result.repeat:
            self.when_done(ctx.store.page(self.result.table), self._listed)
        if ctx.device == "pad":
            self.controls.focus = "letter-A"

    def _ranked(self, standing: Standing) -> None:
        self._standing = standing

    def _listed(self, page: ScorePage) -> None:
        names = {score.name.casefold() for score in page.scores}
        self._names_today = names - {self._nobody.casefold()}

    @property
    def _again(self) -> bool:
        """The name in the field is already on today's table."""
        return self.name.strip().casefold() in self._names_today

    def type(self, text: str) -> None:
        self.controls.focus = "name"
        self._add(text)

    def _add(self, text: str) -> None:
        typed = ("" if self._offered else self.name) + text
        if len(self.name) >= (INITIALS if self._initials else NAME_LIMIT) and not self._offered:
            self.refuse("name")
        self.name, self._offered, self._complaint = self._fitted(typed), False, ""

    def _fitted(self, text: str) -> str:
        if self._initials:
            return clean_name(text.upper().replace(" ", "").replace(".", ""))[:INITIALS]
        return clean_name(text.lstrip())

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
        self._settle(None)
        self._show_table(self._aftermath)

    def abandon(self) -> None:
        """A visitor who typed a name and walked away meant it."""
        if not self._offered and not self._objection():
            self._offered = True
            self._settle(self.name.strip())

    def _objection(self) -> Message | None:
        if not self.name.strip():
            return _("Type initials") if self._initials else _("Type a name")
        if self.ctx.names.refuses(self.name):
            return _("Try others") if self._initials else _("Try another name")
        return None

    def _save(self) -> None:
        name = self.name.strip()
        if objection := self._objection():
            self._complaint, self._offered = objection, True
            self.refuse("name")
        else:
            self._show_table(self._settle(name))

    def _settle(self, name: str | None) -> Aftermath:
        ctx, round_, result = self.ctx, self._finish.round, self.result
        own, again = (
            ctx.player.personal and not round_.guest,
            self._again,
        )
        ctx.player.drop_round()  # first, so that it reaches the disk together with the score
        if self._finish.sets_best and (own or (name and not again)):
            ctx.store.keep_ghost(result.table, round_record(round_, ctx.now), round_.moves)
        if name is None:
            return self._aftermath
        if own or not ctx.player.personal:
            ctx.player.change(name=name)
        score = Score(new_id(), name, result._replace(repeat=result.repeat or again))
        return self._aftermath._replace(score=score, saved=ctx.store.save_score(score))

    def _show_table(self, aftermath: Aftermath) -> None:
        self.ctx.stage.replace(HallScene(self.ctx, self.result.table, aftermath))

    def compose(self, m: Metrics) -> list[Widget]:
        space = m.space()
        keys = space.bottom(m.stack(name_pad_rows(m), max(m.touch, m.px(64))))
        round_, widgets = self._aftermath.round, list[Widget]()
        if remark := round_.board.words.finish(round_.position.written):
            widgets.append(Text(space.bottom(m.type(20)), remark, 18, "accent"))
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
            Announcement(self._complaint or self.name),
            Button(
                "name",
                field,
                lambda: None,
                style=styles.PAPER,
                paint=partial(self._paint_name, m),
                name=_("Your name: {name}", name=self.name),
            ),
            Button(
                "save",
                save,
                self._save,
                _("Save as a repeat") if self._again else _("Save to Hall of Fame"),
                style=styles.PRIMARY,
                size=21,
            ),
            Button("skip", skip, self.back, _("Skip"), size=21),
            *name_pad(m, keys, self._add, self._erase),
        ]

    def _summary(self, m: Metrics, rect: Rect) -> list[Widget]:
        result, best = self.result, self._finish.is_new_best and not self._again
        facts = [self._comparison(best)]
        if self._standing and not self._again:
            facts.append(labels.standing(*self._standing))
        lines: list[tuple[float, Wording, int, Colour]] = [
            (2.3, _("NEW BEST!") if best else _("SOLVED!"), 28, "accent"),
            (6, clock_text(result.millis), 84, "text"),
            (2, joined(facts), 19, "muted"),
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
            for place, (_share, text, size, colour) in zip(places, lines, strict=True)
        ]

    def _comparison(self, best: bool) -> Message:
        result = self.result
        if self._again:
            return _("This name has already played today")
        if result.hints:
            return plural("With {count} hint", "With {count} hints", result.hints)
        if result.repeat:
            return _("A board seen before")
        if result.bridged:
            return _("Timed across a restart")
        if self._finish.old_best is None:
            return _("The first time today") if result.table.daily else _("The first time here")
        if not (seconds := abs(result.millis // 1000 - self._finish.old_best // 1000)):
            return _("Under a second faster") if best else _("Under a second off the best")
        margin = labels.duration(seconds * 1000)
        return _("{time} faster", time=margin) if best else _("{time} off the best", time=margin)

    def _paint_name(self, m: Metrics, canvas: Canvas, face: Rect) -> None:
        space = m.space(m.padded(face, 14, 6))
        size = m.type(30)
        if self._complaint or m.width_of(self.name, "Bold", size) < space.rest.width // 2:
            colour: Colour = styles.WRONG_PAPER.ink if self._complaint else "pencil"
            prompt = space.right(space.rest.width * (45 if self._complaint else 35) // 100)
            words = self._complaint or (_("Your initials") if self._initials else _("Your name"))
            canvas.text(words, prompt, m.type(16), colour, "Semibold", "right")
        box = space.rest
        size = m.fit(self.name.replace(" ", "_"), box, "Bold", size).size
        width = min(box.width, m.width_of(self.name, "Bold", size))
        if self._offered and self.name:
            highlight = images.plate(
                (width + m.px(8), box.height), m.px(5), styles.COACH_SHADED.face
            )
            canvas.stamp(highlight, (box.left - m.px(4), box.top))
        canvas.text(self.name, box, size, "ink", align="left")
        caret = images.plate((max(2, m.px(3)), size), 1, "shade")
        canvas.centre(caret, box.left + width + m.px(7), box.centery)
