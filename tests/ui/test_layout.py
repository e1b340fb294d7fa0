"""On every screen at every size: nothing overlaps, no text is cut, and targets are big enough."""

import re
from functools import cache
from itertools import combinations

import pygame
import pytest

from game.engine import words
from game.engine.board import LEVELS
from game.engine.dealing import BoardKind
from game.engine.hints import hints_to_the_end
from game.jobs.tasks import make_board
from game.platforms.desktop import fonts
from game.puzzles.doppelblock.board import DoppelblockBoard
from game.text.languages import languages
from game.ui.boards import view_of
from game.ui.boards.edges import within_labels
from game.ui.field.geometry import field_layout, key_places
from game.ui.field.hint_panel import HintPanel
from game.ui.field.pad import key_counts
from game.ui.scene import CalmScene, Scene
from game.ui.scenes.common.practice import PracticeScene
from game.ui.scenes.kiosk.pin import PinScene
from game.ui.scenes.scores.finish import FinishScene
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.pane import Inset
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.typeface import Typeface
from game.ui.toolkit.widgets import Area, Button
from tests.shared import SOAK
from tests.tools.desk import made
from tests.tools.driver import Game
from tests.tools.tour import tour
from tests.ui.boards import CIRCLES, deal_of

SMALL = [(480, 320), (320, 480), (800, 480), (480, 800)]
LARGE = [(1280, 800)] + [(768, 768), (720, 1280), (1920, 1080), (2736, 1824), (1536, 864)] * SOAK


def least(size, at_small, at_normal):
    """A length that is given for 480×320 and 800×480, and grows with the screen from there."""
    scale = min(max(size) / 800, min(size) / 480)
    return at_small if scale < 1 else int(at_normal * scale)


def faults_on(game, size):
    screen, lettering = pygame.Rect((0, 0), size), game.app.canvas.lettering
    targets = [t for name, t in game.targets.items() if name != "glass"]
    keys = [target for target in targets if isinstance(target, Button)]
    size = game.scene.metrics.screen.size  # keys are those of a screen as large as what is in reach
    for inset in (target for target in targets if isinstance(target, Inset)):
        inner = [one for one in inset.pane.widgets() if isinstance(one, Button | Area)]
        for key in (one for one in inner if isinstance(one, Button)):
            if min(key.rect.size) < max(least(size, 40, 36), 48 * (min(size) >= 480)):
                yield f"{key.id} of {inset.id} is only {key.rect.size}"
        room = pygame.Rect(inset.pane.metrics.screen)
        yield from (f"{one.id} leaves {inset.id}" for one in inner if not room.contains(one.rect))
        for one, other in combinations(inner, 2):
            if pygame.Rect(one.rect).colliderect(other.rect):
                yield f"{one.id} overlaps {other.id}"
    for target in targets:
        if not screen.contains(target.rect):
            yield f"{target.id} is off the screen"
    for key in keys:
        if min(key.rect.size) < least(size, 40, 48):
            yield f"{key.id} is only {key.rect.size}"
    for one, other in combinations(targets, 2):
        if pygame.Rect(one.rect).colliderect(other.rect):
            yield f"{one.id} overlaps {other.id}"
    for piece in lettering:
        if not (piece.whole and screen.contains(piece.rect)):
            yield f"{piece.text!r} is cut"
        for target in targets:
            if (area := pygame.Rect(target.rect)).colliderect(piece.rect) and not area.contains(
                piece.rect
            ):
                yield f"{piece.text!r} straddles {target.id}"
    for one, other in combinations(lettering, 2):
        if pygame.Rect(one.rect).colliderect(other.rect):
            yield f"{one.text!r} overlaps {other.text!r}"


@pytest.mark.parametrize("size", LARGE, ids=str)
@pytest.mark.sweep
def test_every_screen(tmp_path, size):
    """test_languages.py does the small ones."""
    faults, scenes = [], set()
    for screen, game in tour(Game, tmp_path, size, every_page=False):
        scenes.add(type(game.scene))
        faults += [f"{screen}: {fault}" for fault in faults_on(game, size)]
    assert faults == []
    assert scenes == all_scenes()


