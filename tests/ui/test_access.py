"""Large text, low reach, the kiosk's access key, and the name pad's other pages."""

import pytest

from game.config import Config
from game.ui.scenes.common.name_pad import varied
from game.ui.toolkit.themes import NIGHT
from tests.shared import SOAK
from tests.tools.driver import Game
from tests.tools.tour import tour
from tests.ui.test_layout import faults_on

TALL = 480, 800
ALL_OVER = {"Attract", "Closed", "TouchTest"}  # a touch anywhere serves


@pytest.mark.parametrize("size", [TALL, *[(1080, 1920), (768, 1024)] * SOAK], ids=str)
@pytest.mark.sweep
def test_low_reach_leaves_nothing_to_touch_in_the_upper_half(tmp_path, size):
    faults, high = [], set()
    for screen, game in tour(Game, tmp_path, size, every_page=False, low_reach=True):
        faults += [f"{screen}: {fault}" for fault in faults_on(game, size)]
        if game.at not in ALL_OVER and any(x.rect.top < size[1] / 2 for x in game.targets.values()):
            high.add(screen.partition("duel-")[2] or screen)
    assert faults == [] and high == {"table"}


def test_the_upper_half_shows_the_clock_and_the_card_large_and_takes_no_touch(started):
    game = started(window=TALL, config=Config(low_reach=True))
    above = [line for line in game.app.canvas.lettering if line.rect.bottom < 400]
    assert "0:00" in (line.text for line in above)
    assert "two shaded squares" in " ".join(line.text for line in above if line.rect.height >= 20)
    cursor = game.scene.field.entry.cursor
    for line in above:
        game.tap_at(line.rect.center)
    assert game.at == "Play" and game.scene.field.entry.cursor == cursor
    assert all(node.rect.top >= 400 for node in game.app.outline() if node.kind == "button")
    assert game.scene.field.view.pitch >= 42


def test_a_hints_cases_come_within_reach_and_the_board_goes_overhead(started):
    game = started(window=TALL, config=Config(low_reach=True))
    game.tap("hint", "hint")
    panel = game.scene.coach.panel
    (case,) = (node for node in game.app.outline() if node.id == "case-0")
    assert case.rect.top >= 400 >= game.scene.field.view.bounds.bottom
    game.tap_at(case.rect.center)
    assert panel.chosen is panel.page.figure.cases[0]
    game.tap("hint-close")
    assert game.scene.field.view.bounds.top >= 400


def test_a_large_lower_half_keeps_the_pencil_case_behind_its_key(started):
    game = started(window=(1080, 1920), config=Config(low_reach=True))
    game.use("colour-2")
    assert game.round.position.colours[0] == 2 and game.targets["colour-2"].rect.top >= 960


def test_a_new_player_can_still_read_and_reach(launch):
    game = launch(window=TALL)
    game.tap("access", "low_reach", "theme-paper", "back", "players", "add", "letter-M", "save")
    assert game.ctx.player.name == "M" and game.ctx.viewport.theme is not NIGHT
    assert game.targets["back"].rect.top >= 400


@pytest.mark.parametrize("size", [(800, 480), (320, 480)])
def test_low_reach_is_only_for_a_tall_screen_with_room(launch, size):
    game = launch(window=size, config=Config(low_reach=True))
    game.tap("access")
    assert "low_reach" not in game.targets and game.ctx.metrics.screen.size == size


def test_a_seated_visitor_sets_it_all_from_one_low_key_and_is_forgotten(launch):
    game, usual = launch(window=TALL, kiosk=True), None
    for name in ("access", "theme-contrast", "large_text", "language", "language-es", "low_reach"):
        usual = usual or game.ctx.player.settings
        assert game.targets[name].rect.top >= 400 and min(game.targets[name].rect.size) >= 48, name
        game.tap(name)
    game.tap("back")
    assert game.at == "Title" and all(one.rect.top >= 400 for one in game.targets.values())
    assert game.ctx.viewport.theme is not NIGHT and game.ctx.metrics.reading.large_text
    game.skip(61)
    game.settle()
    assert (
        game.at == "Attract"
        and game.ctx.player.settings == usual
        and game.ctx.viewport.theme is NIGHT
    )


@pytest.mark.parametrize("size", [(800, 480), TALL])
@pytest.mark.parametrize("venue", ["", "The Corner Café"])
def test_the_access_key_and_the_globe_are_low_all_through_the_attract_loop(launch, size, venue):
    game, phases = launch(window=size, kiosk=True, config=Config(venue=venue)), set()
    while len(phases) < 4:
        game.skip(2)
        game.settle()
        phases.add(game.scene.phase)
        assert all(game.targets[name].rect.top > size[1] * 0.75 for name in ("access", "language"))
        assert list(faults_on(game, size)) == []


def test_large_text_makes_small_type_a_fifth_larger(launch):
    def heights():
        game.settle()
        return {line.text: line.rect.height for line in game.app.canvas.lettering}

    game = launch(window=(1280, 800))
    game.tap("settings")
    before = heights()
    game.tap("access", "large_text", "back")
    assert all(heights()[text] >= 1.2 * before[text] for text in ("Sound", "It still counts"))


@pytest.mark.parametrize("size", [(480, 320), (320, 480)])
def test_the_name_pad_writes_accents_and_both_kana(launch, size):
    game, more = launch(window=size), ["more-kana"] * (size[0] < size[1])
    game.tap("players", "add", "pad-accents", "letter-É", "letter-A", "pad-accents", "letter-ß")
    game.tap("pad-kana", "letter-し", "vary", *more, "letter-ゆ", "vary", "letter-ん", "script")
    game.tap("letter-ハ", "vary", "vary", "letter-ー", "save")
    assert game.ctx.player.name == "ÉAßじゅんパー"


def test_in_japanese_the_pad_opens_on_kana(launch):
    game = launch(language="ja")
    game.tap("players", "add", "letter-あ", "save")
    assert game.ctx.player.name == "あ"


@pytest.mark.parametrize(
    "forms", ["はばぱ", "つっづ", "ウゥヴ", "かが", "やゃ", "ん", "ー", "É", "😀"]
)
def test_a_kana_goes_round_its_forms(forms):
    assert "".join(map(varied, forms)) == forms[1:] + forms[0]


def test_in_portrait_the_digits_stand_in_two_rows_under_the_letters_columns(launch):
    game = launch(window=TALL)
    game.tap("players", "add")
    place = {name[-1]: key.rect for name, key in game.targets.items() if "letter-" in name}
    for row in ("12345", "67890"):
        assert [place[one]._replace(top=0, height=0) for one in row] == [
            place[one]._replace(top=0, height=0) for one in "ABCDE"
        ]
        assert len({place[one].top for one in row}) == 1
