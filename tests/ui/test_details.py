"""Small things that must look, sound and read right."""

import re

import pytest

from game.app.pin_lock import DevicePinLock
from game.platforms.desktop.raster import Raster
from game.text.languages import language_of, languages
from game.text.messages import _, say
from game.ui.boards.tiles import Tile, tile_image
from game.ui.field.hint_panel import HintPanel
from game.ui.routes import To
from game.ui.toolkit import art, images, styles
from game.ui.toolkit.themes import NIGHT, THEMES
from tests.tools.sight import contrast
from tests.ui.test_layout import hint_pages


@pytest.fixture
def pixels(launch):
    launch()
    return Raster(NIGHT, (800, 480)).surface


@pytest.mark.parametrize("route", [["language"], ["access", "language"]], ids=str)
@pytest.mark.parametrize("kiosk", [False, True])
def test_one_tap_in_the_list_changes_the_language(launch, route, kiosk):
    game = launch(kiosk=kiosk)
    game.tap(*route)
    game.wait(0.5)
    game.hit(game.targets["language-de"].rect.center)
    assert game.at != "Language" and game.ctx.metrics.language is language_of("de")


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("colour", [1, 2, 3, 4])
@pytest.mark.parametrize("on_sheet", [False, True])
def test_a_colour_hides_no_corner_note(launch, theme, colour, on_sheet):
    launch()
    raster = Raster(THEMES[theme], (800, 480))
    plain = Tile(styles.PAPER, colour=colour, on_sheet=on_sheet)
    ground = raster.surface(tile_image(plain, 120))
    noted = raster.surface(tile_image(plain._replace(corners=0b11111110), 120))
    ink = bytes.fromhex(THEMES[theme].hex("corner")[1:])
    spots = [
        (x, y) for x in range(120) for y in range(120) if bytes(noted.get_at((x, y))[:3]) == ink
    ]
    behind = sorted(contrast(ink, bytes(ground.get_at(spot)[:3])) for spot in spots)
    assert len(spots) > 500 and behind[len(behind) // 20] >= 4


@pytest.mark.parametrize("text", ["設定", "あ", "日本語", "HE"])
@pytest.mark.parametrize("size", [20, 29, 60])
def test_japanese_is_as_centred_as_capitals_are(pixels, text, size):
    line = pixels(images.line(text, "Bold", size, "ink"))
    ink = line.get_bounding_rect(60)
    assert abs(ink.top + ink.height / 2 - line.height / 2) <= 1


@pytest.mark.parametrize("combo", ["4", "44", "100", "888", "1000"])
def test_the_combos_number_stays_inside_the_heart_of_its_flame(pixels, combo):
    bare, numbered = (pixels(art.flame(120, text)) for text in ("", combo))
    spots = [(x, y) for x in range(120) for y in range(120)]
    behind = [bare.get_at(spot) for spot in spots if bare.get_at(spot) != numbered.get_at(spot)]
    assert len(behind) > 200 and all(colour.g > 190 for colour in behind)


@pytest.mark.parametrize("code", languages())
def test_undo_and_back_are_different_words(code):
    assert say(_("Undo"), language_of(code)) != say(_("Back"), language_of(code))


def test_a_screen_reader_hears_a_shaded_digit_as_both_and_not_as_either(launch):
    m = launch().ctx.metrics
    heard = []
    for board, written, page in hint_pages():
        if board.puzzle == "four-by-four":
            widgets = HintPanel(board, written, page).box(m, "").place(m, m.page)
            described = (one for one in widgets if getattr(one, "describe", None))
            heard += [str(node.label) for one in described for node in one.describe(one.rect)]
    assert any(re.search(r"C\d shaded, \d", words) for words in heard)
    assert not [words for words in heard if re.search(r"shaded or \d|\d or (un)?shaded", words)]


def test_the_editors_fields_have_their_own_names(launch):
    game = launch()
    game.tap("create", "empty")
    for field in ("title", "setter"):
        game.tap(field)
        game.type("Ann")
        assert str(game.targets["name"].name) == f"{field.title()}: Ann"
        game.tap("save")


def test_the_pad_for_a_new_pin_says_that_back_keeps_the_old_one(launch):
    game = launch(kiosk=True)
    game.core.pin_lock = DevicePinLock(game.core.venue, published="1234")
    game.ctx.go(To.NEW_PIN)
    game.settle()
    assert "Back keeps the old PIN." in game.text
