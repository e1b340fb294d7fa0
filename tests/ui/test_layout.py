"""On every screen at every size: nothing overlaps, no text is cut, and targets are big enough."""

import re
from functools import cache
from itertools import combinations

import pygame
import pytest

from game.engine import words
from game.engine.dealing import BoardKind
from game.engine.hints import hints_to_the_end
from game.jobs.tasks import make_board
from game.platforms.desktop import fonts
from game.puzzles import puzzle_named
from game.puzzles.doppelblock.board import DoppelblockBoard
from game.text.languages import languages
from game.ui.boards import view_of
from game.ui.boards.edges import within_labels
from game.ui.field.frames import field_frame
from game.ui.field.hint_panel import HintPanel
from game.ui.field.pad import key_counts
from game.ui.scene import CalmScene, Scene
from game.ui.scenes.common.parts import MenuPage
from game.ui.scenes.common.practice import PracticeScene
from game.ui.scenes.kiosk.pin import PinScene
from game.ui.scenes.scores.finish import DetailsScene, FinishScene
from game.ui.scenes.scores.table_picker import PickerScene
from game.ui.scenes.together.code_entry import TypingScene
from game.ui.toolkit.button import Button
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.metrics import Metrics, Reading
from game.ui.toolkit.pane import Inset
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.typeface import Typeface
from game.ui.toolkit.widgets import Area
from tests.shared import SOAK
from tests.tools.desk import made
from tests.tools.driver import Game
from tests.tools.tour import tour
from tests.ui.boards import CIRCLES, KNOWN, deal_of

SMALL = [(480, 320), (320, 480), (800, 480), (480, 800)]
TABLETS = [(1180, 820), (820, 1180), (1920, 1080)]
PHONE = (390, 844)
OTHERS = [(1280, 800), (1024, 768), (768, 768), (720, 1280), (2736, 1824), (1536, 864)]
LARGE = [*TABLETS, PHONE, *OTHERS * SOAK]


def is_roomy(size):
    return min(size) >= 760 and max(size) >= 1000


def least(size, at_small, at_normal):
    """A length that is given for 480×320 and 800×480. It grows up to a tablet, which shows more."""
    scale = (
        max(1, min(min(size) / 800, max(size) / 1150))
        if is_roomy(size)
        else min(max(size) / 800, min(size) / 480)
    )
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
    only_if_small = {PickerScene, DetailsScene} if is_roomy(size) else set()
    assert scenes | only_if_small == all_scenes()


def all_scenes():
    found = [Scene]
    for kind in found:
        found += kind.__subclasses__()
    return {kind for kind in found if kind.__module__.startswith("game")} - {
        Scene,
        PinScene.__base__,
        CalmScene,
        MenuPage,
        FinishScene,
        PracticeScene,
        TypingScene,
    }


@pytest.mark.parametrize("size", [*SMALL, *LARGE, (3840, 2160)], ids=str)
def test_squares_clues_and_keys_are_big_enough_on_every_board(size):
    pygame.font.init()
    m = Metrics(Rect(0, 0, *size), Typeface(fonts.measure))
    boards = [DoppelblockBoard(n, (0,) * n, (0,) * n, (0,) * n * n) for n in range(4, 10)]
    for board in [*boards, deal_of(CIRCLES).board]:
        kind = view_of(board.puzzle)
        digits = 9 if kind.reads_selection else board.size - 2
        at = field_frame(m, digits, docked=m.roomy)
        view = kind(board, within_labels(m, at.board, kind(board, at.board)))
        squares = [*view.cells.values(), *(() if kind.reads_selection else view.clues.values())]
        assert all(pygame.Rect(at.board).contains(square) for square in squares)
        assert min(min(square.size) for square in squares) >= least(size, 28, 42), board.shape.size
        assert min(min(key.size) for key in at.keys) >= least(size, 40, 48)


