"""Learn: a road of stops, from the first board to the top technique. None of them is locked."""

from functools import partial
from itertools import pairwise
from math import cos, pi, sin

from game.app import path
from game.engine.board import LEVELS
from game.play.match import FIRST_STOP
from game.puzzles import puzzle_named
from game.text.messages import _
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.scenes.common.kinds import puzzle_switch
from game.ui.scenes.common.parts import header_with
from game.ui.scenes.learn.drill import start_drills, to_stop_board
from game.ui.scenes.learn.guide import GuideScene, how_to_play
from game.ui.scenes.learn.lesson import Ways, open_lesson
from game.ui.scenes.learn.stop_sign import StopSign, stop_key, tile_place
from game.ui.toolkit import art, images, styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.images import Image
from game.ui.toolkit.layout import Column, Grid, HandedRow, Layers, Row
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.rect import Point, Rect, Size
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.widgets import Drawing, Label, Panel, Summary, emblem

_MOST_ON_A_SMALL_SCREEN = 15  # stops; a longer road is shown half at a time
_STUDS = 10  # on the road from one stop to the next


def open_stop(ctx: Context, puzzle: str, stop: str) -> None:
    """Its idea, then its drills, then its board."""
    if stop == FIRST_STOP:
        to_board = partial(ctx.go, to_stop_board(ctx, puzzle, stop))
        open_lesson(ctx, puzzle, Ways(onward=to_board, skip=to_board))
        return
    pages = puzzle_named(puzzle).guide().techniques
    index = [page.technique for page in pages].index(stop)
    drill = partial(start_drills, ctx, puzzle)
    ctx.stage.push(GuideScene(ctx, pages, index, drill))


class PathScene(Scene):
    def __init__(self, ctx: Context, puzzle: str) -> None:
        super().__init__(ctx)
        self.puzzle = puzzle
        self._is_turned = False  # to the half that does not have the next stop
        here = path.next_stop(ctx.player, puzzle)
        self.controls.focus = f"stop-{here.key if here else FIRST_STOP}"

    def backdrop(self, size: Size) -> Image:
        return images.backdrop(size, "glow", styles.RUSH.edge)

    def compose(self, m: Metrics) -> Box:
        ctx = self.ctx
        stops = path.stops(self.puzzle)
        won = [path.stars(ctx.player, self.puzzle, stop.key) for stop in stops]
        here = path.next_stop(ctx.player, self.puzzle)
        signs = [
            StopSign(
                stop, index, won[index], stop == here, index == len(stops) - 1, _rises(stops, index)
            )
            for index, stop in enumerate(stops)
        ]
        puzzles = puzzle_switch(ctx.core.offer, self.puzzle, partial(setattr, self, "puzzle"))
        rules = partial(how_to_play, ctx, self.puzzle)
        how_to = Button("how-to", rules, _("How to play"), icon="book", shape="pill")
        reached = stops.index(here) if here else len(stops)
        turn = None
        if m.compact and len(signs) > _MOST_ON_A_SMALL_SCREEN:
            middle = (len(signs) + 1) // 2
            is_upper = (reached >= middle) != self._is_turned
            signs = signs[middle:] if is_upper else signs[:middle]
            flip = partial(setattr, self, "_is_turned", not self._is_turned)
            turn = Button("more", flip, icon="down" if is_upper else "up", name=_("More"))
        foot = HandedRow(_tally(sum(won), len(path.FEATS) * len(stops)), turn, how_to.wide(200))
        road = self._road(m, signs, reached - signs[0].number)
        return Column(header_with(m, self, _("Learn"), puzzles), road.grows(), foot.tall(48))

    def _road(self, m: Metrics, signs: list[StopSign], reached: int) -> Box:
        """It winds upwards, turning at the end of each row."""
        avatar = art.avatar(self.ctx.player.avatar)
        keys = [
            stop_key(m, sign, avatar, partial(open_stop, self.ctx, self.puzzle, sign.stop.key))
            for sign in signs
        ]
        columns = max(5, -(-len(keys) // 3)) if m.landscape else 3
        cells: list[Box] = [*keys, *(Box() for _spare in range(-len(keys) % columns))]
        rows = [cells[first : first + columns] for first in range(0, len(cells), columns)]
        winding = [row[::-1] if number % 2 else row for number, row in enumerate(rows)]

        def paint(canvas: Canvas, rect: Rect) -> None:
            _paint_road(m, [tile_place(m, key.rect).center for key in keys], reached, canvas)

        grid = Grid(*(cell for row in reversed(winding) for cell in row), columns=columns)
        return Layers(Drawing(paint), grid)


def _rises(stops: list[path.Stop], index: int) -> bool:
    level = LEVELS.index(stops[index].level)
    return all(level > LEVELS.index(one.level) for one in stops[:index])


def _paint_road(m: Metrics, points: list[Point], reached: int, canvas: Canvas) -> None:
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


def _tally(won: int, most: int) -> Box:
    def paint(canvas: Canvas, rect: Rect) -> None:
        filled = art.part_of(art.bar(rect.size, styles.GIVEN), 0, rect.width * won // most)
        canvas.stamp(images.pill(rect.size, styles.KEY, pressed=True), rect.topleft)
        canvas.stamp(filled, rect.topleft)

    star = emblem(lambda side: images.sprite("sprites/star", side, "gold", "outline"))
    count = Label(f"{won} / {most}", 21, "text", "BlackIt")
    row = Row(star.square(), Drawing(paint).tall(17), count).padded(10, 4)
    return Summary(_("{won} of {most} stars", won=won, most=most), Panel(row, "plate"))
