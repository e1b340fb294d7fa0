"""What a venue can set: names, hours, its own face, and moving scores."""

import struct
import zlib
from datetime import datetime

import pygame
import pytest

from game.config import BadConfig, Config
from game.config.hours import is_open
from game.config.settings_file import load_config
from game.jobs.work import Promise
from game.platforms.desktop import clock, drives
from game.platforms.desktop.diagnosis import examine_logo
from game.play.clock import Now
from game.play.results import Table
from game.ui.kiosk import AWAKE_SECONDS
from game.ui.toolkit.theme import LEGIBLE
from game.ui.toolkit.themes import NIGHT
from tests.tools.driver import Game
from tests.tools.tour import NAMES, fill_hall
from tests.ui.boards import KNOWN, deal_of
from tests.ui.test_kiosk import EASY, operate, until
from tests.ui.test_layout import SMALL, faults_on

CUSTOM = Table("doppelblock", 6, "custom")


@pytest.fixture
def settings(tmp_path):
    def settings(text):
        (tmp_path / "config.toml").write_text(text, encoding="utf-8")
        return load_config(tmp_path / "config.toml")

    return settings


def offer(game, name):
    game.type(name)
    game.press("enter")
    game.settle()


def names_in(game, table=EASY):
    return [score.name for score in game.scores(table)]


@pytest.mark.parametrize("kiosk", [True, False])
def test_only_a_kiosk_refuses_swearing_with_no_set_up(started, kiosk):
    game = started(kiosk=kiosk)
    game.finish()
    offer(game, "5HIT")
    if kiosk:
        assert "Try another name" in game.text
        offer(game, "Yamashita")
    assert names_in(game, game.scene.table) == ["Yamashita" if kiosk else "5HIT"]


def test_a_venue_can_ask_for_initials(started):
    game = started(kiosk=True, config=Config(initials=True))
    game.finish()
    game.tap("name")
    assert "Your initials" in game.text
    offer(game, "a.s s")
    assert game.at == "Name"
    offer(game, "jrrt")
    assert names_in(game, game.scene.table) == ["JRR"]


def test_a_word_blocked_later_hides_what_was_saved_until_it_is_taken_out(launch):
    fill_hall(launch(kiosk=True), EASY)
    game = launch(kiosk=True, config=Config(blocked_words=("ada",)))
    until(game, "hall")
    assert "ADA" not in game.text and "KIT" in game.text
    assert names_in(launch(kiosk=True)) == NAMES


def test_one_tap_hides_a_name_in_every_table_and_refuses_it_from_then_on(launch):
    config = Config(pin="0420")
    game = launch(kiosk=True, config=config)
    for table in (EASY, CUSTOM):
        fill_hall(game, table)
    operate(game)
    game.tap("names")
    game.settle()
    assert [name for name in game.targets if name.startswith("name-")][:2] == [
        "name-PIP",
        "name-JO",
    ]
    game.tap("name-JO", "name-PIP", "name-PIP", "page-down")
    assert "name-PIP" not in game.targets
    game = launch(kiosk=True, config=config, board=deal_of(KNOWN))
    assert names_in(game) == names_in(game, CUSTOM) == [name for name in NAMES if name != "JO"]
    game.tap("start")
    game.finish()
    offer(game, "jo")
    assert "Try another name" in game.text


def at(*when):
    return Now(1000.0, datetime(*when).timestamp(), "boot")


def is_dark(game):
    return game.colours_in((0, 0, 800, 480)) == {"#000000"}


@pytest.mark.parametrize(
    ("hours", "open_at", "closed_at"),
    [
        ('"9:00–17.30"', ["Mon 09:00", "Sun 17:29"], ["Mon 08:59", "Sun 17:30"]),
        ('["Fri - Sun: 22:00-02:00"]', ["Fri 23:00", "Mon 01:59"], ["Fri 01:00", "Mon 22:00"]),
        (
            '["sat, Tues 00:00-24:00", "Sunday-Mon 10:00-11:00"]',
            ["Tue 23:59", "Mon 10:00"],
            ["Wed 10:00"],
        ),
    ],
)
def test_hours_as_people_write_them(settings, hours, open_at, closed_at):
    def when(text):
        day = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"].index(text[:3])
        return datetime(2026, 6, 1 + day, int(text[4:6]), int(text[7:]))

    opening = settings(f"hours = {hours}").hours
    assert [text for text in open_at + closed_at if is_open(opening, when(text))] == open_at


