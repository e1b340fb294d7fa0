"""Languages, the system's wishes, and play with a screen reader."""

import pytest
from playwright.sync_api import expect

from game.engine.marks import SHADED, UNSHADED, values_in
from game.ui.toolkit.themes import CONTRAST, NIGHT, PAPER
from tests.browser.boards import SMALL, SUDOKU, dealt
from tests.cli.test_print import pages_of
from tests.shared import ROOT

AXE = ROOT / "tools" / "web" / "node_modules" / "axe-core" / "axe.min.js"
FINDINGS = """async () => (await axe.run()).violations.map(
    ({id, nodes}) => `${id}: ${nodes.map((node) => node.html)}`)"""
JAPANESE = "[...document.fonts].some((face) => face.family === 'Japanese')"


def findings(tab):
    if tab.page.evaluate("typeof axe") == "undefined":
        tab.page.evaluate(AXE.read_text(encoding="utf-8"))
    return tab.page.evaluate(FINDINGS)


def press(tab, name, exact=False):
    """As a screen reader does: by role and name, with no pointer."""
    twin = tab.page.get_by_role("button", name=name, exact=exact).first
    twin.evaluate("(twin) => twin.click()")


def shows_theme(tab, theme):
    expect(tab.page.locator("meta[name=theme-color]")).to_have_attribute(
        "content", theme.hex("sky_top")
    )


@pytest.mark.parametrize("options", [SMALL, SUDOKU], ids=["doppelblock", "four-by-four"])
def test_a_whole_round_through_the_twins_leaves_no_finding_of_axe(tab, options):
    deal, found = dealt(options), []
    tab.open(**options).twin("start").wait_for()
    found += findings(tab)
    press(tab, "Start", exact=True)
    for cell, mask in enumerate(deal.solution):
        row, column = divmod(cell, options["size"])
        if values := set(values_in(mask & ~deal.board.givens[cell])) - {UNSHADED}:
            press(tab, f"Row {row + 1}, column {column + 1},")
        for value in values:
            press(tab, "Shade" if value == SHADED else str(value), exact=True)
        found += findings(tab) if cell == 12 else []
    tab.twin("again").wait_for()
    found += findings(tab)
    for name in ("Save name", "A", "Save to Hall of Fame"):
        press(tab, name, exact=True)
    tab.shows("Hall of Fame")
    tab.shows("1, A,")
    assert found + findings(tab) == []


def test_no_other_screen_leaves_a_finding_of_axe(device):
    tab = device("navigator.clipboard.readText = () => Promise.reject();")().open()
    found = findings(tab)
    for name in "language access classic daily rush duel learn create hall players".split():  # noqa: SIM905
        tab.tap(name)
        tab.twin("back").wait_for()
        found += findings(tab)
        tab.tap("back")
    tab.tap("settings", "paste")
    tab.page.locator("#field").wait_for()
    found += findings(tab)
    tab.open(kiosk="")
    found += findings(tab)
    tab.page.evaluate("unloaded()")
    assert found + findings(tab) == []


def test_it_follows_the_browsers_language_and_then_the_players(device, server):
    new_tab = device(locale="de-AT", service_workers="allow")
    tab = new_tab().open()
    tab.shows("Bestenliste")
    tab.await_offline_copy()
    server.online = False  # before Japanese has ever been shown
    tab.tap("language", "language-ja")
    tab.shows("ランキング")
    expect(tab.page.locator("html")).to_have_attribute("lang", "ja")
    tab.page.wait_for_function(JAPANESE)
    new_tab().visit().halted("別のタブ")
    tab.page.context.pages[-1].close()
    tab.reload().shows("ランキング")
    tab.page.wait_for_function(JAPANESE)
    tab.tap("create", "generated")
    expect(tab.twin("print")).to_be_enabled()
    tab.tap("print")
    with tab.page.expect_download() as download:
        tab.tap("make")
    assert "黒マス" in next(pages_of(download.value.path()))[1]


def test_the_shell_speaks_it_before_the_game_has_loaded(device, server):
    server.extra["game.pack"] = None
    tab = device(locale="fr-FR")().visit()
    tab.halted("connexion")
    expect(tab.page.locator("#retry")).to_have_text("Réessayer")
    tab.visit(language="es").halted("conexión")
    tab.errors.clear()


def test_the_address_sets_them_and_a_mistake_is_told_in_the_language(tab):
    shows_theme(tab.open(language="es", theme="paper"), PAPER)
    tab.shows("Clasificación")
    tab.open(language="de", theme="sepia").shows("muss night, paper oder contrast sein")
    tab.open(language="xx").shows("must be en, de, es, fr or ja")


def test_it_follows_the_systems_contrast_and_motion_until_the_player_chooses(device):
    tab = device(contrast="more", reduced_motion="reduce")().open()
    shows_theme(tab, CONTRAST)
    tab.tap("settings")
    expect(tab.twin("motion")).to_have_attribute("aria-pressed", "false")
    tab.page.emulate_media(contrast="no-preference", reduced_motion="no-preference")
    shows_theme(tab, NIGHT)
    expect(tab.twin("motion")).to_have_attribute("aria-pressed", "true")
    tab.tap("access", "theme-paper")
    shows_theme(tab, PAPER)
    tab.page.emulate_media(contrast="more")
    shows_theme(tab.reload(), PAPER)
