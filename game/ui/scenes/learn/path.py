"""Learn: a road of stops, from the first board to the top technique. None of them is locked."""

from functools import partial
from itertools import pairwise
from math import cos, pi, sin

from game.app import path
from game.engine.board import LEVELS
from game.play.match import FIRST_STOP
from game.puzzles import puzzle_named
from game.text.messages import _, capitals, joined, plural
from game.ui import labels
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.scenes.common.kinds import puzzle_switch
from game.ui.scenes.common.parts import header_with
from game.ui.scenes.learn.drill import start_drills, to_stop_board
from game.ui.scenes.learn.guide import GuideScene, how_to_play
from game.ui.scenes.learn.lesson import LessonScene
from game.ui.toolkit import art, images, styles
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.images import Image
from game.ui.toolkit.layout import Metrics, centred
from game.ui.toolkit.rect import Point, Rect, Size
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.widgets import Button, Drawing, Illustration, Panel, Summary, Text, Widget

_STUDS = 10  # on the road from one stop to the next
_FLAGS = dict(zip(LEVELS, (styles.RUSH, styles.ONE, styles.TWO, styles.EMBER), strict=True))


def open_stop(ctx: Context, puzzle: str, stop: str) -> None:
    """Its idea, then its drills, then its board."""
    if stop == FIRST_STOP:
        ctx.stage.push(LessonScene(ctx, puzzle, then=to_stop_board(ctx, puzzle, stop)))
        return
    pages = puzzle_named(puzzle).guide().techniques
    index = [page.technique for page in pages].index(stop)
    drill = partial(start_drills, ctx, puzzle)
    ctx.stage.push(GuideScene(ctx, pages, index, drill))


