"""All of the game in each language, whole and legible; and the ways to choose one."""

import re
import subprocess
import sys
from datetime import date
from functools import cache
from itertools import chain, product
from unittest.mock import patch

import pytest

from game.app import labels
from game.config import Config
from game.puzzles import KEYS, puzzle_named
from game.puzzles.foreign import TOOLS
from game.text.languages import language_of, languages
from game.text.messages import Message, all_of, as_sentence, joined, number, plural, say
from game.text.typesetting import pieces
from game.ui.field.card import Card, card_box
from game.ui.field.frames import field_frame
from game.ui.scenes.common.question import tell
from game.ui.toolkit.canvas import Canvas
from tests.shared import ROOT, SOAK
from tests.tools import together
from tests.tools.driver import Game
from tests.tools.tour import NAMES, WELCOME, tour
from tests.ui.test_layout import SMALL, all_scenes, faults_on
from tools.catalogues import catalogue_of, template

_NAMES = [*NAMES, "YOU MIA Ann", "The Corner Café", WELCOME, "nurikabe", *TOOLS.values()]
_NAMES += [*together.NAMES, *together.TITLES, together.HOST, together.CODE]
_NAMES += [*languages().values(), *(puzzle_named(key).title for key in KEYS)]
NOT_ENGLISH = set(re.findall("[a-z]+", " ".join(_NAMES).lower()))
NOT_ENGLISH |= {"abc", "cpu", "pdf", "pin", "usb", "fat", "exfat", "vs", "ok", "icyfruit"}
NOT_ENGLISH |= {"config", "toml", "csv", "shift", "ctrl", "backspace"}


def in_every_language(game):
    """The same screen in each, so that one tour serves for all."""
    player, usual = game.ctx.player, game.ctx.player.settings
    enlarged = languages() if SOAK else ("en", "de")
    with patch.object(game.ctx.platform.display, "show"):
        for code, large in (*product(languages(), [False]), *product(enlarged, [True])):
            player.settings = usual._replace(language=code, large_text=large)
            game.send(seconds=0)
            yield code, large
        player.settings = usual
        game.send(seconds=0)


@pytest.mark.parametrize(
    ("size", "low"), [*product(SMALL, [False]), *[((480, 800), True)] * SOAK], ids=str
)
@pytest.mark.sweep
def test_every_screen_is_whole_in_every_language(tmp_path, size, low):
    faults, scenes = {}, set()
    for screen, game in tour(Game, tmp_path, size, low_reach=low):
        scenes.add(type(game.scene))
        for code, large in in_every_language(game):
            found = list(faults_on(game, size))
            if code == "ja":
                spoken = (say(node.label, game.ctx.metrics.language) for node in game.app.outline())
                words = re.findall("[a-z]{2,}", " ".join([game.text, *spoken]).lower())
                found += (f"{word!r} is English" for word in set(words) - NOT_ENGLISH)
            for fault in found:
                faults.setdefault(fault, f"{screen} in {code}{', large' * large}")
    assert not faults, "\n".join(f"{place}: {fault}" for fault, place in faults.items())
    assert scenes == all_scenes()


def messages_of(name, catalogue):
    """With long values in their placeholders."""
    long = {
        "line": Message("column {number}", (("number", 8),)),
        "circle": Message("the {symbols} circle", (("symbols", "1|2|3|?"),)),
        "digits": all_of([1, 2, 3]),
        "sums": "1+2+6, 1+3+5, 2+3+4",
        "cause": "x " * 30,
        "code": "8" * 18,
    }
    for one in catalogue:
        if any(name in file for file, _line in one.locations):
            texts = one.id if one.pluralizable else [one.id]
            values = tuple((name, long.get(name, 28)) for name in re.findall(r"{(\w+)", texts[-1]))
            yield Message(texts[0], values, (texts[-1], 28) if one.pluralizable else None)


@cache
def off_the_tour():
    """The messages of cards, of dialogs and of notices, each by the files that they are in."""
    cards = ["words/board", "field/board_input", "play/gate", "app/path", "engine/words"]
    dialogs = [
        "formats/",
        "foreign/",
        "reading",
        "_link",
        "scanning",
        "address",
        "exchange/",
        "storage/store",
        "question",
        "outside",
        "create/start",
        "common/transfer",
        "app/transfer",
    ]
    notices = ["trouble", "web/saving", "context"]
    catalogue = template()
    found = [
        [list(messages_of(name, catalogue)) for name in names]
        for names in (cards, dialogs, notices)
    ]
    assert all(map(all, found)), "a file has been renamed"
    return [list(chain(*messages)) for messages in found]


