"""The one thing to do next: practise a technique, or play on."""

from collections.abc import Callable
from functools import partial

from game.app import labels
from game.app.training import Advice, Plan
from game.engine.pace import Pace
from game.play.modes.practice import BOARDS
from game.puzzles import puzzle_named
from game.text.messages import _, joined, plural
from game.ui.boards import view_of
from game.ui.context import Context
from game.ui.routes import ToNewMatch, ToStop
from game.ui.scenes.learn.pictures import look_of
from game.ui.scenes.progress.figures import TOO_EARLY
from game.ui.scenes.progress.parts import panel, too_little
from game.ui.toolkit import styles
from game.ui.toolkit.box import UNLIMITED, Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.layout import Column, FirstFit, Fitted, HandedRow
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Paragraph, Summary, Text

_CAPTION = _("Work on this")


def work_on(ctx: Context, m: Metrics, weakness: Pace, plan: Plan) -> Box:
    puzzle = plan.practice.kind.puzzle
    page = puzzle_named(puzzle).guide().by_technique[weakness.technique]
    picture = page.pictures[0]

    def board(rect: Rect) -> Box:
        return view_of(puzzle)(picture.board, rect, picture.window).widget(look_of(picture), {})

    lost = labels.short_duration(max(1, round(weakness.millis_lost / 1000)))
    remark = _("It costs you about {time} a board.", time=lost)
    count = BOARDS + 1 - plan.practice.number
    label = plural("Practise {count} board", "Practise {count} boards", count)
    is_due = plan.due <= ctx.now.today
    if not is_due:
        remark = _("Practised. It comes back on {day}.", day=labels.day_name(plan.due))
        label = _("Practise again")
    title = Text(page.title, 30, weight="Black", align="left")
    cost = Paragraph(remark, 17, "muted", align="left")
    caption = Paragraph(picture.caption, 18, align="left")
    drawn = Fitted(board).tall(0, up_to=UNLIMITED, least=26 * picture.window.rows + 10)
    about = FirstFit(Column(title, drawn, caption, cost, gap=4), Column(title, cost, gap=2), title)
    style = styles.PRIMARY if is_due else styles.HELPFUL
    practise = Button("practise", partial(ctx.go, ToNewMatch(plan.practice)), label, "", style, 23)
    read = partial(ctx.go, ToStop(puzzle, weakness.technique))
    keys = HandedRow(Button("stop", read, icon="book", name=page.title), practise)
    said = Summary(joined([page.title, picture.caption, remark], ", "), about)
    return panel(_CAPTION, said.padded(0, 3).grows(), keys.tall(60), tone="accent")


def no_weakness(advice: Advice | None, play: Callable[[], object] | None) -> Box:
    """With no `advice`, it is still being worked out."""
    if advice is None:
        words = too_little("search", _("Reading your rounds…"))
    elif advice.is_too_early:
        words = too_little("search", TOO_EARLY)
    else:
        words = too_little("tick", _("No technique is holding you back."))
    key = play and Button("for_you", play, _("A board for you"), "", styles.PRIMARY, 23).tall(60)
    return panel(_CAPTION, words, key, tone="accent")