class PathScene(Scene):
    def __init__(self, ctx: Context, puzzle: str) -> None:
        super().__init__(ctx)
        self.puzzle = puzzle
        here = path.next_stop(ctx.player, puzzle)
        self.controls.focus = f"stop-{here.key if here else FIRST_STOP}"

    def backdrop(self, size: Size) -> Image:
        return images.backdrop(size, "glow", styles.RUSH.edge)

    def compose(self, m: Metrics) -> list[Widget]:
        ctx = self.ctx
        space = m.space()
        stops = path.stops(self.puzzle)
        widgets, place = header_with(m, self, space, _("Learn"))
        widgets += puzzle_switch(
            m, place, ctx.core.offer, self.puzzle, partial(setattr, self, "puzzle")
        )
        foot = m.space(space.bottom(m.least))
        rules = partial(how_to_play, ctx, self.puzzle)
        widgets.append(
            Button(
                "how-to",
                foot.right(m.type(190)),
                rules,
                _("How to play"),
                icon="book",
                shape="pill",
            )
        )
        won = [path.stars(ctx.player, self.puzzle, stop.key) for stop in stops]
        columns = -(-len(stops) // 3) if m.landscape else 3
        rows = [m.columns(row, columns) for row in m.rows(space.rest, -(-len(stops) // columns))]
        places = [
            one for index, row in enumerate(rows[::-1]) for one in row[:: -1 if index % 2 else 1]
        ]
        here = path.next_stop(ctx.player, self.puzzle)
        reached = stops.index(here) if here else len(stops)
        widgets.append(
            Drawing(
                partial(_road, m, [_spot(m, one).center for one in places[: len(stops)]], reached)
            )
        )
        for index, (stop, rect) in enumerate(zip(stops, places, strict=False)):
            key = Button(
                f"stop-{stop.key}",
                rect,
                partial(open_stop, ctx, self.puzzle, stop.key),
                shape="bare",
            )
            key.name = joined(
                [
                    stop.title,
                    labels.KINDS[stop.level],
                    plural("{count} star", "{count} stars", won[index]),
                ],
                ", ",
            )
            rises = all(LEVELS.index(stop.level) > LEVELS.index(one.level) for one in stops[:index])
            key.paint = partial(self._paint, m, index, stop, won[index], stop == here, rises)
            widgets.append(key)
        return [*widgets, *_tally(m, foot.rest, sum(won), len(path.FEATS) * len(stops))]

    def _paint(
        self,
        m: Metrics,
        index: int,
        stop: path.Stop,
        won: int,
        here: bool,
        rises: bool,
        canvas: Canvas,
        face: Rect,
    ) -> None:
        spot = _spot(m, face._replace(height=face.height + images.edge_depth(m.radius)))
        tilt = (index * 5) % 9 - 4
        side = spot.width
        last = index == len(path.stops(self.puzzle)) - 1
        style = styles.PRIMARY if here or last else styles.RUSH if won else styles.KEY
        sign = images.line(str(index + 1), "Black", side * 11 // 20, style.ink)
        if here or last:
            sign = images.icon("play" if here else "trophy", side * 13 // 20, style.ink)
        outline = images.plate(
            (side + m.px(6), side + m.px(6)), side // 5, "shine" if here else "outline"
        )
        tile = art.arranged(
            side + m.px(8),
            (outline, 0.5, 0.5),
            (images.slab(spot.size, side // 6, style, False), 0.5, 0.5),
            (sign, 0.5, 0.47),
        )
        canvas.centre(images.tilted(tile, tilt), *spot.center)
        if won:
            canvas.centre(
                art.stars(max(12, side * 2 // 5), won), spot.centerx, spot.top - side // 12
            )
        if here:
            avatar = art.avatar(self.ctx.player.avatar)
            x = spot.left - side * 0.45 if spot.left > side else spot.right + side * 0.45
            canvas.centre(art.cheering(side, avatar), x, spot.centery)
        name = capitals(labels.KINDS[stop.level])
        size = m.type(13)
        if (
            rises
            and (wide := m.width_of(name, "BlackIt", size) + m.px(10)) < face.width // 2 + side // 4
        ):
            flag = Rect(
                min(spot.right + m.px(4), face.right - wide), spot.top - m.px(9), wide, m.type(19)
            )
            canvas.stamp(images.plate(flag.size, m.px(5), _FLAGS[stop.level].face), flag.topleft)
            canvas.text(name, flag, size, "outline", "BlackIt")
        box = Rect(
            face.left + 2,
            spot.bottom + m.px(4),
            face.width - 4,
            face.bottom + m.px(4) - spot.bottom - m.px(4),
        )
        fit = m.fit(stop.title, box.inflate(-m.px(4), 0), "Bold", m.type(16))
        wide = max(m.width_of(line, "Bold", fit.size) for line in fit.lines) + m.px(16)
        plate = centred(box, wide, box.height)._replace(
            height=min(box.height, round(len(fit.lines) * fit.size * 1.2) + m.px(6))
        )
        ink: Colour = "ink" if here else "text"
        canvas.stamp(images.plate(plate.size, m.px(8), "shine" if here else "plate"), plate.topleft)
        canvas.text(
            stop.title,
            Rect(box.left, plate.top, *box.size)._replace(height=plate.height).inflate(-m.px(4), 0),
            fit.size,
            ink,
        )


def _spot(m: Metrics, place: Rect) -> Rect:
    """The stop's tile, between its stars and its name."""
    room = Rect(
        place.left,
        place.top + m.px(10),
        place.width,
        place.height - m.px(14) - m.type(40 if place.width < m.type(150) else 24),
    )
    side = min(room.height, m.px(64))
    return Rect(room.centerx - side // 2, room.bottom - side, side, side)


def _road(m: Metrics, points: list[Point], reached: int, canvas: Canvas) -> None:
    """Gold as far as the player has come, with a bend at the end of each row."""
    reach = min(abs(points[1][0] - points[0][0]) * 2 // 5, m.px(60))
    for thick in (m.px(28), m.px(20)):
        for index, ((x, y), (to_x, to_y)) in enumerate(pairwise(points)):
            paved: Colour = "gold" if index < reached else "shade"
            paved = "outline" if thick > m.px(20) else paved
            if y == to_y:
                image = images.plate((abs(to_x - x), thick), 1, paved)
                middle = (x + to_x) / 2
            else:
                image = _bend(y - to_y, reach, thick, paved, x > m.screen.centerx)
                middle = x
            canvas.centre(image, middle, (y + to_y) / 2)
    for index, ((x, y), (to_x, to_y)) in enumerate(pairwise(points)):
        stud = images.disc(max(3, m.px(4)), "shine" if index < reached else "muted")
        for share in (dot / _STUDS for dot in range(_STUDS)):
            out = reach * sin(pi * share) * (y != to_y) * (1 if x > m.screen.centerx else -1)
            canvas.centre(
                stud, x + (to_x - x) * share + out, y + (to_y - y) * (1 - cos(pi * share)) / 2
            )


def _bend(rise: int, reach: int, thick: int, colour: Colour, rightwards: bool) -> Image:
    """Half of an oval ring about the image's middle."""
    side = max(rise, 2 * reach) + thick + 2
    (a, b), (c, d) = (
        (50 * (2 * reach + way) / side, 50 * (rise + way) / side) for way in (thick, -thick)
    )
    there, back = (1, 0) if rightwards else (0, 1)
    shape = f"M50 {50 - b}A{a} {b} 0 0 {there} 50 {50 + b}V{50 + d}A{c} {d} 0 0 {back} 50 {50 - d}Z"
    return images.image_of(images.Sprite("sprites/shape", colour, colour, shape), side, side)


def _tally(m: Metrics, rect: Rect, won: int, most: int) -> list[Widget]:
    space = m.space(m.padded(rect, 10, 4))
    star = space.left(space.rest.height)
    count = space.right(m.type(70))
    bar = centred(space.rest, space.rest.width, m.type(16))
    filled = bar._replace(width=bar.width * won // most)
    return [
        Panel(rect, "plate"),
        Illustration(star, images.sprite("sprites/star", star.height, "gold", "outline")),
        Illustration(bar, images.pill(bar.size, styles.KEY, pressed=True)),
        Illustration(filled, art.part_of(art.bar(bar.size, styles.GIVEN), 0, filled.width)),
        Text(count, f"{won} / {most}", 21, "text", "BlackIt"),
        Summary(rect, _("{won} of {most} stars", won=won, most=most)),
    ]
