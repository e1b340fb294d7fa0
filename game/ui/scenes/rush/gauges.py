"""What a Rush shows round its board: the draining bar, the combo and the score."""

from itertools import pairwise

from game.play.modes.rush import BONUSES, SECONDS, Tally
from game.text.messages import _, clock_text, number, plural
from game.ui.toolkit import art, images, styles
from game.ui.toolkit.layout import Metrics, centred
from game.ui.toolkit.motion import Motion
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Illustration, Overhead, Panel, Summary, Text, Widget

HURRY_SECONDS = 10


def time_bar(m: Metrics, rect: Rect, seconds: int) -> list[Widget]:
    space = m.space(rect)
    hurry = seconds <= HURRY_SECONDS
    clock = Text(space.left(m.type(118)), clock_text(1000 * seconds), 56, "text", "Shout", "left")
    clock.colour = "wrong_text" if hurry else "text"
    track = centred(space.rest, space.rest.width, m.type(36))
    full = track.inflate(-m.px(6), -m.px(6))
    width = round(full.width * min(1, seconds / SECONDS))
    fill = art.part_of(art.bar(full.size, styles.DANGER if hurry else styles.RUSH, True), 0, width)
    return [
        clock,
        Illustration(track, images.pill(track.size, styles.GROOVE, pressed=True)),
        Illustration(full._replace(width=width), fill),
        Summary(rect, plural("{count} second left", "{count} seconds left", seconds)),
    ]


def overhead(m: Metrics, seconds: int, tally: Tally) -> Overhead:
    bar, figures = m.rows(centred(m.inside, m.inside.width, m.px(200)), 2)
    both = *time_bar(m, bar, seconds), *scores(m, figures, tally, Motion(), with_combo=True)
    return Overhead([one for one in both if not isinstance(one, Summary)])


def combo_ladder(m: Metrics, rect: Rect, tally: Tally, motion: Motion) -> list[Widget]:
    space = m.space(m.padded(rect, 8, 8))
    side = min(space.rest.width, m.px(96))
    widgets: list[Widget] = [
        Panel(rect, "plate", styles.EMBER.face),
        Illustration(space.top(side), art.flame(side, str(tally.combo)), motion, "combo"),
        Text(space.top(m.type(22)), _("COMBO"), 19, "accent", "BlackIt"),
        Summary(rect, _("Combo of {count}", count=tally.combo)),
    ]
    rows = m.rows(space.rest, len(BONUSES))[::-1]
    key = min(m.px(42), space.rest.width // 2)
    rail = Rect(space.rest.left + key * 3 // 8, rows[-1].centery, key // 4, 0)
    rail = rail._replace(height=rows[0].bottom - rail.top)
    widgets.append(Illustration(rail, images.plate(rail.size, key, styles.KEY.edge)))
    if lit := _reach(rows, tally.combo):
        glow = Rect(rail.left, rail.bottom - lit, rail.width, lit)
        widgets.append(Illustration(glow, images.plate(glow.size, key, styles.EMBER.face)))
    for row, (step, seconds) in zip(rows, BONUSES.items(), strict=True):
        cut = m.space(row)
        style = styles.GIVEN if tally.combo >= step else styles.KEY
        cut.gap = m.px(2)
        place = centred(row._replace(width=key), key, key)
        cut.left(key)
        won = _("+{count}\u00a0s", count=seconds)
        widgets += [
            Illustration(place, images.slab(place.size, m.px(8), style, False)),
            Text(place.move(0, -m.px(2)), str(step), 21, style.ink, "Black"),
            Text(cut.rest, won, 19, "accent" if tally.combo >= step else "muted", "BlackIt"),
        ]
    return widgets


def _reach(rows: list[Rect], combo: int) -> int:
    """How far up its rail the combo has come."""
    marks = [(0, rows[0].bottom), *zip(BONUSES, (row.centery for row in rows), strict=True)]
    for (low, start), (high, end) in pairwise(marks):
        if combo < high:
            return round(rows[0].bottom - start + (start - end) * (combo - low) / (high - low))
    return rows[0].bottom - rows[-1].centery


def scores(m: Metrics, rect: Rect, tally: Tally, motion: Motion, with_combo: bool) -> list[Widget]:
    space = m.space(rect)
    widgets = list[Widget]()
    if with_combo:
        fire = space.left(side := min(rect.height, rect.width // 4))
        widgets.append(Illustration(fire, art.flame(side, str(tally.combo)), motion, "combo"))
    solved, score = (m.space(part) for part in m.columns(space.rest, [2, 3]))
    solved.gap = 0
    score.gap = 0
    times = _("SCORE ×{count}", count=tally.multiplier) if tally.multiplier > 1 else _("SCORE")
    facts = {"boards": tally.boards, "points": tally.points, "combo": tally.combo}
    return [
        *widgets,
        Text(solved.top(m.type(17)), _("SOLVED"), 15, "text", "Bold", "left"),
        Text(solved.rest, str(tally.boards), 46, styles.RUSH.face, "Shout", "left"),
        Text(score.top(m.type(17)), times, 15, "text", "Bold", "right"),
        Text(score.rest, number(tally.points), 46, "accent", "Shout", "right"),
        Summary(rect, _("Solved {boards}, score {points:,}, combo {combo}", **facts)),
    ]