@pytest.mark.parametrize("hours", ['"9-5"', '"Mo 9:00-17:00"', '"25:00-26:00"', "[9, 17]", "true"])
def test_hours_that_make_no_sense(settings, hours):
    with pytest.raises(BadConfig, match="hours must be"):
        settings(f"hours = {hours}")


def test_a_closed_kiosk_is_dark_and_silent_until_a_touch_or_the_morning(launch, settings):
    game = launch(kiosk=True, config=settings('hours = "09:00-17:00"'), now=at(2026, 6, 1, 22))
    game.settle()
    frames = game.app.frames
    game.wait(600, pace=1)
    assert is_dark(game) and (game.sounds, game.app.frames) == ([], frames)
    game.tap_at((400, 440))
    game.wait(AWAKE_SECONDS - 5, pace=1)
    assert game.at == "Attract"
    game.wait(10, pace=1)
    assert is_dark(game)
    game.skip(11 * 3600)
    assert game.at == "Attract"


def test_closing_time_ends_no_round(started, settings):
    config = settings('hours = "09:00-17:00"\nidle = 600')
    game = started(kiosk=True, config=config, now=at(2026, 6, 1, 16, 59))
    game.wait(400, pace=1)
    assert game.at == "Play"


def test_a_clock_that_is_obviously_wrong_never_keeps_it_dark(
    launch, settings, tmp_path, monkeypatch
):
    def dark_on(*day):
        return is_dark(launch(kiosk=True, config=config, now=at(*day, 22)))

    config = settings('hours = "09:00-17:00"')
    for name in ("SYNCHRONISED", "CLOCK_CHIP", "MODEL"):
        monkeypatch.setattr(clock, name, tmp_path / name)
    days = [(1971, 1, 1), (2099, 1, 1), (2027, 6, 9), (2027, 6, 8), (2027, 6, 1)]
    assert [dark_on(*day) for day in days] == [False, False, True, True, False]
    clock.MODEL.write_text("Raspberry Pi 4 Model B\0")
    assert not dark_on(2027, 7, 1)
    clock.SYNCHRONISED.touch()
    assert dark_on(2027, 6, 1)


@pytest.mark.parametrize("size", SMALL, ids=str)
@pytest.mark.parametrize("shape", [(900, 200), (64, 64), (3, 2000)], ids=str)
def test_the_venues_face_is_on_the_title_and_in_the_attract_loop(
    launch, settings, tmp_path, size, shape
):
    (picture := pygame.Surface(shape)).fill("#12c834")
    pygame.image.save(picture, tmp_path / "our logo.png")
    text = f'venue = "{"Café " * 8}"\nwelcome = "{"Do come in " * 7}"\n'
    text += 'accent = "#F70"\nlogo = "our logo.png"'
    game = launch(kiosk=True, window=size, config=settings(text))
    for _screen in ("attract", "title"):
        game.wait(1.5)  # until the logo's tiles have dropped
        logo = pygame.mask.from_threshold(game.picture, "#12c834", (9, 9, 9, 255))
        assert "#ff7700" in game.colours_in((0, 0, *size)) and logo.count() > min(shape) * 4
        assert list(faults_on(game, size)) == []
        assert "Do come in" in game.text
        game.tap_at((1, 1))


@pytest.mark.parametrize("accent", ["#000000", "#ffffff", "#232a6b", "#777777", "#ff0000"])
def test_any_accent_stays_legible(accent):
    theme = NIGHT.with_accent(accent)
    pairs = [("accent", "card"), ("accent", "sky_top"), ("primary.ink", "primary.face")]
    assert min(theme.contrast(*pair) for pair in pairs) >= LEGIBLE


def png_header(width, height):
    chunk = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n\0\0\0\r" + chunk + struct.pack(">I", zlib.crc32(chunk))