@pytest.mark.parametrize("size", SMALL, ids=str)
@pytest.mark.parametrize("code", languages())
@pytest.mark.sweep
def test_cards_errors_and_notices_that_the_tour_does_not_meet_are_whole(launch, size, code):
    game, (cards, dialogs, notices) = launch(window=size, language=code), off_the_tour()
    m, canvas = game.ctx.metrics, Canvas(game.ctx.metrics)
    for text, digits in product(cards, (6, 9)):
        for widget in card_box(m, Card("", text)).place(m, field_frame(m, digits).card):
            widget.draw(canvas, m)
    for text in dialogs:
        tell(game.ctx, "", joined(["x" * 20, as_sentence(text)], ": "))
        game.scene.draw(canvas)
        game.ctx.stage.pop()
    for text in notices:
        game.app.notice.text = say(text, m.language)
        game.app.notice.draw(canvas, m)
    cut = {say(line.passage[0], m.language) for line in canvas.lettering if not line.whole}
    assert cards and dialogs and notices and not cut, "\n".join(cut)


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", ["12,345", "0 hints", "1 hint", "14 Mar 2025", "1, 2 and {x}", "Ab."]),
        ("de", ["12.345", "0 Tipps", "1 Tipp", "14. März 2025", "1, 2 und {x}", "Ab."]),
        ("es", ["12\u00a0345", "0 ayudas", "1 ayuda", "14 mar 2025", "1, 2 y {x}", "Ab."]),
        ("fr", ["12\u00a0345", "0 aide", "1 aide", "14 mars 2025", "1, 2 et {x}", "Ab."]),
        ("ja", ["12,345", "ヒント0回", "ヒント1回", "2025年3月14日", "1、2と{x}", "Ab。"]),
    ],
)
def test_numbers_plurals_dates_and_lists(code, expected):
    hints = [plural("{count} hint", "{count} hints", count) for count in (0, 1)]
    day = labels.day_name(date(2025, 3, 14), date(2026, 1, 1))
    messages = [number(12345), *hints, day, all_of([1, 2, "{x}"]), as_sentence("ab."), joined([])]
    assert [say(one, language_of(code)) for one in messages] == [*expected, ""]


def test_the_globe_changes_everything_at_once_and_the_choice_is_kept(launch):
    game = launch()
    game.tap("language")
    assert all(
        name in game.text for name in ("English", "Deutsch", "Español", "Français", "日本語")
    )
    game.tap("language-de")
    assert game.at == "Title" and "Bestenliste" in game.text and "Hall of Fame" not in game.text
    game.tap("players", "add", "letter-B", "save")
    assert "Bestenliste" in launch().text
    assert "ランキング" in launch(language="ja").text
    assert "Bestenliste" in launch(config=Config(language="fr")).text


@pytest.mark.parametrize(
    ("environment", "word"),
    [
        ({"LANG": "fr_CA.UTF-8"}, "Palmarès"),
        ({"LANG": "fr_FR.UTF-8", "LC_ALL": "ja_JP.UTF-8"}, "ランキング"),
        ({"LANG": "en_GB.UTF-8", "LANGUAGE": "ca:es:en"}, "Clasificación"),
        ({"LANG": "de_DE@euro", "LC_ALL": ""}, "Bestenliste"),
        ({"LANG": "de_DE.UTF-8", "LC_ALL": "C.UTF-8"}, "Hall of Fame"),
        ({"LANG": "tlh"}, "Hall of Fame"),
    ],
)
def test_it_starts_in_the_systems_language(launch, monkeypatch, environment, word):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert word in launch().text


def test_a_stored_language_or_theme_that_has_gone_falls_back(launch):
    launch().ctx.player.change(language="../xx", theme="sepia")
    assert "Hall of Fame" in launch().text


@pytest.mark.parametrize("leaves_at", ["Language", "Title"])
def test_a_kiosk_goes_back_to_the_operators_language(launch, leaves_at):
    game = launch(kiosk=True, config=Config(language="fr"))
    call = game.text
    game.tap("language", "language-ja", *["language"] * (leaves_at == "Language"))
    assert game.at == leaves_at and game.ctx.viewport.language_code == "ja"
    game.skip(61)
    game.settle()
    assert game.at == "Attract" and game.text == call and "JOUER" in call


def test_english_loads_no_catalogue_and_no_japanese_font(tmp_path):
    script = f"""if True:
        import pathlib, sys
        from game.platforms.desktop import fonts
        from tests.tools.driver import Game
        fonts.JAPANESE_FONT = None
        game = Game(pathlib.Path({str(tmp_path)!r}))
        game.tap("players", "add", "pad-accents")
        game.close()
        sys.exit("polib" in sys.modules)"""
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)


def test_japanese_lines_keep_to_their_own_rules(launch):
    typeface, starts = launch().ctx.viewport.typeface, set()
    texts = [one.string for one in catalogue_of("ja") if one.id and not one.pluralizable]
    for text, width in product([text for text in texts if len(text) > 30], (90, 150, 300)):
        for paragraph in text.split("\n"):
            lines = typeface.fit(paragraph, width, 9000, "Bold", 12).lines
            assert "".join(lines).replace(" ", "") == paragraph.replace(" ", "") or "…" in lines[-1]
            assert not any(line[-1] in "「（" for line in lines[:-1])
            starts |= {line[0] for line in lines[1:]}
    assert len(starts) > 100 and starts.isdisjoint("、。」）！？：ーっゃゅょッャュョ")
    said = "3行5列の黒マスは、「ヒント」で見られます。"
    assert pieces(said) == ["3行5列の", "黒マスは、", "「ヒント」で", "見られます。"]
    said = "手がかりも大きくなっても、固定マスに1〜4をすべて2つだけ"
    assert "|".join(pieces(said)) == "手がかりも|大きくなっても、|固定マスに|1〜4を|すべて|2つだけ"