@pytest.mark.parametrize("size", [*TABLETS, PHONE, (800, 480)], ids=str)
@pytest.mark.parametrize("link", [KNOWN, CIRCLES], ids=["doppelblock", "four-by-four"])
def test_the_board_takes_nine_tenths_of_the_short_side_and_a_tablets_tools_are_docked(
    started, size, link
):
    game = started(link, window=size)
    board = game.scene.field.view.bounds
    assert min(board.size) >= 0.9 * min(size)
    assert ({"pencil-corner", "colour-4", "bookmark"} <= set(game.targets)) == (size in TABLETS)
    game.tap("hint", "hint")
    assert game.scene.coach.panel and (size in TABLETS or game.scene.field.view.bounds == board)


@pytest.mark.parametrize("size", [(1180, 820), *[(800, 480)] * SOAK], ids=str)
@pytest.mark.sweep
def test_for_a_left_hand_every_board_has_its_keys_on_its_left(tmp_path, size):
    def left_handed(folder, size, **options):
        game = Game(folder, size, **options)
        game.ctx.player.change(left_handed=True)
        return game

    faults, checked = [], set()
    for screen, game in tour(left_handed, tmp_path, size, every_page=False):
        if screen == "eight-left-handed":  # the tour flips the setting back
            break
        faults += [f"{screen}: {fault}" for fault in faults_on(game, size)]
        squares = [node.rect for node in game.app.outline() if node.id.startswith("square-")]
        keys = [
            key for name, key in game.targets.items() if name.startswith(("key-", "tab-", "clue-"))
        ]
        if squares and keys and game.ctx.player.settings.left_handed:
            checked.add(game.at)
            assert max(key.rect.right for key in keys) <= min(one.left for one in squares), screen
    assert faults == [] and checked >= {"Play", "Lesson", "Drill", "Rush", "Review", "Slips"}


@cache
def hint_pages():
    found = []
    for puzzle, size in (("doppelblock", 8), ("four-by-four", 9)):
        for level in puzzle_named(puzzle).levels(size):
            board, solution, *_ = made(make_board, BoardKind(puzzle, size, level), "test 1")
            for known, hint in hints_to_the_end(board, solution, board.givens):
                pages = words.pages(board, known, hint.steps)
                found += [(board, known.written, page) for page in pages]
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


@pytest.mark.parametrize("size", [*SMALL, TABLETS[0], *[TABLETS[1], PHONE] * SOAK], ids=str)
@pytest.mark.parametrize("language", languages())
@pytest.mark.sweep
def test_every_page_of_every_hint_fits_beside_the_board(launch, size, language):
    m, faults = launch(window=size, language=language).ctx.metrics, set()
    for board, written, page in hint_pages() if SOAK or language == "en" else one_of_each_kind():
        room = field_frame(m, key_counts(board)[0], docked=m.roomy, for_picture=True).told
        panel = HintPanel(board, written, page)
        while True:
            canvas = Canvas(m)
            for widget in panel.box(m, panel.title).place(m, room):
                widget.draw(canvas, m)
            faults |= {piece.text for piece in canvas.lettering if not piece.whole}
            if not all(pygame.Rect(room).contains(at, image.size) for image, at in canvas.stamps):
                faults.add(f"outside: {page.figure.sentence}")
            panel.pages.turn_round()
            if not panel.pages.shown.start:
                break
    assert not faults


@pytest.mark.parametrize("left_handed", [False, True])
@pytest.mark.parametrize("half", [(960, 0, 960, 1080), (100, 540, 1820, 540)])
def test_a_field_fits_any_rectangle(half, left_handed):
    at = field_frame(Metrics(Rect(*half), None, Reading(left_handed=left_handed)), 9)
    parts = [at.board, at.heading, at.menu, at.card, at.tools, *at.keys]
    assert all(pygame.Rect(half).contains(part) for part in parts)
    assert not any(pygame.Rect(one).colliderect(other) for one, other in combinations(parts, 2))
