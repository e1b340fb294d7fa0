"""The collection: a card for each chapter, from easy to master, with a medal for each board."""

from functools import partial

from game.app import labels
from game.play.medals import GOLD, NONE
from game.puzzles.board_set import BoardSet
from game.text.messages import _, capitals, joined, plural
from game.ui.boards import view_of
from game.ui.context import Context
from game.ui.routes import To
from game.ui.scene import Scene
from game.ui.scenes.common.kinds import puzzle_switch
from game.ui.scenes.common.parts import header_with
from game.ui.scenes.sets.parts import progress_meter
from game.ui.scenes.sets.playing import SetScene
from game.ui.toolkit import art, images, styles
from game.ui.toolkit.box import UNLIMITED, Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.images import Image
from game.ui.toolkit.layout import Column, Grid, HandedRow, Layers, Row
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.rect import Size
from game.ui.toolkit.styles import Style
from game.ui.toolkit.widgets import Illustration, Panel, Paragraph, Text, emblem


class CollectionScene(Scene):
    first_focus = "chapter-0"

    def __init__(self, ctx: Context, puzzle: str | None = None) -> None:
        super().__init__(ctx)
        self.puzzle = puzzle or ctx.core.chosen_kind().puzzle

    def backdrop(self, size: Size) -> Image:
        return images.backdrop(size, "glow", "glow_warm")

    def compose(self, m: Metrics) -> Box:
        ctx = self.ctx
        chapters = ctx.core.sets.chapters(self.puzzle)
        puzzles = puzzle_switch(ctx.core.offer, self.puzzle, partial(setattr, self, "puzzle"))
        cards = [self._card(m, number, chapter) for number, chapter in enumerate(chapters)]
        return Column(
            header_with(m, self, _("Collection"), puzzles),
            Grid(*cards, columns=len(cards) if m.landscape else 1).grows(),
            self._foot(chapters).tall(52),
        )

    def _foot(self, chapters: list[BoardSet]) -> Box:
        ctx = self.ctx
        medals = [ctx.core.sets.medal(board) for chapter in chapters for board in chapter.boards]
        won = _("{won} of {most} gold medals", won=medals.count(GOLD), most=len(medals))
        medal = emblem(lambda side: art.medal(side, art.METALS[GOLD]))
        tally = Panel(
            Row(medal.square(), Text(won, 20, "text", "Bold", "left")).padded(10, 4), "plate"
        )
        own = Button("sets", partial(ctx.go, To.SETS), _("Sets"), "shelf", shape="pill")
        return HandedRow(tally.grows(), own.wide(170) if ctx.policy.remembers_players else None)

    def _card(self, m: Metrics, number: int, chapter: BoardSet) -> Box:
        sets = self.ctx.core.sets
        level = chapter.boards[0].level
        style = styles.LEVELS[level]
        progress = sets.progress(chapter)
        medals = [sets.medal(board) for board in chapter.boards]
        picture = Layers(
            Illustration(lambda size: art.sunburst(size, m.radius - 2, style)),
            emblem(partial(_cover, self.puzzle, number, style)).padded(4, 4),
        )
        words = Column(
            Text(capitals(labels.KINDS[level]), 19 if m.roomy else 15, "accent", "BlackIt"),
            Paragraph(chapter.title, 28 if m.roomy else 21, "text", "Black").tall(
                52 if m.landscape else 28
            ),
            gap=0,
        )
        shelf = Illustration(partial(_medal_shelf, medals, progress.solved))
        if m.landscape:
            parts: Box = Column(
                picture.tall(0, up_to=UNLIMITED).grows(2),
                words,
                shelf.grows(),
                progress_meter(progress),
                gap=4,
            )
        else:
            parts = Row(picture.grows(), words.grows(1.7), shelf.grows(1.3))
        count = plural("{count} medal", "{count} medals", sum(one < NONE for one in medals))
        solved = _("{number} of {total} solved", number=progress.solved_count, total=len(medals))
        return Button(
            f"chapter-{number}",
            lambda: self.ctx.stage.push(SetScene(self.ctx, chapter)),
            style=styles.PANEL,
            content=parts.padded(6, 6),
            name=joined([chapter.title, labels.KINDS[level], solved, count], ", "),
        )


def _cover(puzzle: str, number: int, style: Style, side: int) -> Image:
    board = images.tilted(view_of(puzzle).sample(max(12, side * 2 // 3)), number * 7 % 17 - 8)
    seal = max(10, side * 2 // 5)
    figure = images.line(str(number + 1), "Black", max(7, seal * 2 // 3), style.ink)
    disc = images.disc(seal, style.face, "outline")
    return art.arranged(side, (board, 0.48, 0.48), (disc, 0.78, 0.78), (figure, 0.78, 0.78))


def _medal_shelf(medals: list[int], solved: tuple[bool, ...], size: Size) -> Image:
    """A place for each board, in as many rows as make them largest."""
    width, height = size

    def pitch_in(columns: int) -> float:
        return min(width / columns, height / -(-len(medals) // columns))

    columns = max(range(1, len(medals) + 1), key=pitch_in)
    pitch = pitch_in(columns)
    side = max(4, int(pitch * 0.9))
    left = (width - pitch * columns) / 2
    top = (height - pitch * -(-len(medals) // columns)) / 2
    layers = []
    for index, (medal, is_solved) in enumerate(zip(medals, solved, strict=True)):
        image = images.disc(side * 3 // 4, "plate", "muted")
        if medal < NONE:
            image = art.medal(side, art.METALS[medal])
        elif is_solved:
            image = art.badge("tick", side * 3 // 4, "right")
        row, column = divmod(index, columns)
        layers.append((image, left + (column + 0.5) * pitch, top + (row + 0.5) * pitch))
    return images.stack(width, height, *layers)