def all_scenes():
    found = [Scene]
    for kind in found:
        found += kind.__subclasses__()
    return {kind for kind in found if kind.__module__.startswith("game")} - {
        Scene,
        PinScene.__base__,
        CalmScene,
        FinishScene,
        PracticeScene,
    }


@pytest.mark.parametrize("size", [*SMALL, *LARGE, (3840, 2160)], ids=str)
def test_squares_clues_and_keys_are_big_enough_on_every_board(size):
    pygame.font.init()
    m = Metrics(Rect(0, 0, *size), Typeface(fonts.measure))
    boards = [DoppelblockBoard(n, (0,) * n, (0,) * n, (0,) * n * n) for n in range(4, 10)]
    for board in [*boards, deal_of(CIRCLES).board]:
        kind = view_of(board.puzzle)
        digits = 9 if kind.reads_selection else board.size - 2
        at = field_layout(m, digits)
        view = kind(board, within_labels(m, at.board, kind(board, at.board)))
        squares = [*view.cells.values(), *(() if kind.reads_selection else view.clues.values())]
        assert all(pygame.Rect(at.board).contains(square) for square in squares)
        assert min(min(square.size) for square in squares) >= least(size, 28, 42), board.shape.size
        keys = key_places(m, at.pad, digits, 3)
        assert min(min(key.size) for key in keys) >= least(size, 40, 48)


@cache
def hint_pages():
    found = []
    for puzzle, size in (("doppelblock", 8), ("four-by-four", 9)):
        for level in LEVELS:
            board, solution, *_ = made(make_board, BoardKind(puzzle, size, level), "test 1")
            for written, hint in hints_to_the_end(board, solution, board.givens):
                found += [(board, written, page) for page in words.hint_pages(board, written, hint)]
    return found


@cache
def one_of_each_kind():
    """The longest page of each sentence, with each set of objections."""
    kinds = {}
    for one in sorted(hint_pages(), key=lambda one: len(str(one[2].figure.sentence))):
        sentence, cases = one[2].figure[:2]
        causes = {case.objection.words.template for case in cases if case.objection}
        kinds[re.sub(r"[RC]?\d|\W", "", str(sentence)), *sorted(causes)] = one
    return [*kinds.values()]


@pytest.mark.parametrize("size", [*SMALL, (1280, 800)], ids=str)
@pytest.mark.parametrize("language", languages())
@pytest.mark.sweep
def test_every_page_of_every_hint_fits_beside_the_board(launch, size, language):
    m, faults = launch(window=size, language=language).ctx.metrics, set()
    for board, written, page in hint_pages() if SOAK or language == "en" else one_of_each_kind():
        at, panel = field_layout(m, key_counts(board)[0]), HintPanel(board, written, page)
        room = pygame.Rect(at.card.union(at.pad))
        while True:
            canvas = Canvas(m)
            for widget in panel.widgets(m, at.card.union(at.pad), panel.title):
                widget.draw(canvas, m)
            faults |= {piece.text for piece in canvas.lettering if not piece.whole}
            if not all(room.contains(corner, image.size) for image, corner in canvas.stamps):
                faults.add(f"outside: {page.figure.sentence}")
            panel.turn()
            if not panel._first:
                break
    assert not faults


@pytest.mark.parametrize("left_handed", [False, True])
@pytest.mark.parametrize("half", [(960, 0, 960, 1080), (100, 540, 1820, 540)])
def test_a_field_fits_any_rectangle(half, left_handed):
    at = field_layout(Metrics(Rect(*half), None), 9, left_handed)
    parts = [*at[:-1], *at.tools]
    assert all(pygame.Rect(half).contains(part) for part in parts)
    assert not any(pygame.Rect(one).colliderect(other) for one, other in combinations(parts, 2))