BAD_LOGOS = {
    "none.png": (None, "no such file"),
    "empty.png": (b"", "not a whole"),
    "words.jpg": (b"\xff\xd8\xff\xe0\0", "not a whole"),
    "cut.png": (png_header(90, 90), "not a whole"),
    "vast.png": (png_header(30_000, 30_000), "30000x30000"),
    "heavy.png": (png_header(9, 9) + bytes(5_000_000), "5 MB"),
    "bad.svg": (b"<svg", "not a whole"),
}


@pytest.mark.parametrize("name", BAD_LOGOS)
def test_a_bad_logo_is_reported_and_skipped(launch, tmp_path, capsys, name):
    data, cause = BAD_LOGOS[name]
    if data is not None:
        (tmp_path / name).write_bytes(data)
    finding = examine_logo(tmp_path / name)
    assert finding.status == "problem" and cause in finding.found
    assert launch(kiosk=True, config=Config(logo=tmp_path / name)).at == "Attract"
    assert cause in capsys.readouterr().err


def test_a_backup_from_settings_restores_a_new_device(started, request, tmp_path):
    game = started()
    game.finish()
    offer(game, "Dick")
    table = game.scene.table
    game.tap("back", "play", "start")
    game.solve(leave=9)
    written = game.round.position.written
    game.tap("menu", "home", "settings", "left_handed", "backup")
    game.settle()
    game.tap("export-0")
    game.settle()
    assert "The file holds 1 entry. It is doppelblock-scores-2026-03-18-1.json" in game.text
    game = Game(tmp_path / "new")
    request.addfinalizer(game.close)
    game.tap("settings", "backup")
    game.settle()
    game.send(pygame.Event(pygame.DROPFILE, file=__file__))
    game.settle()
    assert "not a scores file" in game.text
    game.tap("back", "import-0-doppelblock-scores-2026-03-18-1.json")
    game.settle()
    assert "It adds 1 entry, the player Dick, 1 unfinished round" in game.text
    assert not names_in(game, table)
    game.tap("import")
    game.settle()
    assert "1 entry was added." in game.text
    game.tap("back", "continue")
    assert game.round.position.written == written and game.ctx.player.settings.left_handed
    assert names_in(game, table) == ["Dick"]


def test_an_import_leaves_the_same_player_at_the_controls(launch):
    game = launch()
    game.tap("players", "delete", "yes", "back", "settings", "backup")
    game.settle()
    player = game.ctx.player.id
    game.tap("export-0")
    game.settle()
    game.tap("back")
    game.settle()
    game.tap(next(name for name in game.targets if name.startswith("import")))
    game.settle()
    game.tap("back", "back", "back")
    assert (game.at, game.ctx.player.id) == ("Title", player)


def test_the_operator_uses_a_stick_that_is_plugged_in_late_or_pulled_out(
    launch, tmp_path, monkeypatch
):
    monkeypatch.setattr(drives, "KIOSK_STICKS", tmp_path / "media")
    monkeypatch.setattr(drives.os.path, "ismount", lambda path: tmp_path in path.parents)
    game = launch(kiosk=True, config=Config(pin="0420"))
    operate(game)
    game.tap("transfer")
    game.settle()
    assert "Plug in a USB stick" in game.text
    (stick := tmp_path / "media" / "sda1").mkdir(parents=True)
    game.wait(2)
    stick.rmdir()
    game.tap("export-0")
    game.settle()
    assert "Nothing was exported" in game.text
    stick.mkdir()
    game.tap("back", "export-0")
    game.settle()
    assert "Exported" in game.text and len(list(stick.iterdir())) == 1


@pytest.mark.parametrize("has_stick", [True, False])
def test_only_a_stick_that_is_there_must_be_left_in(launch, tmp_path, monkeypatch, has_stick):
    monkeypatch.setattr(drives, "_sticks", lambda: [tmp_path] * has_stick)
    monkeypatch.setattr(drives.DesktopDrives, "hand_over", lambda *_: Promise())
    monkeypatch.setenv("HOME", str(tmp_path))
    game = launch()
    game.tap("settings", "backup")
    game.settle()
    game.tap("export-0")
    assert "Working…" in game.text
    assert ("USB stick" in game.text) == has_stick
